"""Whose turn it is, and the trigger that makes a round the last."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from referee.core.errors import BrokenRule
from referee.core.fields import Between, Seat
from referee.core.language import _
from referee.core.play import Event, Play, at_seat
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.features import Correction
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, Seats, State

NOBODY = -1


class TurnEnded(Event):
    type: Literal["turn_ended"] = "turn_ended"
    seat: Seat
    next: Seat
    last: bool = False

    def apply(self, state: State) -> State:
        state = state.with_rogue(playing=False) if state.rogue and self.seat != PLAYER else state
        return replace(state, turn=state.turn + 1, active=self.next, played_out=self.last)

    def lines(self, state: State) -> Iterable[Line]:
        return ()


class CorrectTable(Correction):
    """Who began, whose turn it is, and who triggered the end (−1: nobody)."""

    type: Literal["correct_table"]
    first: Seat | None = None
    active: Seat | None = None
    ender: Annotated[int, Between(NOBODY, MOST_PLAYERS - 1)] | None = None

    def decide(self, play: Play[State]) -> None:
        state = play.state
        first = state.first if self.first is None else self.first
        if state.solo and first != PLAYER:
            raise BrokenRule(_("In a solo game the player goes first."))
        # Before anyone has ended a turn, whoever begins is also to play.
        untouched = state.turn == 1 and state.active == state.first
        active = (first if untouched else state.active) if self.active is None else self.active
        if (first, active) != (state.first, state.active):
            play.emit(TurnCorrected(first=first, active=active))
        if self.ender == NOBODY:
            play.emit(EndLifted())
        elif self.ender is not None:
            trigger(play, self.ender, late=not state.watching)


class TurnCorrected(Event):
    type: Literal["turn_corrected"] = "turn_corrected"
    first: Seat
    active: Seat

    def apply(self, state: State) -> State:
        return replace(state, first=self.first, active=self.active, played_out=False)

    def lines(self, state: State) -> Iterable[Line]:
        first, active = names.seat(state, self.first), names.seat(state, self.active)
        yield Line(_("{name} is to play, and {first} began", name=active, first=first), kind="note")


def trigger(play: Play[State], seat: int, late: bool = False) -> None:
    state = play.state
    at_seat(state.players, seat, "ender")
    play.emit(EndTriggered(seat=seat, active=state.active, still_to_play=state.still_to_play, late=late))


def trigger_if_due(play: Play[State]) -> None:
    if play.state.ender is None and play.state.at_goal:
        trigger(play, play.state.at_goal[0])


class EndTriggered(Event):
    """`late` means that it was told only at final scoring."""

    type: Literal["end_triggered"] = "end_triggered"
    seat: Seat
    active: Seat
    still_to_play: Seats
    late: bool = False

    def apply(self, state: State) -> State:
        for seat in self.still_to_play:
            at_seat(state.players, seat, "still_to_play")
        return replace(state, ender=self.seat)

    def lines(self, state: State) -> Iterable[Line]:
        text = _("{name} triggers the end", name=names.seat(state, self.seat))
        yield Line(text, rule="solo" if state.solo else "end", kind="announce")
        if not (self.late or state.solo):
            why = _("Play goes on until all have had as many turns.")
            yield Line(names.last_turns(state, self.active, self.still_to_play), why, "end", "announce")


class EndLifted(Event):
    type: Literal["end_lifted"] = "end_lifted"

    def apply(self, state: State) -> State:
        return replace(state, ender=None)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The end is not triggered"), kind="announce")
