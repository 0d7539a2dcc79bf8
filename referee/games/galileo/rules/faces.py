"""The faces of Tycho's Action tiles, and his Movement tiles, as data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator, with_config
from typing_extensions import TypedDict

from referee.core.fields import CLOSED, AnyCase, Between, Model, Text
from referee.core.language import _
from referee.games.galileo.rules.parts import OneEntry, PrintedPoints, Times, unpack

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
    """What a row needs. All of its parts must hold, and each number means "at least"."""

    unpersuaded: Times
    persuaded: Times
    dice: Times
    comet: Times
    moon: Times
    open_constellations: Times
    other: Text


ConditionName = Literal["unpersuaded", "persuaded", "dice", "comet", "moon", "open_constellations", "other"]
# The app cannot see these, so it asks the table.
ASKED_CONDITIONS = ("open_constellations", "other")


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
    """A row of a face. `bonus` is a partial condition at its end."""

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


# The conditions that the rulebook lists.
PRINTED_CONDITIONS: tuple[Condition, ...] = (
    {"dice": 2},
    {"dice": 3},
    {"dice": 2, "open_constellations": 2},
    {"dice": 2, "moon": 1},
    {"unpersuaded": 2},
    {"persuaded": 3},
    {"comet": 1},
)
# No rule limits a face. These go by the published one, with an icon to spare in a row.
USUAL_TIMES, USUAL_EFFECTS = 4, 6


def doubts(face: FaceRows) -> Iterator[str]:
    """Yields what makes a face look like a slip of the finger."""
    for number, row in enumerate(face.rows, 1):
        if not row.do and number == len(face.rows):
            yield _("The bottom row is empty, so he would do nothing there.")
        elif not row.do or (row.bonus and not row.bonus.do):
            yield _("Row {row} has a condition with nothing after it.", row=number)
        if any(_implies(row.condition, above.condition) for above in face.rows[: number - 1]):
            yield _("He could never take row {row}, because a row above it needs no more.", row=number)
        if row.condition and "other" not in row.condition and row.condition not in PRINTED_CONDITIONS:
            yield _("Row {row} has a condition that the rulebook does not list.", row=number)
        for name, times, _text in map(unpack, row.do):
            if name != "points" and times > USUAL_TIMES:
                yield _("Row {row} repeats one icon {n} times. Did you mean VP?", row=number, n=times)
        if len(row.do) > USUAL_EFFECTS:
            yield _("Row {row} is very long. Did you forget to begin the next row?", row=number)


def _implies(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return all(
        name in one and (one[name] == n if name == "other" else one[name] >= n) for name, n in other.items()
    )


def _as_rows(face: object) -> object:
    """Takes “6A” for its rows. With `check`, which the keyboard sends, a doubtful face is refused."""
    if isinstance(face, str):
        if face.strip().upper() != "6A":
            raise ValueError(_("Only “6A” is published, so any other face needs its rows"))
        return FACE_6A
    if not (isinstance(face, dict) and "check" in face):
        return face
    rows = {name: value for name, value in face.items() if name != "check"}
    if not rows:
        raise ValueError(_("The tile is still empty. Add at least what he does in its bottom row."))
    if face["check"] in (True, "true") and (doubt := next(doubts(FaceRows.model_validate(rows)), "")):
        raise ValueError(doubt)
    return rows


Face = Annotated[FaceRows, BeforeValidator(_as_rows, json_schema_input_type=FaceRows | Literal["6A"])]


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
