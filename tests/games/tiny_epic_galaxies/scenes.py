"""Every screen of the game, as `(name, address, frequent)`, with a table brought there through the API."""

KEY = "tiny-epic-galaxies"
FIVE = ("Ada", "Bo", "Cy", "Di", "Ed")
# The longest names, so that what fits here fits everywhere.
ROW = ("Nakagawakozi", "Pembertonia-Major", "Birkomius", "Andellouxian-6", "Gort", "Maia")
FIGURES = {"dice": [5, 6, 6, 7, 7], "points": [0, 2, 4, 6, 9], "maximum": 5}


def scenes(api):
    for part in (_little, _every_turn, _scoring, _against_the_rogue, _its_questions, _box):
        for name, address, frequent in part(api):
            yield f"teg-{name}", address, frequent


def _deal(api, table, count):
    for slot, planet in enumerate(ROW[:count]):
        api.do(table, "deal", slot=slot, planet=planet)


def _roll(api, table, *faces):
    for face in faces:
        api.answer(table, face=face)


def _little(api):
    yield "new", f"/new/{KEY}", False
    yield "little-base", f"/t/{api.start(KEY, FIVE, record='little')}", True
    table = api.start(KEY, FIVE, record="little", expansion=True)
    at = f"/t/{table}"
    yield "setup", f"{at}/setup", False
    yield "little-start", at, True
    for seat, points, satellites in ((0, 7, 2), (0, 5, 1), (1, 3, 1), (3, 2, 1)):
        api.do(table, "colonize", player=seat, points=points, satellites=satellites)
    api.do(table, "upgrade", player=1, ask_planet=False)
    yield "little-upgraded", at, True
    api.do(table, "exploit", player=0)
    api.do(table, "exploit", player=2)
    yield "little-exploited", at, True
    for sheet in ("colonize", "exploit", "destroy", "correct", "record", "table"):
        yield f"little-{sheet}", f"{at}/do/{sheet}", True
    api.do(table, "destroy", player=2)
    yield "little", at, False
    api.do(table, "finish")
    api.do(table, "correct", player=1, counts={"mission_points": 3})
    yield "pad-confirm", f"{at}?seat=1", True

    table = api.start(KEY, FIVE[:3], record="little", expansion=True)
    for seat, points, satellites in ((0, 7, 2), (0, 7, 0), (1, 5, 0), (2, 3, 1), (0, 7, 0)):
        api.do(table, "colonize", player=seat, points=points, satellites=satellites)
    yield "little-last-round", f"/t/{table}", True
    api.do(table, "correct", player=0, counts={"unnamed": {"vp_7": 2}})
    yield "little-three", f"/t/{table}", True
    api.do(table, "destroy", player=1, satellites=2)
    yield "little-destroyed", f"/t/{table}", True

    table = api.start(KEY, FIVE[:2], record="little", expansion=True)
    api.do(table, "colonize", player=0, points=5, satellites=1)
    api.do(table, "upgrade", player=1, ask_planet=False)
    yield "little-two", f"/t/{table}", True


def _every_turn(api):
    table = api.start(KEY, FIVE, expansion=True)
    at = f"/t/{table}"
    yield "deal", f"{at}/do/deal?slot=0", True
    yield "colonize-unknown", f"{at}/do/colonize", True
    _deal(api, table, 6)
    api.do(table, "upgrade", player=0)
    yield "ask-satellite", at, True
    api.answer(table, slot=4)
    api.do(table, "upgrade", player=1)
    api.answer(table, slot=1)
    api.do(table, "colonize", player=0, slot=4)
    yield "board", at, True
    api.do(table, "name_weapon", name="Ours", ability="Take a bow", length=4)
    api.do(table, "move_ship", player=0, move="land")
    api.do(table, "move_ship", player=3, move="land")
    api.do(table, "exploit", player=0)
    for sheet in ("colonize", "planet?slot=1", "track", "exploit?for=1", "destroy", "table"):
        yield sheet.partition("?")[0], f"{at}/do/{sheet}", True
    for sheet in ("upgrade", "weapon", "correct", "satellites", "turns", "record", "finish"):
        yield sheet, f"{at}/do/{sheet}", False
    yield "more", f"{at}/more", False
    api.do(table, "destroy", player=1)
    yield "board-destroyed", at, False
    yield "log", f"{at}/history", False
    yield "rules", f"{at}/rules", False


def _scoring(api):
    table = api.start(KEY, FIVE, expansion=True)
    at = f"/t/{table}"
    api.do(table, "finish")
    for seat, mission in enumerate(("charger", "elder", "hermit", "hermit", "noble")):
        counts = {"level": 6 - seat, "planets": [ROW[seat]], "unnamed": {"vp_7": 2}, "mission": mission}
        api.do(table, "correct", player=seat, counts=counts)
    for step in ("empire", "planets", "weapons", "satellites", "mission"):
        yield f"pad-{step}", f"{at}?step={step}", True
    yield "pad-own", f"{at}?seat=4", True
    yield "names", f"{at}/do/names?step=planets", False
    api.answer(table)
    yield "ask-facts", at, False
    api.answer(table, facts=[{"player": seat, "energy": seat, "diplomacy": 1} for seat in range(5)], ender=1)
    yield "result", at, False


