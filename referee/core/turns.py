"""Turns and rounds. A game's own `end_turn` command says what else happens when a turn ends."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from referee.core.errors import BrokenRule, Stale
from referee.core.fields import Seat, Serial
from referee.core.language import _
from referee.core.play import Event, Play, at_seat
from referee.core.state import GameState, S
from referee.core.wording import Line


def check_turn(state: GameState, turn: int | None) -> None:
    """Refuses a command that was made in an earlier turn, or while a question is open."""
    if turn not in (None, state.turn):
        raise Stale(_("That turn has been ended already."))
    if state.questions:
        raise BrokenRule(_("A question is still open. Answer it, and then end the turn."))


class TurnEnded(Event):
    type: Literal["turn_ended"] = "turn_ended"
    seat: Seat

    def apply(self, state: S) -> S:
        at_seat(state.players, self.seat)
        return state.after_turn()

    def lines(self, state: S) -> Iterable[Line]:
        return ()


class TurnBegan(Event):
    """`last` marks the first turn of the last round. Without a `round`, it stays the same."""

    type: Literal["turn_began"] = "turn_began"
    seat: Seat
    round: Serial | None = None
    last: bool = False

    def apply(self, state: S) -> S:
        at_seat(state.players, self.seat)
        return replace(state, active=self.seat, round=self.round or state.round)

    def lines(self, state: S) -> Iterable[Line]:
        if self.last:
            yield Line(_("The last round begins"), kind="announce", icon="flag")
        elif len(state.people) > 1 and not (state.final or state.final_counts):
            yield Line(_("It is {name}’s turn", name=state.name(self.seat)), icon="play")


def pass_turn(play: Play[Any], seat: int, last_round: int = 0) -> bool:
    """Begins the turn of the person after `seat`. Returns whether that began a new round."""
    state = play.state
    following = (seat + 1) % len(state.people)
    new_round = following == state.first
    number = state.round + 1 if new_round else state.round
    play.emit(TurnBegan(seat=following, round=number, last=new_round and number == last_round))
    return bool(new_round)


class TurnCorrected(Event):
    type: Literal["turn_corrected"] = "turn_corrected"
    first: Seat
    active: Seat

    def apply(self, state: S) -> S:
        at_seat(state.players, max(self.first, self.active))
        return replace(state, first=self.first, active=self.active)

    def lines(self, state: S) -> Iterable[Line]:
        name, first = state.name(self.active), state.name(self.first)
        yield Line(_("It is {name}’s turn, and {first} began", name=name, first=first), kind="note")


def correct_turn(play: Play[Any], first: int | None = None, active: int | None = None) -> None:
    """Says who began and whose turn it is. Before any turn has ended, whoever begins is also to play."""
    state = play.state
    first = state.first if first is None else first
    if active is None:
        active = first if state.turn == 1 and state.active == state.first else state.active
    if (first, active) != (state.first, state.active):
        play.emit(TurnCorrected(first=first, active=active))
