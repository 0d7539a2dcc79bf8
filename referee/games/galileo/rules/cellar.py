"""The cellar, and the Tribunal's interrogation."""

from dataclasses import dataclass

from referee.core.play import without
from referee.games.galileo.rules.position import REPUTATION_TRACK, Cellar, Inquisitor, Position
from referee.games.galileo.rules.rewards import RewardKind
from referee.games.galileo.rules.rulings import Rulings

TRACK_END_POINTS = 2
BRUNO_QUADRANT_SPACE = 3
BRUNO_POINTS = 3
BRUNO_REWARDS: dict[int, RewardKind] = {BRUNO_QUADRANT_SPACE: "quadrant", 5: "die_or_points"}


@dataclass(frozen=True)
class CellarPlan:
    """What the spaces show, from the left."""

    interrogation: tuple[int, ...]
    final: tuple[int, ...]

    @property
    def rightmost(self) -> int:
        return len(self.final)

    def value(self, inquisitor: Inquisitor) -> int:
        """Returns its value in an interrogation, where alone a Grand Inquisitor counts double."""
        if self.has_left(inquisitor):
            return 0
        return self.interrogation[inquisitor.space - 1] * (2 if inquisitor.grand else 1)

    def end_value(self, inquisitor: Inquisitor) -> int:
        return 0 if self.has_left(inquisitor) else self.final[inquisitor.space - 1]

    def has_left(self, inquisitor: Inquisitor) -> bool:
        """Whether it is a Grand Inquisitor on the rightmost space, where none stays to score the +1."""
        return inquisitor.grand and inquisitor.space == self.rightmost


ORDINARY = CellarPlan(interrogation=(-4, -2, -1, 1), final=(-8, -4, -2, 1))
BRUNO = CellarPlan(interrogation=(-5, -3, -2, -1, 1), final=(-10, -6, -4, -2, 1))


@dataclass(frozen=True)
class Interrogation:
    """An outcome. `total` is in spaces of the Reputation track; `points` are won or lost at its ends."""

    total: int
    reputation: int
    points: int


def plan_of(player: Position) -> CellarPlan:
    return BRUNO if player.bruno else ORDINARY


def interrogation_values(player: Position) -> tuple[int, ...]:
    return tuple(map(plan_of(player).value, player.cellar))


def interrogate(player: Position, rulings: Rulings, *, tycho: bool = False) -> Interrogation:
    total = sum(interrogation_values(player))
    start = REPUTATION_TRACK.index(player.reputation)
    stop = min(max(start + total, 0), len(REPUTATION_TRACK) - 1)
    pushed_out = stop != start + total and (stop == start or rulings.overshoot == "score")
    points = TRACK_END_POINTS * (1 if total > 0 else -1) if pushed_out else 0
    if tycho and (points > 0 or rulings.tycho_track_end == "spared"):
        points = 0
    return Interrogation(total, REPUTATION_TRACK[stop], points)


def end_values(player: Position) -> tuple[int, ...]:
    return tuple(map(plan_of(player).end_value, player.cellar))


def fully_persuaded(player: Position) -> list[Inquisitor]:
    return [inquisitor for inquisitor in player.cellar if inquisitor.space == plan_of(player).rightmost]


def unpersuaded(player: Position) -> list[Inquisitor]:
    return [inquisitor for inquisitor in player.cellar if inquisitor.space < plan_of(player).rightmost]


def leaves(player: Position, inquisitor: Inquisitor, to: int) -> bool:
    """Whether this move takes it on to the Bonus Board."""
    return plan_of(player).has_left(Inquisitor(to, inquisitor.grand))


def after_moving(player: Position, inquisitor: Inquisitor, to: int) -> Cellar:
    others = without(player.cellar, inquisitor)
    return others if leaves(player, inquisitor, to) else joined(others, Inquisitor(to, inquisitor.grand))


def joined(cellar: Cellar, inquisitor: Inquisitor) -> Cellar:
    return tuple(sorted((*cellar, inquisitor)))
