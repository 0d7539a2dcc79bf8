"""Makes the README's screenshots and the home-screen icons: python -m tests.browser.pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, launch
from tests.support.server import ROOT, Server

PICTURES, ICONS = ROOT / "docs" / "pictures", ROOT / "static" / "app"
# The game, which of its demos, and the theme.
SCREENS = {
    "tycho": ("Galileo", 0, "dark"),
    "moon": ("Galileo", 2, "light"),
    "luna-capital": ("LUNA Capital", 0, "light"),
    "tiny-epic-galaxies": ("Tiny Epic Galaxies", 0, "dark"),
}


def screenshots(browser, server):
    for name, (game, demo, scheme) in SCREENS.items():
        phone = Phone(browser, server, color_scheme=scheme).as_host()
        games = phone.go("/history").page.locator(".row[href^='/t/']")
        phone.press(games.filter(has_text=game).nth(demo))
        phone.page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")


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
