"""What only an owner's components can tell, and the values that rest on one unofficial source."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.fields import Between, Distinct, OptionalText
from referee.core.wording import counted
from referee.games.galileo.rules import final_score
from referee.games.galileo.rules.moon import COLUMNS, NUMERALS, Numeral
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.rewards import Reward, Rewards, printed_points
from referee.games.galileo.text import names
from referee.games.galileo.tycho.faces import (
    FACE_6A,
    FACE_IDS,
    MOVEMENT_DECK,
    MOVEMENT_TILES,
    Face,
    FaceRows,
    Movement,
)

MOST_SCALE_ROWS = 8

_TileNumber = Annotated[int, Between(1, MOVEMENT_TILES)]
_TypedNumeral = Annotated[Numeral, BeforeValidator(lambda n: n.strip().upper() if isinstance(n, str) else n)]
_MOON_TILES: dict[str, str] = {numeral: f"Moon tile {numeral}" for numeral in NUMERALS}

FACES: Section[FaceRows] = Section(
    "faces",
    "Tycho’s Action tiles",
    "Side A is the blue one. Only 6A is published.",
    TypeAdapter(Face),
    names.face,
    keys={face: f"Face {face}" for face in FACE_IDS},
    rulebook={"6A": FaceRows.model_validate(FACE_6A)},
)
MOVEMENTS: Section[Movement] = Section(
    "movement_tiles",
    "Tycho’s Movement tiles",
    "Six in the base game and five more in Luna, in any order.",
    TypeAdapter(Movement),
    names.movement,
    keys={str(number): f"Tile {number}" for number in range(1, MOVEMENT_TILES + 1)},
)
DIFFICULTIES: Section[tuple[int, ...]] = Section(
    "difficulties",
    "Tycho’s difficulties",
    "A name and six Movement tiles. With one of these, the app shuffles and draws for him.",
    TypeAdapter(
        Annotated[
            tuple[_TileNumber, ...], Field(min_length=MOVEMENT_DECK, max_length=MOVEMENT_DECK), Distinct
        ]
    ),
    lambda tiles: f"Movement tiles {', '.join(map(str, tiles))}",
)
MOON_REWARDS: Section[tuple[Reward, ...]] = Section(
    "moon_rewards",
    "Moon tile rewards",
    "What the observer gains from the Moon tile itself.",
    TypeAdapter(Rewards),
    names.rewards,
    keys=_MOON_TILES,
    blank=[],
)
MOON_POINTS: Section[int] = Section(
    "moon_points",
    "VP on Moon tiles",
    "All that Tycho takes from a Moon tile. Not needed where the whole reward is known.",
    TypeAdapter(PrintedPoints),
    lambda points: f"{points} VP",
    keys=_MOON_TILES,
)
ICON_MEANINGS: Section[Reward] = Section(
    "icons",
    "The three missing icons",
    "What one of each icon gives.",
    TypeAdapter(Reward),
    lambda reward: names.rewards((reward,)),
    keys={"4B": "Bonus space 4, side B", "7A": "Bonus space 7, side A", "objective": "The Moon objective"},
)
ASTRONOMERS: Section[str] = Section(
    "astronomers",
    "Luna’s astronomers",
    "A name, and a note on pieces and ability that setup will show.",
    TypeAdapter(OptionalText),
    lambda note: note or "No note.",
    blank="",
)
SCALES: Section[tuple[int, ...]] = Section(
    "scales",
    "The university’s Scales",
    "The multiplier after each Lecture on one Scale.",
    TypeAdapter(
        Annotated[tuple[Annotated[int, Between(0, 20)], ...], Field(min_length=1, max_length=MOST_SCALE_ROWS)]
    ),
    lambda multipliers: ", ".join(f"×{each}" for each in multipliers),
    keys={"multipliers": "Multipliers"},
    unconfirmed={"multipliers": final_score.MULTIPLIERS},
)
LIBRARY: Section[int] = Section(
    "library",
    "The library",
    "How far a Book token can move with no cards. It limits Tycho’s Book.",
    TypeAdapter(Annotated[int, Between(0, 9)]),
    lambda spaces: counted(spaces, "printed space"),
    keys={"printed_spaces": "Printed spaces in a row"},
    unconfirmed={"printed_spaces": 1},
)
TYCHO_COMETS: Section[int] = Section(
    "tycho_comets",
    "Tycho’s comets",
    "Which spotted comet he moves when he has both kinds.",
    TypeAdapter(Annotated[int, Between(1, 2)]),
    lambda value: f"A “{value}” moves first",
    keys={"moves_first": "The comet that moves"},
    unconfirmed={"moves_first": 2},
)
MOON: Section[tuple[Numeral, ...]] = Section(
    "moon",
    "The Moon’s square",
    "Its tiles from top to bottom, the left column first.",
    TypeAdapter(Annotated[tuple[_TypedNumeral, ...], Field(min_length=9, max_length=9), Distinct]),
    lambda tiles: "; ".join(", ".join(tiles[top : top + 3]) for top in (0, 3, 6)),
    keys={"columns": "Columns"},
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
    """By slot of the Moon's square."""
    return box.value(MOON, "columns")


def moon_tile_points(box: Box, numeral: Numeral) -> int | None:
    rewards = box.get(MOON_REWARDS, numeral)
    return box.get(MOON_POINTS, numeral) if rewards is None else printed_points(rewards)


def difficulty_deck(box: Box, name: str) -> tuple[Movement, ...] | None:
    """None unless the difficulty and all six of its tiles are known."""
    tiles = [box.get(MOVEMENTS, str(number)) for number in box.get(DIFFICULTIES, name) or ()]
    deck = tuple(tile for tile in tiles if tile)
    return deck if len(deck) == MOVEMENT_DECK else None


def ready_difficulties(box: Box) -> list[str]:
    return [name for name in box.keys(DIFFICULTIES) if difficulty_deck(box, name)]
