"""Every screen of a group's game, each with a table that has been brought there."""

from tests.games.galileo.tables import COLUMNS, NAMES, SUBJECTS

ASTRONOMERS = ["Galileo", "Kepler", "Copernicus", "Bruno"]
CELLAR = {"space_1": 1, "space_3": 2, "space_4": 1, "grand_2": 1}


def laid_out(api, players=4, *, luna=True, side="A", **options):
    """The Scales and the Moon of `tables.py`. With four players, Di is Bruno."""
    options = {"astronomers": ASTRONOMERS[:players], "layout": "table"} | options
    table = api.start("galileo", NAMES[:players], luna=luna, **options)
    api.answer(table, subjects=SUBJECTS)
    if luna:
        api.answer(table, tiles=COLUMNS[0])
        api.answer(table, bonus_side=side)
    return table


def counted(*counts):
    return [{"player": seat, "count": count} for seat, count in enumerate(counts)]


def scenes(api):
    yield "new", "/new/galileo", False
    yield "new-pad", "/new/galileo/pad", False
    for part in (_setting_up, _little, _everything, _rewards, _ending):
        for name, table, path, frequent in part(api):
            yield name, f"/t/{table}{path}", frequent
    dice = '[{"colour":"red","value":3},{"colour":"yellow","value":1},{"colour":"blue","value":2}]'
    yield "tool-paying", f"/tools/galileo/paying?dice:json={dice}", False
    yield "tool-scoring-tile", "/tools/galileo/scoring-tile?players=4&counts.0=7&counts.1=5", False
    yield "tool-interrogation", "/tools/galileo/interrogation?cellar.space_2=2&cellar.grand_1=1", False


def _setting_up(api):
    yield "setup", api.start("galileo", NAMES, luna=True, deal_astronomers=True), "/setup", False
    table = api.start("galileo", NAMES, luna=True, layout="table")
    yield "ask-subjects", table, "", True
    api.answer(table, subjects=SUBJECTS)
    yield "ask-first-column", table, "", True
    api.answer(table, tiles=COLUMNS[0])
    yield "ask-bonus-side", table, "", True


def _little(api):
    table = laid_out(api, luna=False, record="little")
    api.do(table, "interrogate", player=1, counts={"cellar": {"space_2": 1, "space_4": 2}})
    yield "little-without-luna", table, "", True
    table = laid_out(api, record="little")
    api.do(table, "correct_table", gone=[0, 1, 2])
    api.do(table, "interrogate", player=0, counts={"cellar": {"space_1": 1}, "reputation": -10})
    yield "little-none-open", table, "", True
    yield "interrogate-at-the-end", table, "/do/interrogate?for=0", True
    table = laid_out(api, record="little")
    yield "phase", table, "/do/phase", True
    yield "who-observes", table, "/do/moon?tile=I", True
    api.do(table, "observe_moon", player=0, tile="I")
    api.do(table, "count_for_moon", question=api.state(table)["asked"], tile_counts=counted(4, 3, 5))
    yield "payout", table, "", True
    api.answer(table)
    api.do(table, "dividing_tile", tiles=COLUMNS[1])
    api.do(table, "observe_moon", player=0, tile="V")
    api.do(table, "count_for_moon", question=api.state(table)["asked"], tile_counts=counted(9, 3, 14))
    yield "payout-high", table, "", True
    api.answer(table)
    yield "little", table, "", True
    yield "missing-count", table, "/do/count", False
    api.do(table, "dividing_tile", tiles=COLUMNS[2])
    api.do(table, "observe_moon", player=1, tile="III")
    cellars = [{"player": 0, "cellar": {"space_2": 2, "space_4": 1}}, {"player": 3, "cellar": {"space_5": 1}}]
    api.do(table, "count_for_moon", question=api.state(table)["asked"], tile_counts=cellars)
    yield "payout-steps", table, "", True
    api.answer(table, tile_counts=counted(None, 4, 2))
    yield "little-late", table, "", True
    yield "table-little", table, "/do/table", False
    api.do(table, "correct", player=3, counts={"cellar": CELLAR})
    yield "interrogate", table, "/do/interrogate?for=3", True
    api.do(table, "interrogate", player=1, counts={"cellar": CELLAR}, grand_left=True)
    yield "ask-bonus-space", table, "", True
    api.answer(table, number=4)
    yield "ask-cellar-again", table, "", True
    api.answer(table)
    yield "bonus", table, "/do/bonus", True
    for sheet in ("record", "astronomers", "layout", "moon-tiles", "bonus-spaces"):
        yield sheet, table, f"/do/{sheet}", False
    api.do(table, "interrogate", player=3, grand_left=True)
    yield "ask-bonus-space-bruno", table, "", True
    api.answer(table, number=9)
    yield "ask-cellar-bruno", table, "", True
    api.answer(table)
    api.do(table, "set_record", record="all")
    yield "ask-numbers", table, "", False
    for _seat in NAMES:
        api.answer(table, counts={"score": 20})
    yield "ask-deck", table, "", True


