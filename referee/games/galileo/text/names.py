"""What the pieces, rewards and tiles are called. Each is a label that stands alone."""

from collections.abc import Iterable, Mapping
from typing import Any

from referee.core.language import Lazy, _, lazy, ngettext
from referee.core.wording import joined, labelled, listed, signed
from referee.games.galileo.rules.faces import Clause, FaceRows, Movement
from referee.games.galileo.rules.moon import ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.payment import Target
from referee.games.galileo.rules.position import Inquisitor, Subject
from referee.games.galileo.rules.rewards import ICONS as UNKNOWN_ICONS

GRAND_INQUISITORS = lazy("Grand Inquisitors")
ABILITIES = {
    "Galileo": lazy("He observes one more constellation with every Observe."),
    "Kepler": lazy("He owns a seventh Action tile, which swaps Action tiles."),
    "Copernicus": lazy("Once a turn, he lays a Library tile in his library for free."),
    "Bruno": lazy("His cellar has five spaces, and two of them give rewards."),
}
SUBJECTS: dict[Subject, Lazy] = {
    "major_objects": lazy("Major Objects"),
    "library": lazy("Library"),
    "inquisitors": lazy("Inquisitors"),
    "upgrades": lazy("Upgrades"),
    "comets": lazy("Comets"),
    "constellations": lazy("Constellations"),
}
SCALES: dict[Subject, Lazy] = {
    "major_objects": lazy("Major Objects Scale"),
    "library": lazy("Library Scale"),
    "inquisitors": lazy("Inquisitors Scale"),
    "upgrades": lazy("Upgrades Scale"),
    "comets": lazy("Comets Scale"),
    "constellations": lazy("Constellations Scale"),
}
OBJECTIVES: dict[Objective, Lazy] = {
    "major_objects": lazy("4 Major Objects"),
    "library": lazy("All Book tokens moved 3 spaces"),
    "inquisitors": lazy("6 Inquisitors at once"),
    "upgrades": lazy("5 upgraded tiles"),
    "comets": lazy("5 comets"),
    "constellations": lazy("6 constellations"),
    "observer": lazy("2 Major Objects, 2 constellations, 2 comets"),
    "university": lazy("2 University tokens at the top"),
    "moon": lazy("2 Moon observations"),
}
SCORING: dict[ScoringTile, Lazy] = {
    "upgrades": lazy("Upgrades"),
    "comets": lazy("Comets"),
    "books": lazy("Books"),
    "lectures": lazy("Lectures"),
    "constellations": lazy("Constellations"),
    "inquisitor_steps": lazy("Inquisitor steps"),
    "inquisitors": lazy("Inquisitors"),
    "major_objects": lazy("Major Objects"),
    "achievements": lazy("Achievements"),
}
SCORING_COUNTS: dict[ScoringTile, Lazy] = {
    "upgrades": lazy("Upgraded Action tiles"),
    "comets": lazy("Comets off the player board"),
    "books": lazy("Spaces moved by the leftmost Book token"),
    "lectures": lazy("Rows climbed by all University tokens"),
    "constellations": lazy("Constellation tokens off the player board"),
    "inquisitor_steps": lazy("Steps made by the Inquisitors in the cellar"),
    "inquisitors": lazy("Inquisitors in the cellar, Grand ones too"),
    "major_objects": lazy("Major Objects in the library"),
    "achievements": lazy("Achievement tokens placed"),
}
HOW_MANY: dict[ScoringTile, Lazy] = {
    "upgrades": lazy("How many Action tiles have you upgraded?"),
    "comets": lazy("How many comets are off your board?"),
    "books": lazy("How far has your leftmost Book token moved?"),
    "lectures": lazy("How many rows have all your University tokens climbed?"),
    "constellations": lazy("How many Constellation tokens have you used?"),
    "inquisitor_steps": lazy("How many steps have your Inquisitors made?"),
    "inquisitors": lazy("How many Inquisitors are in your cellar? Count Grand ones too"),
    "major_objects": lazy("How many Major Objects are in your library?"),
    "achievements": lazy("How many Achievement tokens have you placed?"),
}
COUNTS = {
    "score": lazy("Score"),
    "reputation": lazy("Reputation"),
    "major_objects": lazy("Major Objects"),
    "constellations": lazy("Constellations"),
    "comets": lazy("Comets"),
    "upgrades": lazy("Upgrades"),
    "book": lazy("Spaces of the leftmost Book token"),
    "cards": lazy("Other library cards"),
    "achievements": lazy("Achievements"),
    "moons": lazy("Moon observations"),
    "claimed": lazy("Objectives"),
    "pips": lazy("Pips on dice"),
    "quadrants": lazy("Quadrants"),
}
SOURCES = {
    "recorded": lazy("Other points on the track"),
    "major_objects": lazy("Major Objects"),
    "constellations": lazy("Constellations"),
    "moon": lazy("The Moon"),
    "bonus_board": lazy("Bonus Board"),
    "bruno": lazy("Bruno’s cellar"),
    "objectives": lazy("Objectives"),
    "tribunal": lazy("Ends of the Reputation track"),
    "tycho_tiles": lazy("His tiles"),
}
TARGETS: dict[Target, Lazy] = {
    "moon": lazy("The Moon"),
    "orange": lazy("Orange Major Object"),
    "green": lazy("Green Major Object"),
    "purple": lazy("Purple Major Object"),
    "red": lazy("Red constellation"),
    "yellow": lazy("Yellow constellation"),
    "blue": lazy("Blue constellation"),
}
# Rewards, and the effects on Tycho's tiles.
PARTS = {
    "major_object": lazy("Major Object"),
    "constellation": lazy("Constellation"),
    "observe_moon": lazy("Moon"),
    "card": lazy("Card"),
    "points": lazy("VP"),
    "die": lazy("Die"),
    "book": lazy("Book"),
    "lecture": lazy("Lecture"),
    "spot_comet": lazy("Spot a comet"),
    "comet": lazy("Spot a comet"),
    "move_comet": lazy("Move a comet"),
    "persuade": lazy("Persuade"),
    "inquisitor": lazy("Inquisitor"),
    "farewell": lazy("Farewell"),
    "upgrade": lazy("Upgrade"),
    "write": lazy("Write"),
    "quadrant": lazy("Quadrant"),
    "other": lazy("Other"),
}
# The icon of a count, a Subject, a reward or an effect.
ICONS = {
    name: icon
    for icon, drawn in {
        "major-object": "major_object major_objects",
        "constellation": "constellation constellations cheap_constellation",
        "moon": "observe_moon",
        "card": "card cards",
        "star": "points",
        "die": "die two_dice_showing_2 die_showing_5 die_or_points",
        "write": "book books library write partial_write book_row_again rightmost_book",
        "lecture": "lecture lectures university_again",
        "comet": "comet comets spot_comet move_comet",
        "persuade": "persuade straight_to_rightmost inquisitor_steps",
        "inquisitor": "inquisitor inquisitors",
        "farewell": "farewell",
        "upgrade": "upgrade upgrades",
        "flag": "achievements",
        "galileo": "telescope_jump any_action_tile",
        "shuffle": "swap_action_tiles",
    }.items()
    for name in drawn.split()
}
# What hands do for an action, beyond the number that the app records.
STEPS = {
    "major_objects": lazy("Put its card in your library, and refill its space from the deck."),
    "constellations": lazy(
        "Put your leftmost Constellation token on it. Take its reward, then the one that the token covered."
    ),
    "upgrades": lazy("Turn one of your Action tiles to its gold side."),
    "cards": lazy("It does not count as a Major Object."),
    "lecture": lazy("Take the reward that its new row shows."),
}


