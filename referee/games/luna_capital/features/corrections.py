"""A player's counts and points for the score, and whatever else of theirs is set right."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import Between, Model, Name, Points
from referee.core.language import _
from referee.core.play import Play
from referee.core.wording import Line, joined, labelled, number
from referee.games.luna_capital.features.players import Entry, PlayerEvent
from referee.games.luna_capital.rules.counting import Counts, FruitSets, fruits_in
from referee.games.luna_capital.rules.scoring import Entered
from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.state import Player, ScoredFrom, State
from referee.games.luna_capital.text import names


class Changes(Model):
    """Only what is given changes. Entering `counts` scores the player from counts."""

    name: Name | None = None
    sponsor_used: bool | None = None
    set_aside: Tile | None = None
    nothing_set_aside: bool = False
    scored_from: ScoredFrom | None = None
    counts: Counts = Field(default_factory=dict)
    points: dict[Entered, Points] = Field(default_factory=dict)
    tie_break: Annotated[int, Between(0, 99)] | None = None


class Correct(Entry, Changes):
    """`fruit_sets` is that many of each fruit. With `recount`, the counts start anew from the grid."""

    type: Literal["correct"]
    fruit_sets: FruitSets | None = None
    recount: bool = False

    def decide(self, play: Play[State]) -> None:
        player = play.state.players[self.player]
        changes = self.model_dump(exclude={"type", "player", "fruit_sets", "recount"})
        changes["counts"] |= fruits_in(self.fruit_sets)
        if (
            (player.scored_from, self.scored_from) == ("counts", "grid")
            and player.counts
            and not self.recount
        ):
            # The zeros too, or a tile that was only tried would be counted on the way back.
            changes["counts"] = player.counted() | changes["counts"]
        play.emit(Corrected(seat=self.player, to=Changes(**changes), counts_dropped=self.recount))


class Corrected(PlayerEvent):
    type: Literal["corrected"] = "corrected"
    to: Changes
    counts_dropped: bool = False

    def changed(self, player: Player, state: State) -> Player:
        to = self.to
        used = player.sponsor_used if to.sponsor_used is None else to.sponsor_used
        return replace(
            player,
            name=to.name or player.name,
            sponsor_used=used,
            tile_moved=player.tile_moved and used,
            set_aside=to.set_aside or (player.set_aside if used and not to.nothing_set_aside else None),
            scored_from=to.scored_from or ("counts" if to.counts else player.scored_from),
            counts=to.counts if self.counts_dropped else player.counts | to.counts,
            points=player.points | to.points,
            tie_break=player.tie_break if to.tie_break is None else to.tie_break,
        )

    def told(self, name: str) -> Iterable[Line]:
        if changes := joined(self._changes()):
            yield Line(labelled(name, changes), kind="note")

    def _changes(self) -> Iterable[object]:
        to = self.to
        if self.counts_dropped:
            yield _("Count from the grid")
        counts = {} if to.scored_from == "grid" else to.counts
        for what, value in (*counts.items(), *to.points.items()):
            yield f"{names.COUNTS[what]} {number(value)}"
        if to.tie_break is not None:
            yield f"{_('Tie-break')} {to.tie_break}"
        if to.name:
            yield _("New name")
        if to.sponsor_used is not None:
            yield labelled(names.KINDS["sponsor"], names.USED[to.sponsor_used])
        if to.set_aside or to.nothing_set_aside:
            yield names.set_aside(to.set_aside)
        if to.scored_from:
            yield names.SCORED_FROM[to.scored_from]
