"""Ending a turn, and whose is next."""

from typing import Literal

from referee.core.ending import AskFinalCounts, to_final_counts
from referee.core.fields import Seat, Serial
from referee.core.play import Command, Step, Steps, at_seat
from referee.core.turns import TurnEnded, check_turn, pass_turn
from referee.games.galileo.features.base import Play, Seated
from referee.games.galileo.features.catching_up import numbers_to_ask
from referee.games.galileo.features.interrogation import AskCellar
from referee.games.galileo.features.objectives import ProposeObjectives
from referee.games.galileo.features.tycho.moon_board import last_look
from referee.games.galileo.features.tycho.movement import TychoStarts
from referee.games.galileo.features.tycho.turn import TychoEnds, TychoInterrogated


class EndTurn(Command):
    """End the state's `turn`. `player` says whose it really was, if not the one the app expects."""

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
        his = [TychoStarts(), TychoInterrogated(), TychoEnds()] if state.tycho else ()
        return [*numbers_to_ask(state), *overdue, CleanUp(seat=seat), *his, PassTurn(seat=seat)]


class CleanUp(Step, Seated):
    """Asks for the interrogation if one is due, and then proposes objectives."""

    type: Literal["clean_up"] = "clean_up"

    def carry_out(self, play: Play) -> Steps:
        if not play.state.kept_up(self.seat):
            return []
        due = [AskCellar(seat=self.seat, due=True)] if play.state.players[self.seat].moved else []
        return [*due, ProposeObjectives(seat=self.seat)]


class PassTurn(Step, Seated):
    type: Literal["pass_turn"] = "pass_turn"

    def carry_out(self, play: Play) -> Steps:
        state = play.state
        new_round = pass_turn(play, self.seat, state.last_round)
        if not (new_round and 0 < state.last_round <= state.round) or state.waiting_for(AskFinalCounts):
            return []
        just_seen = state.tycho is not None and state.tycho.moon_seen[0] == state.turn
        return [*(() if just_seen else last_look(state)), *to_final_counts(play, due=False)]
