"""A game of LUNA Capital at one moment."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core.fields import AnyCase, Between, Distinct, Model, OptionalName, Seat
from referee.core.state import GameState
from referee.games.luna_capital.rules import counting, turns
from referee.games.luna_capital.rules.counting import Count
from referee.games.luna_capital.rules.scoring import Entered, Part
from referee.games.luna_capital.rules.settlement import Settlement
from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.rules.values import Prize, Rulings, Values

MOST_PLAYERS = 4

Sponsor = Literal["moon_paradise", "luna_taxis", "astroburger", "space_royal_cruise"]
SPONSORS: tuple[Sponsor, ...] = get_args(Sponsor)
TypedSponsor = Annotated[Sponsor, AnyCase]
Record = Literal["all", "little"]
ScoredFrom = Literal["grid", "counts"]
Seats = Annotated[tuple[Seat, ...], Field(max_length=MOST_PLAYERS, fail_fast=True), Distinct]

# Two short-term Concessions, then the long-term one.
CONCESSIONS = 3
ConcessionSlot = Annotated[int, Between(0, CONCESSIONS - 1)]


# A move changes one Settlement at most, and every page scores all of them.
_on_grid = lru_cache(maxsize=64)(counting.count)


class Concession(Model):
    """Once claimed it is closed: all who met it in that phase are in `claimed_by`."""

    name: OptionalName = ""
    points: Prize | None = None
    claimed_by: Seats = ()


@dataclass(frozen=True)
class Player:
    name: str
    sponsor: Sponsor | None = None
    sponsor_used: bool = False
    # The turn in which that was recorded.
    sponsor_turn: int = 0
    # LUNA Taxis has moved its one tile.
    tile_moved: bool = False
    set_aside: Tile | None = None
    set_aside_on_turn: int = 0
    settlement: Settlement = field(default_factory=Settlement)
    scored_from: ScoredFrom = "counts"
    counts: dict[Count, int] = field(default_factory=dict)
    points: dict[Entered, int] = field(default_factory=dict)
    tie_break: int = 0

    def counted(self) -> dict[Count, int]:
        """A count that nobody entered is filled in from the grid."""
        return _on_grid(self.settlement.sites) | ({} if self.scored_from == "grid" else self.counts)

    @property
    def sponsor_on_grid(self) -> bool:
        return bool(self.settlement.paradise or counting.of_type(self.settlement.sites, "sponsor"))


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Player, ...] = ()
    promo: bool = False
    record: Record = "all"
    rulings: Rulings = field(default_factory=Rulings)
    # The box's values as last read. They stay as they are once the game is scored.
    values: Values = field(default_factory=Values)
    concessions: tuple[Concession, ...] = (Concession(),) * CONCESSIONS

    # `turn` only rises, so that a command can name the turn that it was made in.
    round: int = 1
    # None after a turn whose Delivery was not recorded.
    marker: int | None = turns.LEFTMOST
    delivered: bool = False
    # Whether the active player has built anything since taking the Delivery.
    built: bool = False
    played_out: bool = False
    final: tuple[tuple[Part, ...], ...] = ()

    @property
    def phase(self) -> turns.Phase:
        return turns.phase_of(self.round)

    @property
    def round_of_phase(self) -> int:
        return turns.round_of_phase(self.round)

    @property
    def following(self) -> int:
        return (self.active + 1) % len(self.players)

    def has_delivery(self, seat: int) -> bool:
        return seat == self.active and self.delivered and not (self.questions or self.played_out)
