"""The final score in the form that all games share."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.ranking import tied_seats
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import counted, number, signed
from referee.games.galileo.rules.final_score import FinalScore, places
from referee.games.galileo.state import State
from referee.games.galileo.text import names

PRACTICE_NOTE = "Tycho played with the practice set, which is not the printed tiles."


def result(state: State) -> Result | None:
    return result_of(state, state.final) if state.final else None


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
                *(ScoreLine(names.SOURCES[source], points) for source, points in player.earned.items()),
                ScoreLine("University", sum(scale.points for scale in score.scales)),
                *score_lines(score)[-2:],
            ),
        )
        for seat, (player, score, place) in enumerate(zip(state.players, scores, places(scores), strict=True))
    )
    practice = bool(state.tycho and state.tycho.practice)
    notes = tie_notes([player.name for player in state.players], scores) if state.final else []
    if notes and state.tycho:
        notes.append("By ruling, Tycho has no pips and no Quadrants.")
    return Result(
        standings,
        expansion=state.luna,
        difficulty=state.tycho.difficulty if state.tycho else "",
        practice=practice,
        notes=(*notes, PRACTICE_NOTE) if practice else tuple(notes),
    )


def score_lines(score: FinalScore) -> tuple[ScoreLine, ...]:
    scales = [
        ScoreLine(
            f"{names.SUBJECTS[scale.subject]} Scale",
            scale.points,
            f"{scale.multiplier} × {counted(scale.count, *names.SUBJECT_UNITS[scale.subject])}.",
            "university",
        )
        for scale in score.scales
    ]
    first = next((index for index, line in enumerate(scales) if line.points), None)
    if first is not None:
        scales[first] = replace(scales[first], box=("scales", "multipliers"))
    cellar = " ".join(signed(value) for value in score.inquisitors) or "No Inquisitors"
    return (
        ScoreLine("Score track", score.track, "Points gained during the game.", "end"),
        *scales,
        ScoreLine("Cellar", sum(score.inquisitors), f"{cellar}. None counts double at the end.", "cellar"),
        ScoreLine("Reputation", score.reputation, "The number under the Tribunal token.", "end"),
    )


def tie_notes(players: Sequence[str], scores: Sequence[FinalScore]) -> list[str]:
    return [
        f"Tied on {number(scores[seat].total)}: {players[seat]} has {counted(scores[seat].pips, 'pip')} "
        f"and {counted(scores[seat].quadrants, 'Quadrant')}."
        for seat in tied_seats([score.total for score in scores])
    ]
