"""Turns, rounds and phases."""

from referee.core.errors import BrokenRule, Stale
from referee.core.legacy import Play, at_seat
from referee.games.luna_capital import events as e
from referee.games.luna_capital.commands import CorrectTable, TakeDelivery
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.state import CheckConcessions, PhaseEnded, State


def take_delivery(play: Play[State], command: TakeDelivery) -> None:
    state = play.state
    _check_turn(state, command.turn)
    seat = state.active if command.player is None else command.player
    at_seat(state.players, seat)
    if state.delivered:
        name = state.players[state.active].name
        raise BrokenRule(f"{name} has taken a Delivery this turn already. End the turn first.", fix="table")
    play.emit(
        e.DeliveryTaken(
            seat=seat,
            delivery=command.delivery,
            paid=None if state.marker is None else command.delivery == state.marker,
            instead_of=None if seat == state.active else state.active,
        )
    )


def end_turn(play: Play[State], turn: int) -> None:
    state = play.state
    _check_turn(state, turn)
    following = (state.active + 1) % len(state.players)
    if following != state.first:
        play.emit(e.TurnBegan(seat=following, round=state.round, new_round=False))
    elif state.round_of_phase < turns.ROUNDS_A_PHASE:
        play.emit(e.TurnBegan(seat=following, round=state.round + 1, new_round=True))
    else:
        _phase_ends(play)


def end_phase(play: Play[State], phase: turns.Phase) -> None:
    _check_turn(play.state, None)
    if phase != play.state.phase:
        raise Stale(f"The game is in phase {play.state.phase}, not {phase}.", fix="table")
    _phase_ends(play)


def _phase_ends(play: Play[State]) -> None:
    state = play.state
    if all(concession.claimed_by for concession in state.concessions):
        after_phase(play, state.phase)
    else:
        play.emit(PhaseEnded(id=state.asked + 1, steps=(CheckConcessions(phase=state.phase),)))


def after_phase(play: Play[State], phase: turns.Phase) -> None:
    state, last = play.state, turns.round_at(phase, turns.ROUNDS_A_PHASE)
    if last == turns.ROUNDS:
        play.emit(e.PlayedOut())
    else:
        skipped = state.round != last or (state.active + 1) % len(state.players) != state.first
        play.emit(e.TurnBegan(seat=state.first, round=last + 1, new_round=True, skipped=skipped))


def correct_table(play: Play[State], command: CorrectTable) -> None:
    state = play.state
    round = turns.round_at(command.phase or state.phase, command.round or state.round_of_phase)
    first = state.first if command.first is None else command.first
    # Before a round's first move, whoever begins is also the one to play.
    untouched = state.active == state.first and not state.delivered
    active = command.active if command.active is not None else first if untouched else state.active
    same_turn = (round, active) == (state.round, state.active)
    if not same_turn:
        for asked in state.questions:
            play.close(asked.id)
    play.emit(
        e.TableCorrected(
            round=round,
            active=active,
            first=first,
            marker=command.marker or state.marker,
            delivered=state.delivered and same_turn if command.delivered is None else command.delivered,
        )
    )


def check_no_question(state: State) -> None:
    if state.questions:
        raise BrokenRule(f"Phase {state.phase} has ended. Check its Concessions first.")


def _check_turn(state: State, turn: int | None) -> None:
    if turn is not None and (turn != state.turn or state.questions or state.played_out):
        raise Stale("That turn has ended already.")
    check_no_question(state)
    if state.played_out:
        raise BrokenRule("All twelve rounds have been played. Score the game.", fix="table")
