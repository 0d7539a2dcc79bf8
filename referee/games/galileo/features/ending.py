"""What is due at the end of a turn and of the game, and the tie-break."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.fields import Model, Seat
from referee.core.play import Question, Step, Steps, YesNo, at_seat
from referee.core.ranking import tied_seats
from referee.games.galileo.box import multipliers
from referee.games.galileo.features.base import Play, Seated
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.interrogation import AskCellar
from referee.games.galileo.features.objectives import ProposeObjectives
from referee.games.galileo.rules.final_score import FinalScore, final_score
from referee.games.galileo.rules.position import Pips, Quadrants
from referee.games.galileo.state import State


def scores_now(state: State, box: Box) -> tuple[FinalScore, ...]:
    return tuple(final_score(player, state.subjects, multipliers(box)) for player in state.players)


def tied_people(state: State, box: Box) -> list[int]:
    totals = [score.total for score in scores_now(state, box)]
    return [seat for seat in tied_seats(totals) if not state.is_tycho(seat)]


class CleanUp(Step, Seated):
    """Asks for the interrogation if one is due, and then proposes objectives."""

    type: Literal["clean_up"] = "clean_up"

    def carry_out(self, play: Play) -> Steps:
        if not play.state.kept_up(self.seat):
            return []
        due = [AskCellar(seat=self.seat, due=True)] if play.state.players[self.seat].moved else []
        return [*due, ProposeObjectives(seat=self.seat)]


class SeatDice(Model):
    player: Seat
    pips: Pips = 0
    quadrants: Quadrants = 0


class AskTieBreak(Question):
    """Asks the tied players for their pips and Quadrants. One who is left out keeps what the app has."""

    type: Literal["ask_tie_break"] = "ask_tie_break"

    class Answer(YesNo):
        tie_breaks: Annotated[tuple[SeatDice, ...], Field(max_length=4)] = ()

    def answered(self, play: Play, answer: Answer) -> None:
        said = {at_seat(play.state.people, each.player): each for each in answer.tie_breaks}
        for seat in _tied(play):
            player = play.state.players[seat]
            if seat in said or not player.dice_counted:
                held = said.get(seat, player)
                correct_counts(play, seat, Counts(pips=held.pips, quadrants=held.quadrants))

    def overtaken(self, play: Play) -> Steps | None:
        return None if _tied(play) else []


def _tied(play: Play) -> list[int]:
    return tied_people(play.state, play.game.scoring.values(play.state, play.box))
