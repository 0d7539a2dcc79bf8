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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: pip install . && referee pocket "$RUNNER_TEMP/pocket"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/pocket
      - id: deployment
        uses: actions/deploy-pages@v4
