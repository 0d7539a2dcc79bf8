"""Every LUNA Capital screen, as its name, its address, and whether it is a frequent one."""

from functools import partial

from referee.games.luna_capital.state import SPONSORS
from tests.games.luna_capital.tables import TILES, drawn

KEY, NAMES = "luna-capital", ["Ada", "Bo", "Cy", "Di"]
STEPS = ("hydrogen", "oxygen", "water", "greenhouse", "fruit_sets", "hab_mods", "complexes", "sales_offices")


def scenes(api):
    for part in (away_from_a_table, recording_little, recording_all):
        for name, address, frequent in part(api):
            yield f"luna-{name}", address, frequent


def away_from_a_table(api):
    yield "new", f"/new/{KEY}", False
    yield "new-pad", f"/new/{KEY}/pad", False
    yield "rules", f"/rules/{KEY}", False
    yield "calculator", f"/tools/{KEY}/score?counts.water=4&counts.meteorites=1&fruit_sets=1", False
    yield "box", f"/box/{KEY}", False
    yield "check", f"/box/{KEY}/check", False
    yield "edit-offices", f"/box/{KEY}/edit/sales_offices?key=points", False
    yield "edit-concession", f"/box/{KEY}/edit/concessions", False


def recording_little(api):
    yield "base-game", f"/t/{api.start(KEY, NAMES[:3], record='little')}", True
    yield "solo", f"/t/{api.start(KEY, NAMES[:1], record='little', promo=True)}", True
    table = api.start(KEY, NAMES[:2], record="little", promo=True, deal=False)
    yield "undealt", f"/t/{table}", True
    yield (
        "two-players",
        f"/t/{api.start(KEY, NAMES[:2], record='little', promo=True, sponsors=SPONSORS[::2])}",
        True,
    )
    yield "enter-sponsor", f"/t/{table}/do/sponsor?for=1", True

    table = api.start(KEY, NAMES, record="little", promo=True, sponsors=SPONSORS)
    do, at = partial(api.do, table), f"/t/{table}"
    yield "setup", f"{at}/setup", False
    for seat, sponsor in enumerate(SPONSORS):
        yield sponsor, f"{at}/do/sponsor?for={seat}", True
    do("use_sponsor", player=2, set_aside=TILES["c"])
    do(
        "correct_concessions",
        concessions=[{"slot": 0, "card": {"name": "Zoë", "points": 6}, "claimed_by": [0, 3]}],
    )
    yield "board", at, True
    for round in (1, 2, 3):
        do("end_round", round=round)
    yield "last-round", at, True
    yield "table-little", f"{at}/do/table", False
    yield "used", f"{at}/do/sponsor?for=2", True
    yield "concessions", f"{at}/do/concessions", True
    yield "record-all", f"{at}/do/record", True
    yield "correct", f"{at}/do/correct?for=2", False
    yield "more", f"{at}/more", False
    yield "empty-grid", f"{at}/do/score?for=1", True
    do("end_play")
    for seat, hydrogen in enumerate((4, 6, 2, 4)):
        do("correct", player=seat, counts={"hydrogen": hydrogen, "meteorites": seat % 3}, fruit_sets=seat % 3)
    for step in (*STEPS, "meteorites", "concessions", "other"):
        yield f"pad-{step}", f"{at}?step={step}", True
    yield "pad-player", f"{at}?seat=0", False
    yield "counts-not-grid", f"{at}/do/score?for=0", True
    do("finish")
    yield "result", at, False
    yield "pad-tie", f"{at}/pad?step=tie_break", True
    yield "log", f"{at}/history", False


def recording_all(api):
    table = api.start(KEY, NAMES, promo=True, sponsors=SPONSORS)
    do, at = partial(api.do, table), f"/t/{table}"
    yield "turn", at, True
    do("take_delivery", delivery=1)
    yield "delivered", at, True
    cards = [(column, row) for row in range(3) for column in range(4)]
    for seat, laid, rows in ((0, 11, ("WWWhOOHH", "palScMML", ".WW.OO")), (1, 3, ("WpS", "HH.M"))):
        for column, row in cards[:laid]:
            do("lay_card", player=seat, column=column, row=row, face_down=(column, row) == (2, 2))
        for site in drawn(*rows):
            do("place", player=seat, **site)
    do("scaffolding", player=0, x=0, y=2)
    do("correct_table", phase="C", round=4)
    yield "grid", at, True
    yield "points", f"{at}/do/score?points=1", True
    do("take_delivery", delivery=2)
    yield "grid-delivered", at, True
    yield "paradise-grid", f"{at}/do/sponsor", False
    do("use_sponsor", player=0, sites=[(2, -1)])
    do("place", player=0, x=0, y=2, tile="sales_office")
    yield "grid-warning", at, True
    do("correct_table", active=1, delivered=True)
    yield "taxis-grid", f"{at}/do/sponsor", True
    yield "table", f"{at}/do/table", False
    do("lay_card", player=2, column=0, row=0)
    do("correct_table", active=2, delivered=True)
    yield "astroburger-grid", f"{at}/do/sponsor", False
    do("use_sponsor", player=2, set_aside=TILES["W"])
    yield "site", f"{at}/do/site?for=2", True
    for sheet in ("end", "record", "scaffolding"):
        yield sheet, f"{at}/do/{sheet}", True
    do("correct_concessions", concessions=[{"slot": 1, "card": {"points": 5}, "claimed_by": [2]}])
    do("end_phase", phase="C")
    yield "claims", at, True
    api.answer(table)
    yield "pad-grid", at, True
    yield "pad-grid-player", f"{at}?seat=0", False
    yield "log-all", f"{at}/history", False
