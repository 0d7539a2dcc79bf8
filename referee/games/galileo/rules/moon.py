"""The Moon: its cost, and what its Scoring tiles pay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from referee.core.fields import Between
from referee.games.galileo.rules.position import Position
from referee.games.galileo.rules.rulings import Rulings

FIRST_COST = 5
LAST_COST = 13
MoonCost = Annotated[int, Between(FIRST_COST, LAST_COST)]

Numeral = Literal["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
NUMERALS: tuple[Numeral, ...] = get_args(Numeral)
# Down the left column, then the middle one, then the right.
COLUMNS: tuple[Numeral, ...] = ("I", "IV", "VII", "II", "V", "VIII", "III", "VI", "IX")
Slot = Annotated[int, Between(0, 8)]

ScoringTile = Literal[
    "upgrades",
    "comets",
    "books",
    "lectures",
    "constellations",
    "inquisitor_steps",
    "inquisitors",
    "major_objects",
    "achievements",
]


@dataclass(frozen=True)
class Scoring:
    """The observer gains `bonus` for each thing counted. Everyone else gains half that, rounded down."""

    bonus: int
    count: Callable[[Position], int]

    def points(self, count: int, observer: bool) -> int:
        return count * self.bonus if observer else count * self.bonus // 2


SCORING: dict[ScoringTile, Scoring] = {
    "upgrades": Scoring(2, lambda player: player.upgrades),
    "comets": Scoring(2, lambda player: player.comets),
    "books": Scoring(4, lambda player: player.book),
    "lectures": Scoring(1, lambda player: sum(player.university)),
    "constellations": Scoring(2, lambda player: player.constellations),
    "inquisitor_steps": Scoring(1, lambda player: sum(each.space - 1 for each in player.cellar)),
    "inquisitors": Scoring(2, lambda player: len(player.cellar)),
    "major_objects": Scoring(2, lambda player: player.major_objects),
    "achievements": Scoring(4, lambda player: player.achievements),
}


@dataclass(frozen=True)
class Payout:
    count: int
    points: int


def moon_cost(observations: int) -> int:
    return min(FIRST_COST + observations, LAST_COST)


def counts_for(tile: ScoringTile, players: Sequence[Position]) -> list[int]:
    return [SCORING[tile].count(player) for player in players]


def payouts(
    tile: ScoringTile, observer: int, counts: Sequence[int], rulings: Rulings, *, by_tycho: bool = False
) -> tuple[Payout, ...]:
    """Pays each seat. `counts` do not yet hold the tile's Grand Inquisitor, which Tycho never takes."""
    counts = list(counts)
    if tile == "inquisitors" and rulings.moon_order == "before" and not by_tycho:
        counts[observer] += 1
    if rulings.basic_points == "observer":
        counts = [counts[observer]] * len(counts)
    return tuple(Payout(n, SCORING[tile].points(n, seat == observer)) for seat, n in enumerate(counts))
