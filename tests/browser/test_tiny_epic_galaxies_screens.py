"""Every Tiny Epic Galaxies screen meets the bar in tests/support/screen.py."""

from tests.support.phone import LAPTOP
from tests.support.screen import check_screen

KEY = "tiny-epic-galaxies"
NAMES = ["Ada", "Bartholomew Longname", "李雷", "<b>x", "Eve"]


def answer(server, table, **fields):
    server.do(table, "answer", question=server.state(table)["questions"][0]["id"], **fields)


def test_pages_without_a_game(host):
    for page in ("new", "rules", "box"):
        check_screen(host.follow(f"/{page}/{KEY}"), f"teg-{page}")
    check_screen(host.tap("Check all values"), "teg-check")
    host.main("Confirm them all").sees("yours", "#missions").sees("3 VP, or 2 if tied", "#missions")
    for section, key in {
        "weapons": "",
        "weapon_dice": "advance",
        "satellites": "levels",
        "rogues": "",
        "notes": "solo",
        "missions": "charger",
        "planets": "Gort",
    }.items():
        check_screen(host.follow(f"/box/{KEY}/edit/{section}?key={key}"), f"teg-edit-{section}")


def test_a_groups_screens(host, server):
    table = server.new_game(KEY, NAMES, expansion=True)["id"]

    def check(name, path=""):
        check_screen(host.follow(f"/t/{table}{path}"), f"teg-{name}")

    check("setup", "/setup")
    for slot, planet in enumerate(("Pembertonia-Major", "Nakagawakozi", "Gort", "Andellouxian-6")):
        server.do(table, "deal", slot=slot, planet=planet)
    server.do(table, "name_weapon", name="Our weapon", ability="Whatever its owner wrote down", length=5)
    server.do(table, "correct", player=1, counts={"level": 6, "planets": ["Nibiru", "Maia"], "ship": 2})
    server.do(table, "correct_satellites", places={"player_1": 1, "weapon": 1})
    server.do(table, "upgrade", player=0)
    check("ask-satellite")
    answer(server, table, slot=1)
    server.do(table, "colonize", player=1, slot=5, points=1)
    check("board")
    host.page.set_viewport_size(LAPTOP)
    check("laptop")
    host.page.set_viewport_size({"width": 390, "height": 844})
    check_screen(host.follow(f"/t/{table}/do/deal?slot=4").choose("How many VP", 3), "teg-sheet-deal")
    sheets = "colonize colonize?slot=4 planet?slot=1 upgrade weapon exploit?seat=1 destroy"
    for sheet in f"{sheets} correct satellites table".split():
        check(f"sheet-{sheet.replace('?', '-')}", f"/do/{sheet}")
    server.do(table, "finish")
    for seat, mission in enumerate(("noble", "hoarder", "equalizer")):
        server.do(table, "correct", player=seat, counts={"mission": mission})
    check("final-counts")
    answer(server, table)
    check("ask-facts")
    facts = [{"player": 1, "diplomacy": 1, "energy": 3, "culture": 4}, {"player": 2, "mission_met": True}]
    answer(server, table, facts=facts)
    tied = [{"player": seat, "energy": seat, "culture": 0} for seat in (3, 4)]
    answer(server, table, facts=tied)
    check("result")


def test_solo_screens(host, server):
    table = server.new_game(KEY, ["Ada"], expansion=True)["id"]
    check_screen(host.follow(f"/t/{table}").main("End turn"), "teg-solo")
    check_screen(host.tap("Upgrade"), "teg-ask-rogue")
    host.go(f"/new/{KEY}/pad").choose("Players", "Solo").main("Open the score pad")
    check_screen(host.main("Next: Rogue"), "teg-pad-rogue")
