# Publishes the pocket edition. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pocket edition

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: pip install . && referee pocket "$RUNNER_TEMP/pocket"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/pocket
      - id: deployment
        uses: actions/deploy-pages@v5
