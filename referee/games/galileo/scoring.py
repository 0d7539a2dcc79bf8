"""The final score: what is due before it, its lines, and its tie-breaks."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.box import Box
from referee.core.ending import Scoring
from referee.core.language import _
from referee.core.play import Steps
from referee.core.ranking import tied_seats
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import signed
from referee.games.galileo.box import SCALES, multipliers
from referee.games.galileo.features.base import Play
from referee.games.galileo.features.ending import AskTieBreak, CleanUp, scores_now, tied_people
from referee.games.galileo.features.tycho.moon_board import last_look
from referee.games.galileo.rules.final_score import MULTIPLIERS, FinalScore, multiplier
from referee.games.galileo.state import State
from referee.games.galileo.text import names, rulings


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
                notes.append(rulings.line("tycho_tie").text)
            if tycho.practice:
                notes.append(_("Tycho played with the practice set, which is not the printed tiles."))
        return replace(result, notes=tuple(notes))


def _multipliers_that_fit(used: dict[int, int], today: Sequence[int]) -> Sequence[int]:
    """Returns the multipliers of a game that kept only those of the rows that its tokens stood on."""
    for known in (today, MULTIPLIERS):
        if all(row <= len(known) and known[row - 1] == value for row, value in used.items()):
            return known
    return [used.get(row, multiplier(row, today)) for row in range(1, max(len(today), *used) + 1)]


def score_lines(score: FinalScore) -> tuple[ScoreLine, ...]:
    scales = [
        ScoreLine(
            names.scale(each.subject),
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
    cellar = " ".join(map(signed, score.inquisitors)) or _("No Inquisitors")
    return (
        ScoreLine(_("Score track"), score.track, _("Points gained during the game"), "end", icon="star"),
        *scales,
        ScoreLine(_("Cellar"), sum(score.inquisitors), cellar, "cellar", icon="inquisitor"),
        ScoreLine(
            _("Reputation"),
            score.reputation,
            _("The number under the Tribunal token"),
            "end",
            icon="tribunal",
        ),
    )


def tie_notes(players: Sequence[str], scores: Sequence[FinalScore]) -> list[str]:
    return [
        _(
            "{name} is tied on {total}. Pips: {pips}. Quadrants: {quadrants}.",
            name=players[seat],
            total=score.total,
            pips=score.pips,
            quadrants=score.quadrants,
        )
        for seat in tied_seats([score.total for score in scores])
        for score in [scores[seat]]
    ]
