"""The final score in the form that all games share."""

from referee.core.result import Result, Standing
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names, working


def result(state: State) -> Result | None:
    if not state.final:
        return None
    standings = tuple(
        Standing(
            name=player.name,
            total=score.total,
            place=score.place,
            rival=state.is_rogue(seat),
            began=seat == state.first and not state.pad,
            lines=working.score_lines(state.players, seat, score, state.expansion),
        )
        for seat, (player, score) in enumerate(zip(state.players, state.final, strict=True))
    )
    notes = _solo_notes(state) if state.solo else working.tie_notes(state.players, state.final, state.rulings)
    return Result(standings, names.EXPANSION if state.expansion else "", state.rogue_mat, notes=tuple(notes))


def _solo_notes(state: State) -> list[str]:
    """A solo game is a race, so the winner need not have the higher total."""
    satellites = ", and satellites do not count towards that" if state.expansion else ""
    how = f"The first to {GOAL} VP wins{satellites}."
    if state.players[ROGUE].track_ended:
        how = "The Rogue reached the end of its empire track, which wins whatever the VP."
    return [how, names.NO_SOLO_RULE] if state.expansion else [how]
