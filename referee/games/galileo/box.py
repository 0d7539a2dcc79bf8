"""What only an owner's components can tell, and the values that rest on one unofficial source."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.fields import Between, Distinct, OptionalText
from referee.core.language import _, lazy, ngettext
from referee.core.wording import joined
from referee.games.galileo.rules import final_score
from referee.games.galileo.rules.faces import (
    FACE_6A,
    FACE_IDS,
    MOVEMENT_DECK,
    MOVEMENT_TILES,
    Face,
    FaceRows,
    Movement,
)
from referee.games.galileo.rules.moon import COLUMNS, NUMERALS, Numeral
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.position import MOST_SCALE_ROWS
from referee.games.galileo.rules.rewards import Reward, Rewards, printed_points
from referee.games.galileo.text import names

_TileNumber = Annotated[int, Between(1, MOVEMENT_TILES)]
_TypedNumeral = Annotated[Numeral, BeforeValidator(lambda n: n.strip().upper() if isinstance(n, str) else n)]
_MOON_TILES = {str(numeral): lazy("Moon tile {tile}", tile=numeral) for numeral in NUMERALS}

FACES: Section[FaceRows] = Section(
    "faces",
    lazy("Tycho’s Action tiles"),
    lazy("Side A is the blue one. Only 6A is published."),
    TypeAdapter(Face),
    names.face,
    keys={face: lazy("Face {face}", face=face) for face in FACE_IDS},
    rulebook={"6A": FaceRows.model_validate(FACE_6A)},
)
MOVEMENTS: Section[Movement] = Section(
    "movement_tiles",
    lazy("Tycho’s Movement tiles"),
    lazy("The base game has six, and Luna five more. Enter them in any order."),
    TypeAdapter(Movement),
    names.movement,
    keys={str(number): lazy("Tile {number}", number=number) for number in range(1, MOVEMENT_TILES + 1)},
)
DIFFICULTIES: Section[tuple[int, ...]] = Section(
    "difficulties",
    lazy("Tycho’s difficulties"),
    lazy("Give six Movement tiles a name, and the app can shuffle and draw them for him."),
    TypeAdapter(
        Annotated[
            tuple[_TileNumber, ...], Field(min_length=MOVEMENT_DECK, max_length=MOVEMENT_DECK), Distinct
        ]
    ),
    lambda tiles: _("Movement tiles {numbers}", numbers=joined(tiles)),
)
MOON_REWARDS: Section[tuple[Reward, ...]] = Section(
    "moon_rewards",
    lazy("Moon tile rewards"),
    lazy("The observer gains what is printed on the Moon tile itself."),
    TypeAdapter(Rewards),
    names.parts,
    keys=_MOON_TILES,
    blank=[],
)
MOON_POINTS: Section[int] = Section(
    "moon_points",
    lazy("VP on Moon tiles"),
    lazy("Tycho takes only the VP of a Moon tile. You need not enter them if its whole reward is known."),
    TypeAdapter(PrintedPoints),
    lambda points: names.part("points", points),
    keys=_MOON_TILES,
)
ICON_MEANINGS: Section[Reward] = Section(
    "icons",
    lazy("The three missing icons"),
    lazy("The app does not know these icons. Say what one of each gives."),
    TypeAdapter(Reward),
    lambda reward: names.parts((reward,)),
    keys={
        "4B": lazy("Bonus space 4, side B"),
        "7A": lazy("Bonus space 7, side A"),
        "objective": lazy("The Moon objective"),
    },
)
ASTRONOMERS: Section[str] = Section(
    "astronomers",
    lazy("Luna’s astronomers"),
    lazy("Enter a name, and a note on pieces and ability for the setup checklist."),
    TypeAdapter(OptionalText),
    lambda note: note or _("No note."),
    blank="",
)
SCALES: Section[tuple[int, ...]] = Section(
    "scales",
    lazy("The university’s Scales"),
    lazy("Enter the multiplier that a Scale shows after each Lecture."),
    TypeAdapter(
        Annotated[tuple[Annotated[int, Between(0, 20)], ...], Field(min_length=1, max_length=MOST_SCALE_ROWS)]
    ),
    lambda multipliers: joined(f"×{each}" for each in multipliers),
    keys={"multipliers": lazy("Multipliers")},
    unconfirmed={"multipliers": final_score.MULTIPLIERS},
)
LIBRARY: Section[int] = Section(
    "library",
    lazy("The library"),
    lazy("How far can a Book token move in a library with no cards? That limits Tycho’s Book."),
    TypeAdapter(Annotated[int, Between(0, 9)]),
    lambda spaces: ngettext("{n} printed space", "{n} printed spaces", spaces),
    keys={"printed_spaces": lazy("Printed spaces in a row")},
    unconfirmed={"printed_spaces": 1},
)
TYCHO_COMETS: Section[int] = Section(
    "tycho_comets",
    lazy("Tycho’s comets"),
    lazy("Which spotted comet does he move when he has both kinds?"),
    TypeAdapter(Annotated[int, Between(1, 2)]),
    lambda value: _("A “{value}” moves first", value=value),
    keys={"moves_first": lazy("The comet that moves")},
    unconfirmed={"moves_first": 2},
)
MOON: Section[tuple[Numeral, ...]] = Section(
    "moon",
    lazy("The Moon’s square"),
    lazy("Tap its tiles from top to bottom, the left column first."),
    TypeAdapter(Annotated[tuple[_TypedNumeral, ...], Field(min_length=9, max_length=9), Distinct]),
    lambda tiles: "; ".join(", ".join(tiles[top : top + 3]) for top in (0, 3, 6)),
    keys={"columns": lazy("Columns")},
    unconfirmed={"columns": COLUMNS},
)

SECTIONS: tuple[Section[Any], ...] = (
    FACES,
    MOVEMENTS,
    DIFFICULTIES,
    MOON_REWARDS,
    MOON_POINTS,
    ICON_MEANINGS,
    ASTRONOMERS,
    SCALES,
    LIBRARY,
    TYCHO_COMETS,
    MOON,
)


def multipliers(box: Box) -> tuple[int, ...]:
    return box.value(SCALES, "multipliers")


def top_row(box: Box) -> int:
    return len(multipliers(box))


def numerals(box: Box) -> tuple[Numeral, ...]:
    """Returns the Moon's numerals, by slot."""
    return box.value(MOON, "columns")


def moon_tile_points(box: Box, numeral: Numeral) -> int | None:
    rewards = box.get(MOON_REWARDS, numeral)
    return box.get(MOON_POINTS, numeral) if rewards is None else printed_points(rewards)


def difficulty_deck(box: Box, name: str) -> tuple[Movement, ...] | None:
    """Returns a difficulty's six tiles, or None unless all of them are known."""
    tiles = [box.get(MOVEMENTS, str(number)) for number in box.get(DIFFICULTIES, name) or ()]
    deck = tuple(tile for tile in tiles if tile)
    return deck if len(deck) == MOVEMENT_DECK else None


def ready_difficulties(box: Box) -> list[str]:
    return [name for name in box.keys(DIFFICULTIES) if difficulty_deck(box, name)]
