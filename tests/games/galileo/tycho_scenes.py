"""Every screen of a solo game and of the box, each with a table brought there."""

from referee.games.galileo.rules.faces import FACE_6A

COLUMNS = (("comets", "upgrades", "inquisitor_steps"), ("books", "lectures", "constellations"))
SUBJECTS = ("major_objects", "inquisitors", "constellations", "library")
PARTIAL = {"if": {"persuaded": 3}, "do": [{"farewell": 1}, {"points": 10}]}
FACES = {
    "2A": {"rows": [{"if": {"dice": 2}, "do": [{"major_object": 2}, {"book": 1}]}, {"do": [{"die": 2}]}]},
    "3A": {
        "rows": [
            {"if": {"dice": 2, "open_constellations": 2}, "do": [{"constellation": 1}, {"lecture": 1}]},
            {"if": {"other": "It is raining"}, "do": [{"points": 2}]},
            {"do": [{"die": 2}, {"spot_comet": 2}, {"persuade": 3}], "bonus": PARTIAL},
        ]
    },
    "6A": FACE_6A,
}


def landing(api, tile, *, counts=None, tycho=None, **options):
    """A table at which he has just moved to that tile. Faces are taught as he reaches them."""
    table = api.start("galileo", ["Ada"], **{"luna": True, "record": "little", "layout": "table"} | options)
    for _ in range(4):
        api.answer(table, subjects=SUBJECTS, tiles=COLUMNS[0], bonus_side="A", row=[1, 2, 3, 4, 5, 6])
    api.do(table, "correct", player=1, counts=counts or {}, tycho=tycho)
    if tile:
        api.do(table, "end_turn", turn=1)
        api.answer(table, movement={"kind": "move", "steps": tile - 1})
        if f"{tile}A" in FACES and asks(api, table) == "ask_face":
            api.answer(table, face=FACES[f"{tile}A"])
    return table


def asks(api, table):
    return next((each["steps"][0]["type"] for each in api.state(table)["questions"]), None)


def version(api, table):
    game = api.get(table) if hasattr(api, "get") else api.server.call(f"/api/games/{table}")[1]
    return game["version"]


def turns(api):
    table = landing(api, None)
    yield "tycho-start", f"/t/{table}", True
    api.do(table, "correct", player=1, counts={"comets": 3})
    api.do(table, "observe_moon", player=0, tile="I")
    yield "tycho-your-moon", f"/t/{table}", True
    api.do(table, "end_turn", turn=1)
    yield "tycho-ask-movement", f"/t/{table}", True

    table = landing(api, 2)
    yield "tycho-ask-best", f"/t/{table}", True
    yield "tycho-ask-best-more", f"/t/{table}?more=1", True
    api.answer(table, number=9)
    yield "tycho-ask-best-again", f"/t/{table}", True
    api.answer(table, number=7)
    yield "tycho-major-object", f"/t/{table}", True

    table = landing(api, 3, counts={"cellar": {"space_2": 1, "space_3": 1, "space_4": 1}, "score": 40})
    yield "tycho-ask-free", f"/t/{table}", True
    api.answer(table, choice="no")
    yield "tycho-ask-other", f"/t/{table}", True
    api.answer(table, choice="no")
    yield "tycho-partial", f"/t/{table}", True
    yield "tycho-last-card", f"/t/{table}/do/last-card", True
    yield "tycho-late", f"/t/{table}/do/late", False
    yield "tycho-working", f"/t/{table}/do/tycho-turn", False


