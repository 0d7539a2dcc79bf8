"""Turns, rounds and phases."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from referee.core import record
from referee.core import turns as core
from referee.core.ending import CountingBegan
from referee.core.errors import BrokenRule, Stale
from referee.core.fields import Model, Seat, Serial
from referee.core.language import _
from referee.core.play import Command, Event, Play, Question, at_seat
from referee.core.wording import Line, labelled
from referee.games.luna_capital.features.concessions import Entries, claim
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.turns import Delivery, Phase, Round, RoundOfPhase
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names


class TakeDelivery(Command):
    """The player whose turn it is takes a Delivery, unless `player` names another."""

    type: Literal["take_delivery"]
    delivery: Delivery
    player: Seat | None = None
    turn: Serial | None = None

    def decide(self, play: Play[State]) -> None:
        state = play.state
        _check_turn(state, self.turn)
        if state.delivered:
            raise BrokenRule(_("This turn’s Delivery is taken already. End the turn first."), fix="table")
        seat = state.active if self.player is None else self.player
        paid = None if state.marker is None else self.delivery == state.marker
        instead_of = None if seat == state.active else state.active
        play.emit(DeliveryTaken(seat=seat, delivery=self.delivery, paid=paid, instead_of=instead_of))


class DeliveryTaken(Event):
    """`paid` is None where the app had lost sight of the marker."""

    type: Literal["delivery_taken"] = "delivery_taken"
    seat: Seat
    delivery: Delivery
    paid: bool | None
    instead_of: Seat | None = None

    def apply(self, state: State) -> State:
        at_seat(state.players, max(self.seat, self.instead_of or 0))
        return replace(state, active=self.seat, marker=self.delivery, delivered=True, built=False)

    def lines(self, state: State) -> Iterable[Line]:
        if self.paid:
            text = _("Pay a card from your hand, and take Delivery {n}", n=self.delivery)
            yield Line(text, _("The Last Delivery marker stood on that Delivery."), "turn", icon="card")
        else:
            text = _("Take Delivery {n}, and move the marker there", n=self.delivery)
            yield Line(text, rule="turn", icon="flag")
        if self.paid is None:
            yield Line(_("If it stood there already, pay a card from your hand"), rule="turn", icon="card")
        if self.instead_of is not None:
            text = _("It was {name}’s turn", name=state.name(self.instead_of))
            yield Line(text, "", "turn_order", "warning")


class EndTurn(Command):
    type: Literal["end_turn"]
    turn: Serial

    def decide(self, play: Play[State]) -> None:
        state = play.state
        _check_turn(state, self.turn)
        if state.following == state.first:
            _round_ends(play)
        else:
            play.emit(TurnBegan(seat=state.following, round=state.round))


class EndRound(Command):
    """Ends that round, counted from 1 to 12, however much the table records."""

    type: Literal["end_round"]
    round: Round

    def decide(self, play: Play[State]) -> None:
        if self.round != play.state.round or play.state.questions or play.state.played_out:
            raise Stale(_("That round has been ended already."))
        _round_ends(play)


class TurnBegan(core.TurnBegan):
    """It also ends the turn before. `skipped` means that turns went by unrecorded since that one."""

    round: Round
    new_round: bool = False
    skipped: bool = False

    def apply(self, state: Any) -> Any:
        state = super().apply(state.after_turn())
        return replace(state, marker=None) if self.skipped else state

    def lines(self, state: Any) -> Iterable[Line]:
        if self.new_round:
            return [Line(names.fill_deliveries(self.round), rule="turn", icon="luna-other")]
        return super().lines(state)


class EndPhase(Command):
    """Skips the phase's remaining turns, and goes to its Concessions."""

    type: Literal["end_phase"]
    phase: Phase

    def decide(self, play: Play[State]) -> None:
        _check_turn(play.state, None)
        if self.phase != play.state.phase:
            raise Stale(_("The game is in phase {phase}.", phase=play.state.phase), fix="table")
        _phase_ends(play)


class EndPlay(Command):
    """Skips whatever is left of the game: every phone goes to the score pad."""

    type: Literal["end_play"]

    def decide(self, play: Play[State]) -> None:
        if play.state.played_out:
            raise Stale(_("All twelve rounds have been played. Score the game."))
        play.withdraw_questions()
        play.emit(CountingBegan(), PlayedOut(skipped=True))


