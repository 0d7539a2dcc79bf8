"""Makes the manual's screenshots and the home-screen icons: python -m tests.browser.pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, launch
from tests.support.scenes import SCENES
from tests.support.server import ROOT, Server, ServerApi

PICTURES, ICONS = ROOT / "docs" / "pictures", ROOT / "static" / "app"
# Ada's and Tycho's counts at the end of a game.
COUNTS = ({"score": 68, "reputation": 4, "comets": 5, "major_objects": 4, "upgrades": 3}, {"score": 74})


def scene(scenes, name, server):
    return next(address for each, address, _ in SCENES[scenes](ServerApi(server)) if each == name)


def result(server):
    table = server.new_game("galileo", ["Ada"], record="little")["id"]
    rows = dict.fromkeys(server.state(table)["subjects"], 2)
    server.do(table, "correct", player=0, counts=COUNTS[0] | {"rows": rows, "cellar": {"space_4": 3}})
    server.do(table, "correct", player=1, counts=COUNTS[1])
    server.do(table, "finish", confirmed=True)
    return f"/t/{table}"


def screenshots(browser, server):
    demos = Phone(browser, server).as_host().go("/history").page.locator(".row[href^='/t/']")

    def demo(title, at):
        return demos.filter(has_text=title).nth(at).get_attribute("href")

    screens = {
        "tycho": (demo("Galileo", 0), "dark"),
        "moon": (demo("Galileo", 2), "light"),
        "rogue": (demo("Tiny Epic Galaxies", 0), "dark"),
        "answer": ("/rules/galileo?q=can+i+use+a+comet+on+the+moon", "dark"),
        "result": (result(server), "light"),
        "luna-capital": (scene("luna-capital", "luna-board", server), "light"),
        "race": (scene("tiny-epic-galaxies", "teg-little", server), "light"),
    }
    for name, (address, scheme) in screens.items():
        phone = Phone(browser, server, color_scheme=scheme).as_host().go(address)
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
