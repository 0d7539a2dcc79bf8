"""Whose turn it is, and the trigger that makes a round the last."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from referee.core import record
from referee.core.ending import ScoreGame, to_final_counts
from referee.core.errors import BrokenRule
from referee.core.fields import Between, Seat, Serial
from referee.core.language import _
from referee.core.play import Command, Correction, Event, Play, Steps, at_seat
from referee.core.turns import TurnBegan, TurnEnded, check_turn, correct_turn, pass_turn
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies.features import Action
from referee.games.tiny_epic_galaxies.features.rogue.turn import take_turn
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER, ROGUE
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, Seats, State
from referee.games.tiny_epic_galaxies.text import names

NOBODY = -1


class EndTurn(Action):
    """Ends a turn. A Rogue that the app plays then takes its own: all of it, or `die_by_die`."""

    type: Literal["end_turn"]
    turn: Serial
    die_by_die: bool = False

    def decide(self, play: Play[State]) -> Steps:
        state = play.state
        if not state.follows_turns:
            raise BrokenRule(_("This table records no turns."), fix="record")
        check_turn(state, self.turn)
        if state.rogue:
            return take_turn(play, self.die_by_die)
        play.emit(TurnEnded(seat=state.active))
        if state.solo:
            play.emit(TurnBegan(seat=ROGUE if state.active == PLAYER else PLAYER))
        else:
            pass_turn(play, state.active)
        return to_final_counts(play) if state.last_turn else []


class SetRecord(record.SetRecord):
    """Switches how much is recorded. `active` says whose turn it is by now."""

    corrects: ClassVar[bool] = True
    active: Seat | None = None

    def catch_up(self, play: Play[State]) -> None:
        if play.state.record != play.before.record:
            correct_turn(play, active=self.active)
            if len(play.state.at_goal) == 1 and play.state.records_live:
                trigger_if_due(play)


class CorrectTable(Correction):
    """Says who began, whose turn it is, and who triggered the end (−1: nobody)."""

    type: Literal["correct_table"]
    first: Seat | None = None
    active: Seat | None = None
    ender: Annotated[int, Between(NOBODY, MOST_PLAYERS - 1)] | None = None

    def decide(self, play: Play[State]) -> None:
        state = play.state
        if state.solo and self.first not in (None, PLAYER):
            raise BrokenRule(_("In a solo game the player goes first."))
        correct_turn(play, self.first, self.active)
        if self.ender == NOBODY:
            play.emit(EndLifted())
        elif self.ender is not None:
            trigger(play, self.ender, late=not state.records_live)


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
        text = _("{name} has reached 21 VP", name=state.name(self.seat))
        yield Line(text, rule="solo" if state.solo else "end", kind="announce", icon="flag")
        if not (self.late or state.solo):
            why = _("Play on until everyone has had the same number of turns.")
            yield Line(
                names.last_turns(state, self.active, self.still_to_play), why, "end", "announce", icon="play"
            )


class EndLifted(Event):
    """With `in_doubt`, both have 21 VP by now, and who was first is asked."""

    type: Literal["end_lifted"] = "end_lifted"
    in_doubt: bool = False

    def apply(self, state: State) -> State:
        return replace(state, ender=None)

    def lines(self, state: State) -> Iterable[Line]:
        if not self.in_doubt:
            yield Line(_("Nobody has reached 21 VP after all"), kind="announce")


def check_in_play(play: Play[State], command: Command) -> None:
    if play.state.scoring and isinstance(command, Action):
        raise BrokenRule(_("Play has stopped for final scoring. The numbers can still be corrected."))


def watch_for_the_end(play: Play[State], command: Command) -> None:
    """Triggers the end at 21 VP. That stands whatever is played later; only a correction takes it back."""
    was = play.before
    crossed = set(was.at_goal) ^ set(play.state.at_goal)
    if command.corrects and play.state.ender in crossed and play.state.ender in was.at_goal:
        play.emit(EndLifted())
    elif was.solo and was.final and was.ender is not None and crossed - set(was.at_goal) - {was.ender}:
        play.emit(EndLifted(in_doubt=True))
    if not play.state.records_live:
        return
    if crossed:
        trigger_if_due(play)
    if play.state.solo_won and not was.solo_won:
        # The app has seen all of a game in which it plays the Rogue, so nothing is left to count.
        play.run([ScoreGame()] if was.rogue else to_final_counts(play))
