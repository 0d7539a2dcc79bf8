"""Ending a turn, and whose is next."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from referee.core.fields import Seat, Serial
from referee.core.language import _
from referee.core.play import Command, Event, Step, Steps, at_seat
from referee.core.turns import check_turn
from referee.core.wording import Line
from referee.games.galileo.features.base import Lines, Play, Seated
from referee.games.galileo.features.deck import Round
from referee.games.galileo.features.ending import AskFinalCounts, CleanUp
from referee.games.galileo.features.interrogation import AskCellar
from referee.games.galileo.features.tycho.moon_board import last_look
from referee.games.galileo.features.tycho.turn import his_turn
from referee.games.galileo.state import State


class EndTurn(Command):
    """`turn` is the state's. `player` says whose turn it really was, if not the one the app expects."""

    type: Literal["end_turn"]
    turn: Serial
    player: Seat | None = None

    def decide(self, play: Play) -> Steps:
        state = play.state
        check_turn(state, self.turn)
        seat = state.active if self.player is None else at_seat(state.people, self.player)
        play.emit(TurnEnded(seat=seat))
        # Where End turn is seldom pressed, others may have an interrogation outstanding.
        others = [other for other in state.people if other != seat and state.players[other].moved]
        overdue = [AskCellar(seat=other, due=True) for other in others]
        return [*overdue, CleanUp(seat=seat), *(his_turn() if state.tycho else ()), PassTurn(seat=seat)]


def whose_turn_ends(state: State, own_seat: int | None, last_command: Mapping[str, Any]) -> int:
    """End turn is optional, so who has just acted on their own phone means their own turn."""
    acted = last_command.get("player") == own_seat and last_command["type"] not in ("correct", "end_turn")
    return own_seat if acted and own_seat is not None and not state.tycho else state.active


class TurnEnded(Event, Seated):
    type: Literal["turn_ended"] = "turn_ended"

    def apply(self, state: State) -> State:
        return replace(state, turn=state.turn + 1, warned=False)

    def lines(self, state: State) -> Lines:
        yield from ()


class PassTurn(Step, Seated):
    type: Literal["pass_turn"] = "pass_turn"

    def carry_out(self, play: Play) -> Steps:
        state = play.state
        following = (self.seat + 1) % len(state.people)
        new_round = following == state.first
        round_ = state.round + new_round
        play.emit(TurnBegan(seat=following, round=round_, last=new_round and round_ == state.last_round))
        over = new_round and 0 < state.last_round < round_
        if not over or state.waiting_for(AskFinalCounts):
            return []
        just_seen = state.tycho is not None and state.tycho.moon_seen[0] == state.turn
        return [*(() if just_seen else last_look(state)), AskFinalCounts()]


class TurnBegan(Event, Seated):
    """`last` marks the first turn of the last round."""

    type: Literal["turn_began"] = "turn_began"
    round: Round
    last: bool = False

    def apply(self, state: State) -> State:
        return replace(state, active=self.seat, round=self.round)

    def lines(self, state: State) -> Lines:
        if self.last:
            yield Line(_("The last round begins"), rule="end", kind="announce", icon="flag")
        elif not state.tycho:
            yield Line(_("{name} to play", name=state.name(self.seat)), icon="play")
