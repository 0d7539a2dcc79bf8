"""Makes the README's screenshots and the home-screen icons: python -m tests.browser.pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, launch
from tests.support.server import ROOT, Server

PICTURES, ICONS = ROOT / "docs" / "pictures", ROOT / "static" / "app"


def screenshots(browser, server):
    def phone(scheme, game):
        made = Phone(browser, server, viewport={"width": 375, "height": 740}, color_scheme=scheme)
        page = made.as_host().go("/history").page
        made.press(page.locator(".row").filter(has_text=game).first)
        return made

    def save(made, name):
        made.page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")

    save(phone("dark", "Tycho"), "tycho")
    save(phone("light", "LUNA Capital"), "luna-capital")
    save(phone("dark", "Tiny Epic Galaxies"), "tiny-epic-galaxies")


def icons(browser):
    # Phones round the corners themselves.
    drawing = (ICONS / "icon.svg").read_text("utf-8").replace(' rx="14"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0">{drawing}')
        page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data", command="demo") as demo,
    ):
        chromium = launch(playwright)
        icons(chromium)
        screenshots(chromium, demo)
