"""Corrections: each field is optional, so that only what was changed is sent and recorded."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core import limits
from referee.core.fields import Between, Distinct, Model, Name, Score, Seat
from referee.games.galileo.box import MOST_SCALE_ROWS
from referee.games.galileo.rules import position
from referee.games.galileo.rules.moon import FIRST_COST, LAST_COST, ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.position import Inquisitor, Subject
from referee.games.galileo.rules.rewards import BonusSpace
from referee.games.galileo.tycho.faces import LUNA_TILE

MOST_DICE = 99
MOST_ROUNDS = 999

CellarPlace = Literal[
    "space_1", "space_2", "space_3", "space_4", "space_5", "grand_1", "grand_2", "grand_3", "grand_4"
]
CELLAR_PLACES: dict[CellarPlace, Inquisitor] = {
    place: Inquisitor(int(place[-1]), place.startswith("grand")) for place in get_args(CellarPlace)
}
ScaleRow = Annotated[int, Between(0, MOST_SCALE_ROWS)]
Slot = Annotated[int, Between(0, 8)]
TileNumber = Annotated[int, Between(1, LUNA_TILE)]
# Play can go on from the highest round that a correction may set.
Round = Annotated[int, Between(0, MOST_ROUNDS + limits.MOVES)]
Drawn = Annotated[int, Between(0, 19)]


class Counts(Model):
    """A player's numbers. `cellar` gives how many stand on each place, and `rows` the row by Subject."""

    name: Name | None = None
    score: Score | None = None
    reputation: position.Reputation | None = None
    cellar: dict[CellarPlace, Annotated[int, Between(0, position.MOST_INQUISITORS)]] | None = None
    rows: dict[Subject, ScaleRow] | None = None
    upgrades: position.Upgrades | None = None
    comets: position.Comets | None = None
    constellations: position.Constellations | None = None
    major_objects: position.Cards | None = None
    cards: position.Cards | None = None
    book: position.BookSpaces | None = None
    achievements: position.Achievements | None = None
    moons: Annotated[int, Between(0, 9)] | None = None
    claimed: Annotated[tuple[Objective, ...], Distinct] | None = None
    pips: position.Pips | None = None
    quadrants: position.Quadrants | None = None


class TychoCounts(Model):
    """`telescope` is the tile it stands under, and `upgraded` the tiles on their B side."""

    dice: Annotated[int, Between(0, MOST_DICE)] | None = None
    telescope: TileNumber | None = None
    upgraded: Annotated[tuple[TileNumber, ...], Distinct] | None = None
    comets_on_1: position.Comets | None = None
    comets_on_2: position.Comets | None = None


class TableCounts(Model):
    """`last_round` 0 takes the end trigger back. `gone` lists observed Moon tiles by slot, 0 to 8."""

    cards_left: Drawn | None = None
    round: Annotated[int, Between(1, MOST_ROUNDS)] | None = None
    last_round: Round | None = None
    active: Seat | None = None
    phase: Annotated[int, Between(1, 3)] | None = None
    moon_cost: Annotated[int, Between(FIRST_COST, LAST_COST)] | None = None
    gone: Annotated[tuple[Slot, ...], Distinct] | None = None
    scoring: Annotated[tuple[ScoringTile, ...], Field(max_length=9), Distinct] | None = None
    bonus_board: Annotated[tuple[BonusSpace, ...], Field(max_length=position.GRAND_INQUISITORS)] | None = None
