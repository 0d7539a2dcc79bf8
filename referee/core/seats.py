"""Seats and their names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.errors import BadInput
from referee.core.fields import Name, Seat
from referee.core.language import _
from referee.core.play import Correction, Event, Play, at_seat
from referee.core.state import S
from referee.core.wording import Line


@dataclass(frozen=True)
class Seated:
    """A seat as the shared pages see it. `rival` marks one that no person plays.

    `kept` is false while nobody keeps the score up, so that it is not shown as a fact.
    """

    name: str
    score: int
    rival: bool = False
    kept: bool = True


class Rename(Correction):
    """Gives the players new names, by seat and all at once, so that two can swap."""

    type: Literal["rename"]
    names: Annotated[tuple[Name, ...], Field(min_length=1, max_length=10, fail_fast=True)]

    def decide(self, play: Play[Any]) -> None:
        at_seat(play.state.people, len(self.names) - 1, "names")
        rename(play, dict(enumerate(self.names)))


def rename(play: Play[Any], names: Mapping[int, str | None], field: str = "names.{seat}") -> None:
    """Renames the seats that are given a new name. A refusal names the `field` of the one that is taken."""
    state = play.state
    new = {seat: name for seat, name in names.items() if name and name != state.players[seat].name}
    after = [new.get(seat, player.name) for seat, player in enumerate(state.players)]
    for seat, name in new.items():
        if after.count(name) > 1:
            raise BadInput(_("Another player has that name."), field=field.format(seat=seat))
    if new:
        play.emit(Renamed(names=new))


class Renamed(Event):
    type: Literal["renamed"] = "renamed"
    names: dict[Seat, Name]

    def apply(self, state: S) -> S:
        for seat, name in self.names.items():
            at_seat(state.players, seat)
            state = state.with_player(seat, name=name)
        if len({player.name for player in state.players}) < len(state.players):
            raise BadInput(_("Another player has that name."))
        return state

    def lines(self, state: S) -> Iterable[Line]:
        for seat, name in self.names.items():
            yield Line(_("Seat {number} is now called {name}", number=seat + 1, name=name), kind="note")
