"""Turns, rounds and phases."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from referee.core.errors import BrokenRule, Stale
from referee.core.fields import Model, Seat, Serial
from referee.core.language import _, ngettext
from referee.core.play import Answered, Command, Event, Play, Question, at_seat
from referee.core.wording import Line, labelled
from referee.games.luna_capital.features.concessions import Entries, claim
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.turns import Delivery, Phase, Round, RoundOfPhase
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names


class TakeDelivery(Command):
    """By the player whose turn it is, unless `player` names another."""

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
            text = _("{name} pays a card from the hand", name=state.players[self.seat].name)
            yield Line(text, _("The marker stood on that Delivery, and stays there."), "turn", icon="card")
        else:
            why = _("If it stood there already, pay a card from the hand.") if self.paid is None else ""
            yield Line(_("Move the marker to Delivery {n}", n=self.delivery), why, "turn", icon="flag")
        if self.instead_of is not None:
            text = _("It was {name}’s turn", name=state.players[self.instead_of].name)
            yield Line(text, "", "turn_order", "warning")


class EndTurn(Command):
    type: Literal["end_turn"]
    turn: Serial

    def decide(self, play: Play[State]) -> None:
        state = play.state
        _check_turn(state, self.turn)
        if state.following != state.first:
            play.emit(TurnBegan(seat=state.following, round=state.round, new_round=False))
        elif state.round_of_phase < turns.ROUNDS_A_PHASE:
            play.emit(TurnBegan(seat=state.following, round=state.round + 1, new_round=True))
        else:
            _phase_ends(play)


class TurnBegan(Event):
    """`skipped` means that turns went by unrecorded since the last one."""

    type: Literal["turn_began"] = "turn_began"
    seat: Seat
    round: Round
    new_round: bool
    skipped: bool = False

    def apply(self, state: State) -> State:
        at_seat(state.players, self.seat)
        marker = state.marker if state.delivered and not self.skipped else None
        state = replace(state, turn=state.turn + 1, marker=marker, delivered=False, built=False)
        return replace(state, active=self.seat, round=self.round)

    def lines(self, state: State) -> Iterable[Line]:
        if self.new_round:
            text = ngettext(
                "Each Delivery now holds {n} tile of phase {phase}",
                "Each Delivery now holds {n} tiles of phase {phase}",
                turns.delivery_tiles(self.round),
                phase=turns.phase_of(self.round),
            )
            yield Line(text, rule="turn", icon="luna-other")


class EndPhase(Command):
    """Go straight to the Concessions, for a table that does not record each turn."""

    type: Literal["end_phase"]
    phase: Phase

    def decide(self, play: Play[State]) -> None:
        _check_turn(play.state, None)
        if self.phase != play.state.phase:
            raise Stale(_("The game is in phase {phase}.", phase=play.state.phase), fix="table")
        _phase_ends(play)


class CheckConcessions(Question):
    """Who meets the open Concessions at a phase's end? Slots 0 and 1 are short-term, and 2 is long-term."""

    type: Literal["check_concessions"] = "check_concessions"
    phase: Phase

    class Answer(Model):
        concessions: Entries | None = None

    def answered(self, play: Play[State], answer: Answer) -> None:
        claim(play, answer.concessions or ())
        _after_phase(play, self.phase)


def _phase_ends(play: Play[State]) -> None:
    if all(concession.claimed_by for concession in play.state.concessions):
        _after_phase(play, play.state.phase)
    else:
        play.run([CheckConcessions(phase=play.state.phase)])


def _after_phase(play: Play[State], phase: Phase) -> None:
    state, last = play.state, turns.round_at(phase, turns.ROUNDS_A_PHASE)
    if last == turns.ROUNDS:
        play.emit(PlayedOut())
    else:
        skipped = state.round != last or state.following != state.first
        play.emit(TurnBegan(seat=state.first, round=last + 1, new_round=True, skipped=skipped))


class PlayedOut(Event):
    """With `skipped`, the round stays as it was, in case the game is not over after all."""

    type: Literal["played_out"] = "played_out"
    skipped: bool = False

    def apply(self, state: State) -> State:
        return replace(state, played_out=True, round=state.round if self.skipped else turns.ROUNDS)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The last phase is over"), "", "scoring", "note")


class CorrectTable(Command):
    """Only what is given changes. `round` counts within the phase."""

    type: Literal["correct_table"]
    phase: Phase | None = None
    round: RoundOfPhase | None = None
    active: Seat | None = None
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
            withdraw_questions(play)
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
        )

    def lines(self, state: State) -> Iterable[Line]:
        if state.record == "all":
            turn = _("{name}’s turn", name=state.players[self.active].name)
            yield Line(labelled(names.when(self.round), turn), kind="note")


def withdraw_questions(play: Play[State]) -> None:
    play.emit(*(Answered(id=asked.id) for asked in play.state.questions))


def check_no_question(state: State) -> None:
    if state.questions:
        raise BrokenRule(_("The phase has ended. Check its Concessions first."))


def _check_turn(state: State, turn: int | None) -> None:
    if state.record == "little":
        raise BrokenRule(_("This table records no turns."), fix="record")
    if turn is not None and (turn != state.turn or state.questions or state.played_out):
        raise Stale(_("That turn has been ended already."))
    check_no_question(state)
    if state.played_out:
        raise BrokenRule(_("All twelve rounds have been played. Score the game."), fix="table")
