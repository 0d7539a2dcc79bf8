"""What the pieces, rewards and tiles are called."""

from collections.abc import Iterable, Mapping
from typing import Any

from referee.core.wording import listed, sentence_case
from referee.games.galileo.rules.moon import ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.payment import Target
from referee.games.galileo.rules.position import Inquisitor, Subject
from referee.games.galileo.rules.rewards import Reward
from referee.games.galileo.tycho.faces import Clause, Effect, FaceRows, Movement

SUBJECTS: dict[Subject, str] = {
    "major_objects": "Major Objects",
    "library": "Library",
    "inquisitors": "Inquisitors",
    "upgrades": "Upgrades",
    "comets": "Comets",
    "constellations": "Constellations",
}
SUBJECT_UNITS: dict[Objective, tuple[str, str]] = {
    "major_objects": ("Major Object", ""),
    "library": ("Book space", ""),
    "inquisitors": ("Inquisitor", ""),
    "upgrades": ("upgraded tile", ""),
    "comets": ("comet", ""),
    "constellations": ("constellation", ""),
    "university": ("token at the top", "tokens at the top"),
    "moon": ("Moon observation", ""),
}
OBJECTIVES: dict[Objective, str] = {
    "major_objects": "4 Major Objects",
    "library": "Every Book token 3 spaces on",
    "inquisitors": "6 Inquisitors at once",
    "upgrades": "5 upgraded tiles",
    "comets": "5 comets",
    "constellations": "6 constellations",
    "observer": "2 Major Objects, 2 constellations, 2 comets",
    "university": "2 University tokens at the top",
    "moon": "2 Moon observations",
}
SCORING: dict[ScoringTile, str] = {
    "upgrades": "Upgrades",
    "comets": "Comets",
    "books": "Books",
    "lectures": "Lectures",
    "constellations": "Constellations",
    "inquisitor_steps": "Inquisitor steps",
    "inquisitors": "Inquisitors",
    "major_objects": "Major Objects",
    "achievements": "Achievements",
}
SCORING_COUNTS: dict[ScoringTile, str] = {
    "upgrades": "upgraded Action tiles",
    "comets": "comets off the player board",
    "books": "spaces moved by the leftmost Book token",
    "lectures": "spaces climbed by all University tokens",
    "constellations": "Constellation tokens off the player board",
    "inquisitor_steps": "spaces moved by the Inquisitors now in the cellar",
    "inquisitors": "Inquisitors in the cellar, Grand ones too",
    "major_objects": "Major Objects in the library",
    "achievements": "Achievement tokens placed",
}
COUNTS = {
    "name": "Name",
    "score": "Score",
    "reputation": "Reputation",
    "major_objects": "Major Objects",
    "constellations": "Constellations",
    "comets": "Comets",
    "upgrades": "Upgrades",
    "book": "Leftmost Book",
    "cards": "Other cards",
    "achievements": "Achievements",
    "moons": "Moon observations",
    "pips": "Pips on dice",
    "quadrants": "Quadrants",
}
SOURCES = {
    "recorded": "Other points on the track",
    "major_objects": "Major Objects",
    "constellations": "Constellations",
    "moon": "The Moon",
    "bonus_board": "Bonus Board",
    "bruno": "Bruno’s cellar",
    "objectives": "Objectives",
    "tribunal": "Ends of the Reputation track",
    "tycho_tiles": "His tiles",
}
TARGETS: dict[Target, str] = {
    "moon": "The Moon",
    "orange": "Orange Major Object",
    "green": "Green Major Object",
    "purple": "Purple Major Object",
    "red": "Red constellation",
    "yellow": "Yellow constellation",
    "blue": "Blue constellation",
}

