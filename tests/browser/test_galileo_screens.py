"""Every Galileo screen meets the bar in tests/support/screen.py."""

from tests.support.screen import check_screen

NAMES = ["Ada", "Bartholomew Longname", "李雷", "<b>x"]


def test_pages_without_a_game(host):
    check_screen(host, "home-empty")
    for name, path in {
        "new": "/new/galileo",
        "rules": "/rules/galileo",
        "paying": "/tools/galileo/paying",
        "scoring-tile": "/tools/galileo/scoring-tile",
        "interrogation": "/tools/galileo/interrogation?cellar.grand_1=1",
        "box": "/box/galileo",
    }.items():
        check_screen(host.follow(path), f"galileo-{name}")


def test_box_editors(host):
    for section, key in {
        "faces": "6A",
        "movement_tiles": "1",
        "difficulties": "",
        "moon_rewards": "I",
        "icons": "4B",
        "astronomers": "",
        "scales": "multipliers",
        "moon": "columns",
    }.items():
        check_screen(host.follow(f"/box/galileo/edit/{section}?key={key}"), f"galileo-edit-{section}")


def test_a_groups_board_and_sheets(host, server):
    table = server.new_game(players=NAMES, luna=True, astronomers=["Bruno"])["id"]
    cellar = {"space_1": 2, "grand_1": 1, "space_3": 1, "grand_4": 1, "space_5": 3}
    server.do(table, "correct", player=0, counts={"cellar": cellar, "score": 123, "comets": 3})
    check_screen(host.follow(f"/t/{table}"), "galileo-board")
    sheets = (
        "major-object constellation lecture write persuade points bonus moon?tile=I phase claim correct table"
    )
    for sheet in [*sheets.split(), "layout"]:
        check_screen(host.follow(f"/t/{table}/do/{sheet}"), f"galileo-sheet-{sheet.split('?')[0]}")
    for topic in ("standings", "moon", "paying", "persuading"):
        check_screen(host.follow(f"/t/{table}/do/advice?on={topic}"), f"galileo-advice-{topic}")


def test_a_groups_questions(host, server):
    table = server.new_game(players=NAMES, luna=True, layout="table")["id"]

    def asked(name, **answer):
        check_screen(host.follow(f"/t/{table}"), f"galileo-ask-{name}")
        server.do(table, "answer", question=server.state(table)["questions"][0]["id"], **answer)

    check_screen(host.follow(f"/t/{table}/setup"), "galileo-setup")
    asked("subjects", subjects=["comets", "library", "upgrades", "inquisitors"])
    asked("column", tiles=["comets", "inquisitor_steps", "constellations"])
    asked("side", bonus_side="A")
    server.do(table, "observe_moon", player=0, tile="I")
    asked("moon-counts")
    server.do(table, "correct", player=0, counts={"cellar": {"grand_3": 1}, "constellations": 6})
    server.do(table, "persuade", player=0, space=3, grand=True)
    asked("bonus-space", number=4)
    asked("persuade", choice="no")
    server.do(table, "end_turn", turn=1)
    asked("cellar")
    asked("objective", choice="first")
    server.do(table, "finish")
    asked("final-counts")
    asked("tie-break")
    check_screen(host.follow(f"/t/{table}"), "galileo-result")


def test_solo_screens(host, server):
    table = server.new_game(players=["Ada"], luna=True)["id"]
    server.do(table, "lay_out", row=[1, 2, 3, 4, 5, 6])
    check_screen(host.follow(f"/t/{table}"), "galileo-solo")
    check_screen(host.main("End turn"), "galileo-ask-movement")
    check_screen(host.tap(2, "#tray").tap("Add: Bottom row: he does"), "galileo-ask-face")
    check_screen(host.tap("Major Object", ".palette").main("Save 3A"), "galileo-ask-best")
    check_screen(host.tap(7, "#tray"), "galileo-solo-played")
    check_screen(host.follow(f"/t/{table}/do/tycho"), "galileo-tycho")
    check_screen(host.follow(f"/t/{table}/do/correct?seat=1"), "galileo-correct-tycho")
