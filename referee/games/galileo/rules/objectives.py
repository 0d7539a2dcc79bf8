"""The objectives, and how near a player is to each."""

from dataclasses import dataclass
from typing import Literal

from referee.games.galileo.rules.position import Position, Subject
from referee.games.galileo.rules.rulings import Rulings

Objective = Literal[Subject, "observer", "university", "moon"]

FIRST_POINTS = 7
LATER_POINTS = 3
MOON_POINTS = 3
MOON_ICONS = 2
MOON_OBSERVATIONS = 2
SUBJECT_GOALS: dict[Subject, int] = {
    "major_objects": 4,
    "library": 3,
    "inquisitors": 6,
    "upgrades": 5,
    "comets": 5,
    "constellations": 6,
}


@dataclass(frozen=True)
class Need:
    what: Objective
    have: int
    goal: int


def needs(
    objective: Objective, player: Position, *, moons: int, fullest: int, top_row: int, rulings: Rulings
) -> tuple[Need, ...]:
    """Returns what an objective needs. `fullest` is the most Inquisitors that the cellar has held."""
    observed = player.major_objects + (moons if rulings.moon_is_major_object == "objectives" else 0)
    match objective:
        case "observer":
            return (
                Need("major_objects", observed, 2),
                Need("constellations", player.constellations, 2),
                Need("comets", player.comets, 2),
            )
        case "university":
            return (Need(objective, sum(row >= top_row for row in player.university), 2),)
        case "moon":
            return (Need(objective, moons, MOON_OBSERVATIONS),)
        case "major_objects":
            return (Need(objective, observed, SUBJECT_GOALS[objective]),)
        case "inquisitors" if fullest >= SUBJECT_GOALS[objective]:
            return (Need(objective, fullest, SUBJECT_GOALS[objective]),)
        case _:
            return (Need(objective, player.count(objective), SUBJECT_GOALS[objective]),)


def is_met(progress: tuple[Need, ...]) -> bool:
    return all(need.have >= need.goal for need in progress)


def objective_points(objective: Objective, first: bool) -> int:
    if objective == "moon":
        return MOON_POINTS
    return FIRST_POINTS if first else LATER_POINTS