def gain(name: str, points: int) -> str:
    return f"{name} {signed(points)}"


def scores(name: str, points: int) -> str:
    if points < 0:
        return _("{name} loses {points} VP", name=name, points=-points)
    return _("{name} scores {points} VP", name=name, points=points)


def turn_moon_tile(numeral: str) -> str:
    return _("Box the Scoring tile, and flip Moon tile {tile}", tile=numeral)


def grand_enters(name: str) -> str:
    return _("{name}: put the Grand Inquisitor on your leftmost cellar space", name=name)


def cellar_ends(name: str, space: int) -> str:
    return _("{name}’s cellar ends at space {space}.", name=name, space=space)


def at_most(name: str, what: object, most: int) -> str:
    return _("{what}: {name} can have at most {most}.", name=name, what=what, most=most)


def no_objective(objective: Objective) -> str:
    return _("“{objective}” is no objective in this game.", objective=OBJECTIVES[objective])


def figure(inquisitor: Inquisitor) -> str:
    if inquisitor.grand:
        return _("Grand Inquisitor on space {space}", space=inquisitor.space)
    return _("Inquisitor on space {space}", space=inquisitor.space)


def figures(inquisitor: Inquisitor) -> str:
    if inquisitor.grand:
        return _("Grand Inquisitors on space {space}", space=inquisitor.space)
    return _("Inquisitors on space {space}", space=inquisitor.space)


def part(name: str, amount: int, text: str = "") -> str:
    """Returns one reward or effect in words. `text` is the owner's own wording."""
    if name == "points":
        return _("{points} VP", points=amount)
    if name == "die":
        return ngettext("{n} die", "{n} dice", amount)
    if name == "objective":
        return _("{n} × the icon on that tile", n=amount)
    if name in UNKNOWN_ICONS:
        return _("{n} × the icon on your board", n=amount)
    label = _("“{text}”", text=text) if text else PARTS[name]
    return str(label) if amount == 1 else f"{label} × {amount}"


def parts(entries: Iterable[Mapping[str, Any]]) -> str:
    return joined(part(*unpack(entry)) for entry in entries) or _("Nothing")


def condition(needs: Mapping[str, Any]) -> str:
    def said(name: str, n: int, text: str) -> str:
        return {
            "dice": part("die", n),
            "open_constellations": ngettext("{n} free constellation", "{n} free constellations", n),
            "moon": ngettext("{n} open Moon tile", "{n} open Moon tiles", n),
            "comet": ngettext("{n} comet on his board", "{n} comets on his board", n),
            "unpersuaded": ngettext("{n} unpersuaded Inquisitor", "{n} unpersuaded Inquisitors", n),
            "persuaded": ngettext("{n} fully persuaded Inquisitor", "{n} fully persuaded Inquisitors", n),
        }.get(name) or part(name, n, text)

    return listed(said(*unpack({name: value})) for name, value in needs.items())


def clause(row: Clause) -> str:
    return labelled(condition(row.condition) or _("Otherwise"), parts(row.do))


def face(face: FaceRows) -> str:
    said = [clause(row) if len(face.rows) > 1 else parts(row.do) for row in face.rows]
    rows = (
        f"{text} [{clause(row.bonus)}]" if row.bonus else text
        for text, row in zip(said, face.rows, strict=True)
    )
    return " / ".join(rows)


def movement(tile: Movement) -> str:
    name = {
        "move": _("Move {steps}", steps=tile.steps),
        "stop": _("Move {steps}, stop", steps=tile.steps),
        "upgrade": _("Upgrade"),
    }[tile.kind]
    return f"{name} ({parts(tile.bonus)})" if tile.bonus else name
