"""A game of LUNA Capital at one moment."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from referee.core.fields import AnyCase, Between, Distinct, Model, OptionalName, Seat
from referee.core.state import GameState, Record
from referee.games.luna_capital.rules import counting, turns
from referee.games.luna_capital.rules.counting import Count
from referee.games.luna_capital.rules.final_score import Entered, Part
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.rules.settlement import Settlement
from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.rules.values import Prize

MOST_PLAYERS = 4

Sponsor = Literal["moon_paradise", "luna_taxis", "astroburger", "space_royal_cruise"]
SPONSORS: tuple[Sponsor, ...] = get_args(Sponsor)
TypedSponsor = Annotated[Sponsor, AnyCase]
ScoredFrom = Literal["grid", "counts"]
Seats = Annotated[tuple[Seat, ...], Field(max_length=MOST_PLAYERS, fail_fast=True), Distinct]

# Two short-term Concessions, then the long-term one.
CONCESSIONS = 3
ConcessionSlot = Annotated[int, Between(0, CONCESSIONS - 1)]


# A move changes one Settlement at most, and every page scores all of them.
_on_grid = lru_cache(maxsize=64)(counting.count)


class Concession(Model):
    """A Concession card. Once claimed it is closed, and `claimed_by` holds all who met it in that phase."""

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
        """Returns the counts that score. One that nobody entered comes from the grid."""
        return _on_grid(self.settlement.sites) | ({} if self.scored_from == "grid" else self.counts)

    @property
    def on_grid(self) -> bool:
        return self.scored_from == "grid" and bool(self.settlement.cards)

    @property
    def sponsor_on_grid(self) -> bool:
        return bool(self.settlement.paradise or counting.of_type(self.settlement.sites, "sponsor"))


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Player, ...] = ()
    promo: bool = False
    rulings: Rulings = field(default_factory=Rulings)
    concessions: tuple[Concession, ...] = (Concession(),) * CONCESSIONS
    # Whether the Concessions have been checked since play ended.
    concessions_checked: bool = False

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
    def last_of_phase(self) -> bool:
        return self.round_of_phase == turns.ROUNDS_A_PHASE

    @property
    def over(self) -> bool:
        """Whether play has ended, so that what is entered now is final."""
        return self.pad or self.played_out or bool(self.final)

    def after_turn(self) -> Self:
        marker = self.marker if self.delivered else None
        return replace(super().after_turn(), marker=marker, delivered=False, built=False)

    def with_record(self, record: Record) -> Self:
        state = super().with_record(record)
        if state.follows_turns and not self.follows_turns:
            # Turns went by unrecorded, so nothing of the last recorded one holds.
            return replace(state.after_turn(), marker=None)
        return state

    def kept_up(self, seat: int) -> bool:
        """Only a grid keeps a player's counts up during play."""
        return bool(self.final) or (super().kept_up(seat) and self.players[seat].on_grid)

    def grid_is_behind(self, seat: int) -> bool:
        """Whether the table has gone back to recording every turn, and this grid has not caught up yet."""
        return self.follows_turns and seat in self.stale and not self.over

    def knows_count(self, seat: int, count: Count) -> bool:
        player = self.players[seat]
        from_grid = bool(player.settlement.cards) and count not in player.counts and self.knows(seat, "grid")
        return from_grid or self.knows(seat, f"counts.{count}")

    def knows_points(self, seat: int, category: Entered) -> bool:
        """No grid keeps these up, so they are always asked for."""
        return bool(self.final) or (seat, f"points.{category}") in self.entered

    def has_delivery(self, seat: int) -> bool:
        return seat == self.active and self.delivered and not (self.questions or self.played_out)
