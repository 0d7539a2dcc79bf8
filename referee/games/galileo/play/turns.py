"""Ending a turn, and whose is next."""

from collections.abc import Mapping
from typing import Any

from referee.core.legacy import Play, at_seat, check_can_end_turn
from referee.games.galileo import events as e
from referee.games.galileo import steps as s
from referee.games.galileo.commands import EndTurn
from referee.games.galileo.state import State
from referee.games.galileo.steps import Steps


def end_turn(play: Play[State], command: EndTurn) -> Steps:
    state = play.state
    check_can_end_turn(state, command.turn)
    seat = state.active if command.player is None else at_seat(state.people, command.player)
    play.emit(e.TurnEnded(seat=seat))
    # Where End turn is seldom pressed, others may have an interrogation outstanding.
    overdue = [
        s.AskCellar(seat=other, due=True)
        for other in state.people
        if other != seat and state.players[other].moved
    ]
    tycho: Steps = [s.TychoStarts(), s.TychoInterrogated(), s.TychoEnds()] if state.tycho else []
    return [*overdue, s.CleanUp(seat=seat), *tycho, s.PassTurn(seat=seat)]


def whose_turn_ends(state: State, own_seat: int | None, last_command: Mapping[str, Any]) -> int:
    """End turn is optional, so who has just acted on their own phone means their own turn."""
    acted = last_command.get("player") == own_seat and last_command["type"] not in ("correct", "end_turn")
    return own_seat if acted and own_seat is not None and not state.tycho else state.active


def pass_turn(play: Play[State], seat: int) -> Steps:
    state = play.state
    following = (seat + 1) % len(state.people)
    new_round = following == state.first
    round_ = state.round + new_round
    play.emit(e.TurnBegan(seat=following, round=round_, last=new_round and round_ == state.last_round))
    over = new_round and 0 < state.last_round < round_
    return [s.AskFinalCounts()] if over and not state.waiting_for(s.AskFinalCounts) else []