def moon_turns(api):
    counts = {"comets": 5, "moons": 1, "score": 133, "cellar": {"space_2": 1, "space_4": 2}}
    table = landing(api, 6, counts=counts, tycho={"comets_on_1": 1, "upgraded": [2, 5]})
    yield "tycho-ask-moon", f"/t/{table}", True
    api.answer(table, scoring=COLUMNS[0] + COLUMNS[1], bonus_board=[1])
    yield "tycho-ask-moon-points", f"/t/{table}", True
    api.answer(table, number=2)
    yield "tycho-ask-first", f"/t/{table}", True
    api.answer(table, choice="no")
    # With two objectives on top of his longest row, this turn may scroll.
    yield "tycho-moon", f"/t/{table}", False
    api.do(table, "finish")
    yield "tycho-ask-moon-at-the-end", f"/t/{table}", True
    api.answer(table, gone=[0, 1])

    table = landing(
        api, 6, counts={"comets": 3, "cellar": {"space_3": 1}}, tycho={"upgraded": [2], "comets_on_1": 1}
    )
    api.answer(table, gone=[1])
    yield "tycho-forgotten", f"/t/{table}", True

    table = landing(api, 5, counts={"comets": 2})
    api.answer(table, face={"rows": [{"do": [{"spot_comet": 2}, {"card": 3}]}]})
    yield "tycho-dividing-tile", f"/t/{table}", True
    api.do(table, "observe_moon", player=0, tile="I")
    yield "tycho-was-it-earlier", f"/t/{table}", True
    api.do(table, "observed_earlier", tile="I")
    yield "tycho-ask-when", f"/t/{table}", True

    table = landing(api, 6, counts={"comets": 3}, record="all")
    api.answer(table, tile_counts=[{"player": 0, "count": 3}])
    yield "tycho-all", f"/t/{table}", True


def replays(api):
    """He takes Moon tile I, which the player had observed, and then tile IV, which they tell of later."""
    table = landing(api, 6, counts={"comets": 3, "upgrades": 1})
    start = version(api, table) - 1
    api.answer(table, choice="yes")
    api.do(table, "observe_moon", player=0, tile="IV")
    yield "tycho-late-taken", f"/t/{table}/do/late", False
    insert = {"type": "observed_earlier", "tile": "I"}
    api.do(table, "replay", version=version(api, table), start=start, insert=insert)
    yield "tycho-replay-asks", f"/t/{table}", True
    api.answer(table, number=0)
    yield "tycho-clash", f"/t/{table}", True
    api.do(table, "settle_clash", version=version(api, table))
    yield "tycho-replayed", f"/t/{table}", False
    yield "tycho-replay-again", f"/t/{table}/do/late", False


def copying(api):
    table = landing(api, 4)
    yield "tycho-welcome", f"/t/{table}?example=1", True
    yield "tycho-ask-face", f"/t/{table}?example=0", True
    yield "tycho-by-hand", f"/t/{table}?by_hand=1", True
    for turn in range(2, 8):
        api.answer(table, by_hand={})
        if turn == 7:
            yield "tycho-offer-to-draw", f"/t/{table}", True
        api.do(table, "end_turn", turn=turn)
        if turn < 7:
            api.answer(table, movement={"kind": "move", "steps": 6, "bonus": [{"points": 1 + turn % 2}]})
    yield "tycho-ask-movement-again", f"/t/{table}", True
    yield "tycho-difficulty", f"/t/{table}/do/difficulty", True

    yield "box-run-face", "/box/galileo/edit/faces?key=2B&run=1", True
    yield "box-face", "/box/galileo/edit/faces?key=3A", True
    yield "box-run-movement", "/box/galileo/edit/movement_tiles?key=1&run=1", True
    yield "box-run-difficulty", "/box/galileo/edit/difficulties?run=1", False
    yield "box-run-reward", "/box/galileo/edit/moon_rewards?key=IV&run=1", True
    others = {"moon_points": "I", "icons": "4B", "astronomers": "", "scales": "multipliers"}
    others |= {"library": "printed_spaces", "tycho_comets": "moves_first", "moon": "columns"}
    for section, key in others.items():
        yield f"box-{section}", f"/box/galileo/edit/{section}?key={key}", False
    yield "box-overview", "/box/galileo", False


def scenes(api):
    yield from turns(api)
    yield from moon_turns(api)
    yield from replays(api)
    yield from copying(api)
    table = api.start("galileo", ["Ada"], luna=True, record="little", tiles="practice")
    yield "tycho-board-and-chances", f"/t/{table}/do/tycho", False
