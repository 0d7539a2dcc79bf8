"""Tycho's tiles as pictures: each part is an icon, a number and a word. The keyboard has the same parts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from referee.core.language import Words, _, lazy, plazy
from referee.games.galileo.features.tycho.rows import RowRead
from referee.games.galileo.rules.faces import ASKED_CONDITIONS, PRINTED_CONDITIONS, Clause, FaceRows
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.text import names

_WORDS = {
    "major_object": plazy("small key", "Object"),
    "constellation": plazy("small key", "Constell."),
    "observe_moon": plazy("small key", "Moon"),
    "card": plazy("small key", "Card"),
    "die": plazy("small key", "Die"),
    "book": plazy("small key", "Book"),
    "lecture": plazy("small key", "Lecture"),
    "points": plazy("small key", "VP"),
    "spot_comet": plazy("small key", "Spot"),
    "move_comet": plazy("small key", "Move"),
    "persuade": plazy("small key", "Persuade"),
    "inquisitor": plazy("small key", "Inquisitor"),
    "farewell": plazy("small key", "Farewell"),
    "other": plazy("small key", "Other"),
    "upgrade": plazy("small key", "Upgrade"),
    "comet": plazy("small key", "Comet"),
    "write": plazy("small key", "Write"),
    "quadrant": plazy("small key", "Quadrant"),
    "dice": plazy("small key", "Dice"),
    "moon": plazy("small key", "Moon"),
    "open_constellations": plazy("small key", "Free"),
    "unpersuaded": plazy("small key", "Unpersuaded"),
    "persuaded": plazy("small key", "Persuaded"),
    "otherwise": plazy("small key", "Otherwise"),
}
_ICONS = names.ICONS | {
    "book": "book",
    "move_comet": "comet-down",
    "quadrant": "his-quadrant",
    "other": "his-other",
    "dice": "die",
    "moon": "moon",
    "open_constellations": "constellation",
    "unpersuaded": "inquisitor",
    "persuaded": "persuaded",
    "otherwise": "otherwise",
}
# The keys for his effects, in the keyboard's order.
MEANINGS = {
    "major_object": lazy("He takes the Major Object worth most VP."),
    "constellation": lazy("He puts a token on the best free constellation."),
    "observe_moon": lazy("He observes the Moon."),
    "card": lazy("He takes the deck’s top card."),
    "die": lazy("He gains a die."),
    "book": lazy("His Book token moves one space."),
    "lecture": lazy("One of his University tokens rises."),
    "points": lazy("He gains the VP that you tap next."),
    "spot_comet": lazy("He puts a comet on the game board."),
    "move_comet": lazy("One of his spotted comets moves down."),
    "persuade": lazy("One of his Inquisitors moves right."),
    "inquisitor": lazy("He gains an Inquisitor."),
    "farewell": lazy("One fully persuaded Inquisitor leaves."),
    "other": lazy("You describe an icon that has no key."),
}
EFFECT_KEYS = tuple(MEANINGS)
REWARD_KEYS = (
    *("points", "die", "quadrant", "lecture", "upgrade", "comet", "write"),
    *("persuade", "inquisitor", "farewell", "card", "constellation", "other"),
)
# Each condition that the rulebook lists is one tap, and so is the bottom row's lack of one.
CONDITION_KEYS: tuple[Mapping[str, Any], ...] = (*PRINTED_CONDITIONS, {})


@dataclass(frozen=True)
class Part:
    name: str
    icon: str
    word: Words
    number: int = 1


@dataclass(frozen=True)
class Strip:
    """A row, or a partial condition. `fate` is "taken" or "passed" in a turn of his."""

    condition: list[Part]
    effects: list[Part]
    partial: bool = False
    fate: str = ""
    why: str = ""


def part(name: str, number: int = 1, text: str = "") -> Part:
    return Part(name, _ICONS[name], text or _WORDS[name], number)


def effects(entries: Iterable[Mapping[str, Any]]) -> list[Part]:
    return [part(*unpack(entry)) for entry in entries]


def condition(needs: Mapping[str, Any]) -> list[Part]:
    return effects({name: value} for name, value in needs.items()) or [part("otherwise")]


def strips(face: FaceRows) -> list[Strip]:
    clauses = [each for row in face.rows for each in ((row, False), (row.bonus, True))]
    return [strip(clause, partial) for clause, partial in clauses if clause]


def strip(clause: Clause, partial: bool, read: RowRead | None = None) -> Strip:
    drawn = condition(clause.condition), effects(clause.do), partial
    if read is None:
        return Strip(*drawn)
    if read.lacks is None:
        return Strip(*drawn, "taken")
    why = _("{has} of {needs}", has=read.has, needs=read.clause.condition[read.lacks])
    return Strip(*drawn, "passed", _("not met") if read.lacks in ASKED_CONDITIONS else why)
