"""The final score: what is due before it, its lines, and its tie-breaks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.ending import Scoring
from referee.core.fields import Model, Seat
from referee.core.language import _
from referee.core.play import Question, Steps, YesNo, at_seat
from referee.core.ranking import tied_seats
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import signed
from referee.games.galileo.box import SCALES, multipliers
from referee.games.galileo.features.base import Play
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.turns import CleanUp
from referee.games.galileo.features.tycho.moon_board import last_look
from referee.games.galileo.rules.final_score import MULTIPLIERS, FinalScore, final_score, multiplier
from referee.games.galileo.rules.position import Pips, Quadrants
from referee.games.galileo.state import State
from referee.games.galileo.text import names, sentences


class GalileoScoring(Scoring[State]):
    score = FinalScore
    sections = (SCALES,)

    def scores(self, state: State, box: Box) -> tuple[FinalScore, ...]:
        return scores_now(state, box)

    def lines(self, state: State, seat: int) -> Sequence[ScoreLine]:
        return score_lines(state.final[seat])

    def tie_breaks(self, state: State, seat: int) -> tuple[int, ...]:
        return state.final[seat].pips, state.final[seat].quadrants

    def due(self, play: Play) -> Steps:
        if play.state.pad:
            return ()
        return [*(CleanUp(seat=seat) for seat in play.state.people), *last_look(play.state)]

    def missing(self, state: State, box: Box) -> Steps:
        counted = all(state.players[seat].dice_counted for seat in tied_people(state, box))
        return [] if counted else [AskTieBreak()]

    def values(self, state: State, box: Box) -> Box:
        if state.final and not state.scored_with:
            used = _multipliers_that_fit(state.multipliers_used, multipliers(box))
            return box.merged({SCALES.name: {"multipliers": list(used)}})
        return super().values(state, box)

    def standings(self, state: State) -> list[Standing]:
        standings = []
        for player, score, standing in zip(state.players, state.final, super().standings(state), strict=True):
            sources = (
                *(ScoreLine(str(names.SOURCES[source]), points) for source, points in player.earned.items()),
                ScoreLine(_("University"), sum(scale.points for scale in score.scales)),
                *standing.lines[-2:],
            )
            standings.append(replace(standing, role=player.astronomer, sources=sources))
        return standings

    def result(self, state: State) -> Result:
        notes = tie_notes([player.name for player in state.players], state.final)
        result = replace(super().result(state), expansion=state.luna)
        if tycho := state.tycho:
            result = replace(result, difficulty=tycho.difficulty, practice=tycho.practice)
            if notes:
                notes.append(sentences.ruling("tycho_tie").text)
            if tycho.practice:
                notes.append(_("Tycho played with the practice set, which is not the printed tiles."))
        return replace(result, notes=tuple(notes))


def scores_now(state: State, box: Box) -> tuple[FinalScore, ...]:
    return tuple(final_score(player, state.subjects, multipliers(box)) for player in state.players)


def tied_people(state: State, box: Box) -> list[int]:
    """Returns the seats whose pips and Quadrants decide a tie. Tycho has none."""
    totals = [score.total for score in scores_now(state, box)]
    return [seat for seat in tied_seats(totals) if not state.is_rival(seat)]


def _multipliers_that_fit(used: dict[int, int], today: Sequence[int]) -> Sequence[int]:
    """Returns the multipliers of a game that kept only those of the rows that its tokens stood on."""
    for known in (today, MULTIPLIERS):
        if all(row <= len(known) and known[row - 1] == value for row, value in used.items()):
            return known
    return [used.get(row, multiplier(row, today)) for row in range(1, max(len(today), *used) + 1)]


def score_lines(score: FinalScore) -> tuple[ScoreLine, ...]:
    scales = [
        ScoreLine(
            str(names.SCALES[each.subject]),
            each.points,
            f"{each.multiplier} × {each.count}",
            "university",
            icon=names.ICONS[each.subject],
        )
        for each in score.scales
    ]
    first = next((index for index, line in enumerate(scales) if line.points), None)
    if first is not None:
        scales[first] = replace(scales[first], box=("scales", "multipliers"))
    tribunal = _("The number under the Tribunal token")
    cellar = " ".join(map(signed, score.inquisitors)) or _("No Inquisitors")
    return (
        ScoreLine(_("Score track"), score.track, _("Points gained during the game"), "end", icon="star"),
        *scales,
        ScoreLine(_("Cellar"), sum(score.inquisitors), cellar, "cellar", icon="inquisitor"),
        ScoreLine(_("Reputation"), score.reputation, tribunal, "end", icon="tribunal"),
    )


def tie_notes(players: Sequence[str], scores: Sequence[FinalScore]) -> list[str]:
    tied = [(players[seat], scores[seat]) for seat in tied_seats([score.total for score in scores])]
    return [
        _(
            "{name} is tied on {total}. Pips: {pips}. Quadrants: {quadrants}.",
            name=name,
            total=score.total,
            pips=score.pips,
            quadrants=score.quadrants,
        )
        for name, score in tied
    ]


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