# Each has a short label for palettes and tiles, then the words for one and for several.
REWARDS = {
    "points": ("VP", "1 VP", "{} VP"),
    "persuade": ("Persuade", "a Persuade", "{} Persuades"),
    "lecture": ("Lecture", "a Lecture", "{} Lectures"),
    "upgrade": ("Upgrade", "an Upgrade", "{} Upgrades"),
    "comet": ("Comet", "a spotted comet", "{} spotted comets"),
    "inquisitor": ("Inquisitor", "an Inquisitor", "{} Inquisitors"),
    "card": ("Card", "the deck’s top card", "{} cards from the deck"),
    "constellation": ("Constellation", "a constellation", "{} constellations"),
    "write": ("Write", "Write 1", "Write {}"),
    "farewell": ("Farewell", "a Farewell", "{} Farewells"),
    "die": ("Die", "a die", "{} dice"),
    "quadrant": ("Quadrant", "a Quadrant", "{} Quadrants"),
    "other": ("Other", "", ""),
}
_BOARD_REWARDS = {
    "two_dice_showing_2": "two dice showing 2",
    "die_showing_5": "a die showing 5",
    "cheap_constellation": "a constellation of cost 4 or less, unpaid",
    "book_row_again": "one Book token’s row rewards again, from its space leftwards",
    "any_action_tile": "the use of any one Action tile, with no fixed action",
    "swap_action_tiles": "a swap of two Action tiles",
    "telescope_jump": "a telescope jump to any space, for its fixed action alone",
    "straight_to_rightmost": "one Inquisitor straight to the rightmost space",
    "rightmost_book": "1 VP for each space moved by the rightmost Book token",
    "university_again": "each University token’s row reward again",
    "partial_write": "a partial Write of 1, {} times",
    "die_or_points": "a die or 3 VP",
}
EFFECTS = {
    "major_object": ("Major Object", "takes the best Major Object", "takes the best Major Object {} times"),
    "constellation": ("Constellation", "takes the best constellation", "takes the {} best constellations"),
    "observe_moon": ("Moon", "observes the Moon", "observes the Moon {} times"),
    "card": ("Card", "takes the deck’s top card", "takes {} cards from the deck"),
    "points": ("VP", "gains 1 VP", "gains {} VP"),
    "die": ("Die", "gains a die", "gains {} dice"),
    "book": ("Book", "moves his Book token", "moves his Book token {} spaces"),
    "lecture": ("Lecture", "gives a Lecture", "gives {} Lectures"),
    "spot_comet": ("Spot comet", "spots a comet", "spots {} comets"),
    "move_comet": ("Move comet", "moves a comet down", "moves a comet down {} times"),
    "persuade": ("Persuade", "persuades once", "persuades {} times"),
    "inquisitor": ("Inquisitor", "gains an Inquisitor", "gains {} Inquisitors"),
    "farewell": ("Farewell", "bids an Inquisitor Farewell", "bids {} Inquisitors Farewell"),
    "other": ("Other", "", ""),
}
CONDITIONS = {
    "dice": ("Dice", "he can pay a die", "he can pay {} dice"),
    "open_constellations": ("Free constellations", "a constellation is free", "{} constellations are free"),
    "moon": ("Open Moon tile", "a Moon tile is open", "{} Moon tiles are open"),
    "comet": ("Comet on his board", "a comet is on his board", "{} comets are on his board"),
    "unpersuaded": ("Unpersuaded", "he has an unpersuaded Inquisitor", "he has {} unpersuaded Inquisitors"),
    "persuaded": (
        "Fully persuaded",
        "he has a fully persuaded Inquisitor",
        "he has {} fully persuaded Inquisitors",
    ),
    "other": ("Other", "", ""),
}


def labels(vocabulary: Mapping[str, tuple[str, str, str]]) -> dict[str, str]:
    return {name: words[0] for name, words in vocabulary.items()}


def _said(vocabulary: Mapping[str, tuple[str, str, str]], name: str, amount: int, text: str = "") -> str:
    if text:
        return f"“{text}”" if amount == 1 else f"{amount} × “{text}”"
    return vocabulary[name][1] if amount == 1 else vocabulary[name][2].format(amount)


def reward(kind: str, amount: int, text: str = "") -> str:
    if kind in REWARDS:
        return _said(REWARDS, kind, amount, text)
    return _BOARD_REWARDS.get(kind, "{} × the icon on your board").format(amount)


def rewards(parts: Iterable[Reward]) -> str:
    return sentence_case(listed(reward(*unpack(part)) for part in parts)) or "Nothing"


def effects(parts: Iterable[Effect]) -> str:
    return listed(_said(EFFECTS, *unpack(part)) for part in parts) or "does nothing"


def condition(parts: Mapping[str, Any]) -> str:
    return listed(_said(CONDITIONS, *unpack({name: value})) for name, value in parts.items())


def clause(row: Clause, otherwise: str = "He") -> str:
    opening = f"If {condition(row.condition)}, he" if row.condition else otherwise
    return f"{opening} {effects(row.do)}."


def face(face: FaceRows) -> str:
    said = []
    for row in face.rows:
        said.append(clause(row, "Otherwise he" if len(face.rows) > 1 else "He"))
        if row.bonus:
            said.append("Then, " + clause(row.bonus, "he").replace("If", "if", 1))
    return " ".join(said)


def movement(tile: Movement) -> str:
    name = {"move": f"Move {tile.steps}", "stop": f"Move {tile.steps}, stop", "upgrade": "Upgrade"}[tile.kind]
    return f"{name}; first he {effects(tile.bonus)}" if tile.bonus else name


def figure(inquisitor: Inquisitor) -> str:
    return f"{'Grand ' if inquisitor.grand else ''}Inquisitor on space {inquisitor.space}"
