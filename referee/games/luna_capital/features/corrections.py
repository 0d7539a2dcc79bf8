"""A player's counts and points for the score, and corrections to their Special Sponsor tile."""

from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core import record
from referee.core.fields import Between, Model, Name, Points
from referee.core.play import Play
from referee.core.seats import rename
from referee.games.luna_capital.features.base import Entry, keep_grid_up
from referee.games.luna_capital.rules.counting import Counts, FruitSets, fruits_in
from referee.games.luna_capital.rules.final_score import Entered
from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.state import ScoredFrom, State
from referee.games.luna_capital.text import names


class Changes(Model):
    """Only what is given changes. Entering `counts` scores the player from counts."""

    sponsor_used: bool | None = None
    set_aside: Tile | None = None
    nothing_set_aside: bool | None = None
    scored_from: ScoredFrom | None = None
    counts: Counts = Field(default_factory=dict)
    points: dict[Entered, Points] = Field(default_factory=dict)
    tie_break: Annotated[int, Between(0, 99)] | None = None


class Correct(Entry, Changes):
    """`fruit_sets` is that many of each fruit. With `recount`, the counts start anew from the grid."""

    type: Literal["correct"]
    name: Name | None = None
    fruit_sets: FruitSets | None = None
    recount: bool = False

    def decide(self, play: Play[State]) -> None:
        seat, player = self.player, play.state.players[self.player]
        rename(play, {seat: self.name}, "name")
        given = self.model_dump(include=set(Changes.model_fields))
        given["counts"] |= fruits_in(self.fruit_sets)
        given["nothing_set_aside"] = self.nothing_set_aside or None
        to = Changes(**given)
        was = Changes(
            counts={name: count for name, count in player.counts.items() if name in to.counts},
            points={name: points for name, points in player.points.items() if name in to.points},
        )
        if to != Changes() or self.recount:
            play.emit(Corrected(seat=seat, was=was, to=to, counts_dropped=self.recount))
        if self.scored_from == "grid":
            keep_grid_up(play, seat)


class Corrected(record.Corrected):
    type: Literal["corrected"] = "corrected"
    was: Changes
    to: Changes
    counts_dropped: bool = False

    def change(self, state: State) -> State:
        to, player = self.to, state.players[self.seat]
        counts = player.counts
        if self.counts_dropped:
            counts = {}
        elif counts and (player.scored_from, to.scored_from) == ("counts", "grid"):
            # The zeros too, or a tile that was only tried on the grid would be counted on the way back.
            counts = player.counted()
        if self.counts_dropped or to.scored_from == "grid" or state.kept_up(self.seat):
            state = state.with_entered(self.seat, "grid")
        used = player.sponsor_used if to.sponsor_used is None else to.sponsor_used
        return state.with_player(
            self.seat,
            sponsor_used=used,
            tile_moved=player.tile_moved and used,
            set_aside=to.set_aside or (player.set_aside if used and not to.nothing_set_aside else None),
            scored_from=to.scored_from or ("counts" if to.counts else player.scored_from),
            counts=counts | to.counts,
            points=player.points | to.points,
            tie_break=player.tie_break if to.tie_break is None else to.tie_break,
        )

    def label(self, number: str, state: State) -> object:
        return names.NUMBERS[number.rpartition(".")[2]]

    def shown(self, number: str, value: Any) -> object:
        match number:
            case "sponsor_used":
                return names.USED[value]
            case "set_aside":
                return names.tile(value)
            case "nothing_set_aside":
                return names.NO_TILE
            case "scored_from":
                return names.SCORED_FROM[value]
        return value