class CheckConcessions(Question):
    """Who meets the open Concessions at a phase's end? Slots 0 and 1 are short-term, and 2 is long-term."""

    type: Literal["check_concessions"] = "check_concessions"
    phase: Phase

    class Answer(Model):
        concessions: Entries | None = None

    def answered(self, play: Play[State], answer: Answer) -> None:
        claim(play, answer.concessions or ())
        _after_phase(play, self.phase)


def _round_ends(play: Play[State]) -> None:
    if play.state.last_of_phase:
        _phase_ends(play)
    else:
        _begin_round(play, play.state.round + 1)


def _phase_ends(play: Play[State]) -> None:
    if all(concession.claimed_by for concession in play.state.concessions):
        _after_phase(play, play.state.phase)
    else:
        play.run([CheckConcessions(phase=play.state.phase)])


def _after_phase(play: Play[State], phase: Phase) -> None:
    last = turns.round_at(phase, turns.ROUNDS_A_PHASE)
    if last == turns.ROUNDS:
        play.emit(CountingBegan(), PlayedOut())
    else:
        _begin_round(play, last + 1)


def _begin_round(play: Play[State], round: int) -> None:
    state = play.state
    skipped = (state.round + 1, state.following) != (round, state.first)
    play.emit(TurnBegan(seat=state.first, round=round, new_round=True, skipped=skipped))


class PlayedOut(Event):
    """With `skipped`, the round stays as it was, in case the game is not over after all."""

    type: Literal["played_out"] = "played_out"
    skipped: bool = False

    def apply(self, state: State) -> State:
        round = state.round if self.skipped else turns.ROUNDS
        return replace(state, played_out=True, round=round, concessions_checked=not self.skipped)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The last phase is over"), "", "scoring", "note")


class WhichTurn(Model):
    phase: Phase | None = None
    round: RoundOfPhase | None = None
    active: Seat | None = None


class SetRecord(record.SetRecord, WhichTurn):
    """A table that begins to record `all` may say where the game stands. `round` counts within the phase."""

    def catch_up(self, play: Play[State]) -> None:
        given = self.model_dump(include=set(WhichTurn.model_fields), exclude_none=True)
        if given and play.state.follows_turns:
            CorrectTable(type="correct_table", **given).decide(play)


class CorrectTable(Command, WhichTurn):
    """Only what is given changes. `round` counts within the phase."""

    type: Literal["correct_table"]
    first: Seat | None = None
    marker: Delivery | None = None
    delivered: bool | None = None

    def decide(self, play: Play[State]) -> None:
        state = play.state
        round = turns.round_at(self.phase or state.phase, self.round or state.round_of_phase)
        first = state.first if self.first is None else self.first
        # Before a round's first move, whoever begins is also the one to play.
        untouched = state.active == state.first and not state.delivered
        active = self.active if self.active is not None else first if untouched else state.active
        same_turn = (round, active) == (state.round, state.active)
        if not same_turn:
            play.withdraw_questions()
        marker = self.marker or state.marker
        delivered = state.delivered and same_turn if self.delivered is None else self.delivered
        play.emit(TableCorrected(round=round, active=active, first=first, marker=marker, delivered=delivered))


class TableCorrected(Event):
    type: Literal["table_corrected"] = "table_corrected"
    round: Round
    active: Seat
    first: Seat
    marker: Delivery | None
    delivered: bool

    def apply(self, state: State) -> State:
        at_seat(state.players, self.active, "active")
        at_seat(state.players, self.first, "first")
        same_turn = (self.round, self.active) == (state.round, state.active)
        return replace(
            state,
            **self.model_dump(exclude={"type"}),
            turn=state.turn if same_turn else state.turn + 1,
            built=state.built and same_turn and self.delivered,
            played_out=False,
            on_the_last_pad=state.entered if state.played_out else state.on_the_last_pad,
        )

    def lines(self, state: State) -> Iterable[Line]:
        turn = _("{name}’s turn", name=state.name(self.active)) if state.follows_turns else ""
        yield Line(labelled(names.when(self.round), turn), kind="note")


def _check_turn(state: State, turn: int | None) -> None:
    if not state.follows_turns:
        raise BrokenRule(_("This table records no turns."), fix="record")
    # The last turn of a phase keeps its number until the next phase begins.
    if turn is not None and (state.questions or state.played_out):
        raise Stale(_("That turn has been ended already."))
    core.check_turn(state, turn)
    if state.played_out:
        raise BrokenRule(_("All twelve rounds have been played. Score the game."), fix="table")
