"""The base of commands and events about one player."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from referee.core.fields import Seat
from referee.core.play import Correction, Event, Play, at_seat, with_item
from referee.core.record import Counted
from referee.core.wording import Line
from referee.games.luna_capital.state import Player, State


class Entry(Correction):
    """Enters what lies before a player. It still works after the final score."""

    player: Seat


class PlayerEvent(Event):
    """A change to one player's Settlement or Special Sponsor tile."""

    # Building ends the moment in which a Special Sponsor tile can be used.
    builds: ClassVar[bool] = False
    seat: Seat

    @abstractmethod
    def changed(self, player: Player, state: State) -> Player: ...

    @abstractmethod
    def describe(self, name: str) -> Iterable[Line]: ...

    def apply(self, state: State) -> State:
        player = self.changed(at_seat(state.players, self.seat), state)
        built = state.built or (self.builds and state.has_delivery(self.seat))
        if player.settlement != state.players[self.seat].settlement:
            state = state.with_entered(self.seat, "grid")
        return replace(state, built=built, players=with_item(state.players, self.seat, player))

    def lines(self, state: State) -> Iterable[Line]:
        return self.describe(state.name(self.seat))


def keep_grid_up(play: Play[State], seat: int) -> None:
    """Notes that a grid matches the table again."""
    if play.state.grid_is_behind(seat):
        play.emit(Counted(seat=seat))
