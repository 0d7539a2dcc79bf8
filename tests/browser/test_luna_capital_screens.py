"""Every LUNA Capital screen meets the bar in tests/support/screen.py."""

from functools import partial

from referee.games.luna_capital.state import SPONSORS
from tests.games.luna_capital.tables import TILES, drawn
from tests.support.screen import check_screen

NAMES = ["Ada", "Bartholomew Longname", "李雷", "<b>x"]


def test_pages_without_a_game(host):
    for name, path in {
        "new": "/new/luna-capital",
        "rules": "/rules/luna-capital",
        "calculator": "/tools/luna-capital/score?counts.water=4",
        "box": "/box/luna-capital",
        "check": "/box/luna-capital/check",
        "edit-concession": "/box/luna-capital/edit/concessions",
    }.items():
        check_screen(host.follow(path), f"luna-{name}")
    host.go("/new/luna-capital/pad").main()
    check_screen(host, "luna-pad-counts")


def test_a_game_from_its_setup_to_its_result(host, server):
    table = server.new_game("luna-capital", NAMES, promo=True, sponsors=SPONSORS)["id"]
    do = partial(server.do, table)

    def check(name, page=""):
        check_screen(host.follow(f"/t/{table}{page}"), f"luna-{name}")

    check("setup", "/setup")
    cards = [(column, row) for row in range(3) for column in range(4)]
    for seat, laid in enumerate((11, 3, 2, 0)):
        for column, row in cards[:laid]:
            do("lay_card", player=seat, column=column, row=row, face_down=(column, row) == (2, 2))
    for seat, rows in enumerate((("WWWhOOHH", "palScMML"), ("WpS",))):
        for site in drawn(*rows):
            do("place", player=seat, **site)
    do("scaffolding", player=0, x=0, y=2)
    do("correct_table", round=2)
    powers = ({"sites": [(2, -1)]}, {}, {"set_aside": TILES["c"]}, {})
    for seat, power in enumerate(powers):
        do("take_delivery", delivery=2)
        check(SPONSORS[seat], "/do/sponsor")
        do("use_sponsor", player=seat, **power)
        do("end_turn", turn=server.state(table)["turn"])
    do("correct_table", active=2)
    check("board", "?seat=0")
    check_screen(host.tap("Hab", ".luna-palette"), "luna-shows")
    do("correct_concessions", concessions=[{"slot": 0, "card": {"name": "Fresh air", "points": 6}}])
    for sheet in ("score?seat=0", "concessions", "correct", "table", "scaffolding"):
        check(f"sheet-{sheet.split('?')[0]}", f"/do/{sheet}")
    do("end_phase", phase="A")
    check_screen(host.follow(f"/t/{table}").choose("Long-term Concession", "Ada"), "luna-claims")
    do("answer", question=1)
    do("finish")
    check("result")
