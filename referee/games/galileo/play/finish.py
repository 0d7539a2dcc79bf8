"""Ending the game: the final counts, the tie-break if there is a tie, and the score."""

from referee.core.box import Box
from referee.core.errors import BrokenRule, Stale
from referee.core.legacy import Play, at_seat
from referee.core.ranking import tied_seats
from referee.games.galileo import box as boxed
from referee.games.galileo.commands import Answer
from referee.games.galileo.counts import Counts
from referee.games.galileo.events import Finished
from referee.games.galileo.play.corrections import correct_counts
from referee.games.galileo.rules.final_score import FinalScore, final_score
from referee.games.galileo.state import State
from referee.games.galileo.steps import AskFinalCounts, AskTieBreak, CleanUp, ScoreGame, Steps


def scores_now(state: State, box: Box) -> tuple[FinalScore, ...]:
    return tuple(final_score(player, state.subjects, boxed.multipliers(box)) for player in state.players)


def tied_people(state: State, box: Box) -> list[int]:
    totals = [score.total for score in scores_now(state, box)]
    return [seat for seat in tied_seats(totals) if not state.is_tycho(seat)]


def needs_tie_break(state: State, box: Box) -> bool:
    return any(not state.players[seat].dice_counted for seat in tied_people(state, box))


def finish(state: State, confirmed: bool) -> Steps:
    if state.waiting_for(AskFinalCounts, AskTieBreak):
        raise Stale("Final scoring has begun already.")
    if confirmed:
        return counts_confirmed(state)
    return [*(CleanUp(seat=seat) for seat in state.people), AskFinalCounts()]


def counts_confirmed(state: State) -> Steps:
    if state.questions:
        raise BrokenRule("A question is still open. Answer it, and then score the game.")
    return [ScoreGame()]


def score_game(play: Play[State]) -> Steps:
    state = play.state
    if needs_tie_break(state, play.box):
        return [] if state.waiting_for(AskTieBreak) else [AskTieBreak(), ScoreGame()]
    if (scores := scores_now(state, play.box)) != state.final:
        play.emit(Finished(scores=scores))
    return []


def tie_break_answered(play: Play[State], answer: Answer) -> Steps:
    """A tied player who is left out keeps what the app has, which at first is nothing."""
    said = {at_seat(play.state.people, each.player): each for each in answer.tie_breaks}
    for seat in tied_people(play.state, play.box):
        player = play.state.players[seat]
        if seat in said or not player.dice_counted:
            held = said.get(seat, player)
            correct_counts(play, seat, Counts(pips=held.pips, quadrants=held.quadrants))
    return []
