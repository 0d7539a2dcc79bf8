"""The final score in the form that all games share."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.language import _
from referee.core.ranking import tied_seats
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import signed
from referee.games.galileo.rules.final_score import FinalScore, places
from referee.games.galileo.state import State
from referee.games.galileo.text import names, rulings


def result(state: State) -> Result:
    return result_of(state, state.final)


def result_of(state: State, scores: Sequence[FinalScore]) -> Result:
    standings = tuple(
        Standing(
            name=player.name,
            total=score.total,
            place=place,
            role=player.astronomer,
            rival=state.is_tycho(seat),
            began=seat == state.first,
            lines=score_lines(score),
            sources=(
                *(ScoreLine(str(names.SOURCES[source]), points) for source, points in player.earned.items()),
                ScoreLine(_("University"), sum(scale.points for scale in score.scales)),
                *score_lines(score)[-2:],
            ),
        )
        for seat, (player, score, place) in enumerate(zip(state.players, scores, places(scores), strict=True))
    )
    practice = bool(state.tycho and state.tycho.practice)
    notes = tie_notes([player.name for player in state.players], scores) if state.final else []
    if notes and state.tycho:
        notes.append(rulings.line("tycho_tie").text)
    if practice:
        notes.append(_("Tycho played with the practice set, which is not the printed tiles."))
    return Result(
        standings,
        expansion=state.luna,
        difficulty=state.tycho.difficulty if state.tycho else "",
        practice=practice,
        followed=state.record == "all" and state.turn > 1,
        notes=tuple(notes),
    )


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
            icon="persuade",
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
