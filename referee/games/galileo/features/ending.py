"""Ending the game: the last clean-up, the final counts, the tie-break if there is a tie, and the score."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, Stale
from referee.core.fields import Model, Seat
from referee.core.language import _
from referee.core.play import Command, Event, Question, Step, Steps, at_seat
from referee.core.ranking import tied_seats
from referee.core.wording import Line, joined, number
from referee.games.galileo.box import multipliers
from referee.games.galileo.features.base import Lines, Play, Seated, YesNo, asking
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.interrogation import AskCellar
from referee.games.galileo.features.objectives import ProposeObjectives
from referee.games.galileo.features.tycho.moon_board import last_look
from referee.games.galileo.rules.final_score import FinalScore, final_score
from referee.games.galileo.rules.position import Pips, Quadrants
from referee.games.galileo.state import State


def scores_now(state: State, box: Box) -> tuple[FinalScore, ...]:
    return tuple(final_score(player, state.subjects, multipliers(box)) for player in state.players)


def tied_people(state: State, box: Box) -> list[int]:
    totals = [score.total for score in scores_now(state, box)]
    return [seat for seat in tied_seats(totals) if not state.is_tycho(seat)]


def score_again(play: Play, command: Command) -> None:
    """The final score follows every correction."""
    if play.before.final:
        play.run([ScoreGame()])


class CleanUp(Step, Seated):
    """The interrogation if one is due, and then the objectives."""

    type: Literal["clean_up"] = "clean_up"

    def carry_out(self, play: Play) -> Steps:
        if play.state.record == "little":
            return []
        due = [AskCellar(seat=self.seat, due=True)] if play.state.players[self.seat].moved else []
        return [*due, ProposeObjectives(seat=self.seat)]


class Finish(Command):
    """Asks to confirm the final counts first, unless `confirmed`."""

    type: Literal["finish"]
    confirmed: bool = False

    def decide(self, play: Play) -> Steps:
        state = play.state
        if self.confirmed and (asked := asking(state, lambda each: isinstance(each, AskFinalCounts))):
            return play.answer(asked, AskFinalCounts.Answer())
        if state.waiting_for(AskFinalCounts, AskTieBreak):
            raise Stale(_("Final scoring has begun already."))
        if self.confirmed:
            return _counts_confirmed(state)
        return [*(CleanUp(seat=seat) for seat in state.people), *last_look(state), AskFinalCounts()]


class AskFinalCounts(Question):
    final_counts: ClassVar[bool] = True
    type: Literal["ask_final_counts"] = "ask_final_counts"

    class Answer(YesNo):
        pass

    def answered(self, play: Play, answer: Answer) -> Steps:
        return [] if answer.choice == "no" else _counts_confirmed(play.state)


def _counts_confirmed(state: State) -> Steps:
    if state.questions:
        raise BrokenRule(_("A question is still open. Answer it, and then score the game."))
    return [ScoreGame()]


class ScoreGame(Step):
    type: Literal["score_game"] = "score_game"

    def carry_out(self, play: Play) -> Steps:
        state = play.state
        if any(not state.players[seat].dice_counted for seat in tied_people(state, play.box)):
            return [] if state.waiting_for(AskTieBreak) else [AskTieBreak(), ScoreGame()]
        if (scores := scores_now(state, play.box)) != state.final:
            play.emit(Finished(scores=scores))
        return []


class SeatDice(Model):
    player: Seat
    pips: Pips = 0
    quadrants: Quadrants = 0


class AskTieBreak(Question):
    """A tied player who is left out keeps what the app has, which at first is nothing."""

    type: Literal["ask_tie_break"] = "ask_tie_break"

    class Answer(YesNo):
        tie_breaks: Annotated[tuple[SeatDice, ...], Field(max_length=4)] = ()

    def answered(self, play: Play, answer: Answer) -> None:
        said = {at_seat(play.state.people, each.player): each for each in answer.tie_breaks}
        for seat in tied_people(play.state, play.box):
            player = play.state.players[seat]
            if seat in said or not player.dice_counted:
                held = said.get(seat, player)
                correct_counts(play, seat, Counts(pips=held.pips, quadrants=held.quadrants))

    def overtaken(self, play: Play) -> Steps | None:
        return None if tied_people(play.state, play.box) else []


class Finished(Event):
    type: Literal["finished"] = "finished"
    scores: Annotated[tuple[FinalScore, ...], Field(max_length=4)]

    def apply(self, state: State) -> State:
        if len(self.scores) != len(state.players):
            raise BadInput(_("The final score needs one entry for each player."))
        return replace(state, final=self.scores)

    def lines(self, state: State) -> Lines:
        totals = joined(f"{state.name(seat)} {number(score.total)}" for seat, score in enumerate(self.scores))
        yield Line(_("Final score: {totals}", totals=totals), rule="end", kind="announce", icon="flag")
