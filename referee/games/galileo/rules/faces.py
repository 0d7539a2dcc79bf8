"""The faces of Tycho's Action tiles, and his Movement tiles, as data."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator, with_config
from typing_extensions import TypedDict

from referee.core.fields import CLOSED, AnyCase, Between, Model, Text
from referee.core.language import _
from referee.games.galileo.rules.parts import OneEntry, PrintedPoints, Times

ACTION_TILES = 5
LUNA_TILE = 6
MOVEMENT_DECK = 6
MOVEMENT_TILES = 11
MOST_STEPS = 6
MOST_DICE = 99

TileNumber = Annotated[int, Between(1, LUNA_TILE)]
FACE_IDS = tuple(f"{tile}{side}" for tile in range(1, LUNA_TILE + 1) for side in "AB")


@with_config(CLOSED)
class Condition(TypedDict, total=False):
    """All of its parts must hold. Each number means "at least"."""

    unpersuaded: Times
    persuaded: Times
    dice: Times
    comet: Times
    moon: Times
    open_constellations: Times
    other: Text


ConditionName = Literal["unpersuaded", "persuaded", "dice", "comet", "moon", "open_constellations", "other"]


@with_config(CLOSED)
class EffectPart(TypedDict, total=False):
    spot_comet: Times
    move_comet: Times
    die: Times
    book: Times
    lecture: Times
    persuade: Times
    farewell: Times
    inquisitor: Times
    points: PrintedPoints
    constellation: Times
    major_object: Times
    card: Times
    observe_moon: Times
    other: Text


EffectName = Literal[
    "spot_comet",
    "move_comet",
    "die",
    "book",
    "lecture",
    "persuade",
    "farewell",
    "inquisitor",
    "points",
    "constellation",
    "major_object",
    "card",
    "observe_moon",
    "other",
]
Effect = Annotated[EffectPart, OneEntry]
Effects = Annotated[tuple[Effect, ...], Field(max_length=12)]


class Clause(Model):
    """A condition, and what he does if he meets it."""

    condition: Condition = Field(default=Condition(), alias="if")
    do: Effects


class Row(Clause):
    """`bonus` is a partial condition at the row's end."""

    bonus: Clause | None = None


class FaceRows(Model):
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=6)]

    @model_validator(mode="after")
    def _one_row_always_applies(self) -> Self:
        if self.rows[-1].condition:
            raise ValueError(_("The bottom row must have no condition, so that he can always act"))
        if not all(row.condition for row in self.rows[:-1]):
            raise ValueError(_("Every row above the bottom one needs a condition"))
        return self


FACE_6A = {
    "rows": [
        {"if": {"unpersuaded": 2}, "do": [{"persuade": 4}, {"points": 3}]},
        {
            "if": {"dice": 2, "moon": 1},
            "do": [{"observe_moon": 1}, {"move_comet": 1}, {"card": 1}, {"points": 10}, {"book": 1}],
        },
        {"do": [{"die": 2}, {"lecture": 1}, {"inquisitor": 1}, {"points": 3}]},
    ]
}


def _by_name(face: object) -> object:
    if not isinstance(face, str):
        return face
    if face.strip().upper() != "6A":
        raise ValueError(_("Only “6A” is published, so any other face needs its rows"))
    return FACE_6A


Face = Annotated[FaceRows, BeforeValidator(_by_name, json_schema_input_type=FaceRows | Literal["6A"])]


class Movement(Model):
    kind: Annotated[Literal["move", "stop", "upgrade"], AnyCase]
    steps: Annotated[int, Between(1, MOST_STEPS)] | None = None
    bonus: Effects = ()

    @model_validator(mode="after")
    def _steps_fit_the_kind(self) -> Self:
        if self.kind == "upgrade" and self.steps is not None:
            raise ValueError(_("An upgrade tile has no steps"))
        if self.kind != "upgrade" and self.steps is None:
            raise ValueError(_("Steps, from 1 to 6, are needed for this kind of tile"))
        return self


def same_tiles(one: Sequence[Movement], other: Sequence[Movement]) -> bool:
    """Whether two decks hold the same tiles, in any order."""
    return len(one) == len(other) and all(one.count(tile) == other.count(tile) for tile in one)


def face_id(tile: int, upgraded: bool) -> str:
    return f"{tile}{'B' if upgraded else 'A'}"
