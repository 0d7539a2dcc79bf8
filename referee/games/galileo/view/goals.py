"""The objectives in play, and how near each player is."""

from dataclasses import dataclass

from referee.core.box import Box
from referee.core.wording import joined
from referee.games.galileo.features import objectives
from referee.games.galileo.rules.objectives import LATER_POINTS, Objective, objective_points
from referee.games.galileo.state import State


@dataclass(frozen=True)
class Goal:
    """`points` are what the next claim gains. `progress` is by seat, and empty if not followed."""

    holders: list[int]
    points: int
    progress: list[str]
    later: int = LATER_POINTS


def goal(state: State, box: Box, objective: Objective) -> Goal:
    holders = objectives.holders(state, objective)

    def progress(seat: int) -> str:
        if seat in holders:
            return "✓"
        needs = objectives.progress(state, box, seat, objective) if state.kept_up(seat) else ()
        return joined(f"{min(need.have, need.goal)}/{need.goal}" for need in needs)

    seats = range(len(state.players))
    return Goal(holders, objective_points(objective, first=not holders), list(map(progress, seats)))