def _everything(api):
    table = laid_out(api)
    api.do(table, "correct", player=0, counts={"cellar": CELLAR, "comets": 3, "upgrades": 2, "score": 21})
    api.do(table, "major_object", player=0, points=9, inquisitor=True)
    yield "board", table, "", True
    for sheet in ("major-object", "constellation", "lecture", "write", "persuade", "points", "moon", "claim"):
        yield sheet, table, f"/do/{sheet}", True
    yield "claim-one", table, "/do/claim?objective=upgrades", True
    yield "claim-moon", table, "/do/claim?objective=moon", True
    yield "observe", table, "/do/moon?tile=IV", True
    for sheet in ("correct", "table", "deck", "end"):
        yield sheet, table, f"/do/{sheet}", False
    for topic in ("standings", "moon", "paying", "persuading"):
        yield f"advice-{topic}", table, f"/do/advice?on={topic}", False
    api.do(table, "observe_moon", player=0, tile="I")
    yield "payout-with-reward", table, "", True
    api.answer(table, number=2)
    api.do(table, "persuade", player=0, space=1)
    api.do(table, "end_turn", turn=1)
    yield "ask-cellar", table, "", True
    api.answer(table)
    yield "ask-objective", table, "", True
    api.answer(table, choice="yes")
    api.do(table, "correct_table", cards_left=14)
    api.do(table, "take_card", player=1)
    yield "ask-column", table, "", True
    table = laid_out(api, 2, luna=False)
    api.do(table, "correct_table", cards_left=1)
    api.do(table, "take_card", player=0)
    yield "ask-deck-empty", table, "", True


def _rewards(api):
    for side, spaces in (("A", {2: "constellation", 3: "lecture", 4: "persuade"}), ("B", {8: "write"})):
        table = laid_out(api, side=side)
        api.do(table, "correct", player=0, counts={"cellar": {"space_1": 2, "space_3": 1}})
        yield f"bonus-{side}", table, "/do/bonus", True
        for space, name in spaces.items():
            api.do(table, "bonus_space", player=0, space=space)
            yield f"reward-{name}", table, "", True
            api.answer(table, choice="no")
    api.do(table, "correct", player=3, counts={"cellar": {"space_4": 1}})
    api.do(table, "persuade", player=3, space=4)
    yield "reward-bruno", table, "", True


def _ending(api):
    table = laid_out(api, record="little")
    api.do(table, "finish")
    for seat, score in enumerate((64, 71, 58)):
        counts = {"score": score, "cellar": CELLAR, "comets": 4 + seat, "rows": {"comets": 3 - seat}}
        api.do(table, "correct", player=seat, counts=counts)
    for step in ("score", "reputation", "cellar", *SUBJECTS):
        yield f"pad-{step}", table, f"?step={step}", True
    yield "pad-by-player", table, "?seat=1", False
    table = laid_out(api)
    api.do(table, "finish", confirmed=True)
    yield "ask-tie-break", table, "", True
    api.answer(table)
    yield "pad-tie", table, "/pad?step=tie", True
    api.do(table, "lay_out", subjects=["inquisitors", *SUBJECTS[1:]])
    yield "pad-inquisitors", table, "/pad?step=inquisitors", True