def _against_the_rogue(api):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", expansion=True)
    at = f"/t/{table}"
    yield "rogue-start", at, True
    _deal(api, table, 4)
    yield "rogue-dealt", at, True
    api.do(table, "upgrade", player=0)
    api.answer(table, slot=1)
    api.do(table, "end_turn", turn=1)
    _roll(api, table, "move", "move", "economy", "energy")
    yield "rogue-face", at, True
    _roll(api, table, "colony")
    yield "rogue", at, True
    yield "rogue-sheet", f"{at}/do/rogue", False
    yield "rogue-options", f"{at}/do/rogue-options", False
    yield "rogue-table", f"{at}/do/table", False
    api.do(table, "correct", player=0, counts={"planets": ["Gleam-Zanier", "K-Widow"]})
    yield "rogue-colonies", f"{at}/do/galaxy?for=0", False
    yield "rogue-mat", f"{at}/do/galaxy?for=1", False
    yield "rogue-track", f"{at}/do/track", True
    api.do(table, "end_turn", turn=3, die_by_die=True)
    _roll(api, table, "diplomacy")
    yield "rogue-die", at, True
    api.answer(table, choice="follow")
    yield "rogue-follow", at, True
    api.answer(table, choice="play_out")
    api.do(table, "correct_rogue", energy=6, culture=6, ships={"slot_1": 3}, dice="table")
    _roll(api, table, "colony", "colony", "energy", "diplomacy", "move", "colony")
    api.do(table, "correct", player=1, counts={"level": 4})
    _roll(api, table, "economy")
    yield "rogue-long", at, True
    yield "rogue-log", f"{at}/history", False
    api.do(table, "correct", player=0, counts={"unnamed": {"vp_7": 3}})
    yield "rogue-result", at, False
    yield "rogue-challenge", f"{at}/challenge", False


def _its_questions(api):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", rogue="Hades")
    at = f"/t/{table}"
    if api.state(table)["questions"]:
        yield "ask-mat", at, True
        api.answer(table, mat=FIGURES)
    api.do(table, "correct", player=1, counts={"level": 5})
    api.do(table, "end_turn", turn=1)
    _roll(api, table, "move")
    yield "ask-planet", at, True
    api.answer(table, points=3)
    _roll(api, table, "economy")
    yield "ask-card", at, True
    api.answer(table, track="economy", yields="energy")
    _roll(api, table, "colony")
    yield "ask-theft", at, True
    api.answer(table, energy=1)
    _roll(api, table, "energy", "culture", "colony")
    yield "ask-theft-late", at, True

    row = [{"planet": name} for name in ("Jorg", "Gort", "Maia")]
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", harder=True, row=row)
    yield "rogue-setup", f"/t/{table}/setup", False
    api.do(table, "correct_rogue", ships={"slot_0": 1, "slot_2": 3})
    yield "rogue-planet", f"/t/{table}/do/planet?slot=0", True
    api.do(table, "use_planet", planet="Jorg", slots=[2])
    yield "rogue-pushed", f"/t/{table}", True
    api.do(table, "end_turn", turn=1, die_by_die=True)
    _roll(api, table, "economy")
    yield "rogue-unusable", f"/t/{table}", True

    row = [{"planet": name} for name in ("Jakks", "Leandra", "Gort", "Maia")]
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", row=row)
    api.do(table, "correct_rogue", culture=6, ships={"slot_0": 1, "slot_2": 5})
    api.do(table, "end_turn", turn=1, die_by_die=True)
    _roll(api, table, *["culture"] * 4, "diplomacy")
    api.answer(table, choice="yes")
    _roll(api, table, "economy")
    yield "rogue-extra-die", f"/t/{table}", True

    table = api.start(KEY, ["Ada"])
    yield "solo-by-hand", f"/t/{table}", True
    api.do(table, "upgrade", player=1)
    yield "ask-rogue", f"/t/{table}", True


def _box(api):
    yield "box", f"/box/{KEY}", False
    yield "box-check", f"/box/{KEY}/check", False
    entries = {
        "weapons": "",
        "weapon_dice": "advance",
        "satellites": "levels",
        "rogue_mats": "artemis",
        "rogue_colonies": "gamelyn",
        "rogues": "",
        "notes": "solo",
        "missions": "charger",
        "planets": "Gort",
    }
    for section, key in entries.items():
        yield f"box-{section}", f"/box/{KEY}/edit/{section}?key={key}", False
