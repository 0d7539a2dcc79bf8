"""Final scoring and its tie-breaks."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core import ranking
from referee.games.galileo.rules.cellar import end_values
from referee.games.galileo.rules.position import Position, Subject

# By the number of Lectures given on a Scale. The stairs, before the first, multiply by 0.
MULTIPLIERS = (1, 2, 3, 4)


@dataclass(frozen=True)
class ScaleScore:
    subject: Subject
    multiplier: int
    count: int

    @property
    def points(self) -> int:
        return self.multiplier * self.count


@dataclass(frozen=True)
class FinalScore:
    """One seat's score. `inquisitors` holds the end value of each one in the cellar."""

    track: int
    scales: tuple[ScaleScore, ...]
    inquisitors: tuple[int, ...]
    reputation: int
    pips: int
    quadrants: int

    @property
    def total(self) -> int:
        return self.track + sum(each.points for each in self.scales) + sum(self.inquisitors) + self.reputation


def multiplier(row: int, multipliers: Sequence[int]) -> int:
    return (0, *multipliers)[min(row, len(multipliers))]


def final_score(
    player: Position, subjects: Sequence[Subject], multipliers: Sequence[int] = MULTIPLIERS
) -> FinalScore:
    scales = tuple(
        ScaleScore(subject, multiplier(row, multipliers), player.count(subject))
        for subject, row in zip(subjects, player.university, strict=True)
    )
    return FinalScore(
        player.score, scales, end_values(player), player.reputation, player.pips, player.quadrants
    )


def places(scores: Sequence[FinalScore]) -> tuple[int, ...]:
    return ranking.places([(score.total, score.pips, score.quadrants) for score in scores])
