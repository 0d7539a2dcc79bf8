"""Wins, best and average scores over finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from referee.core.result import Result, Standing


@dataclass(frozen=True)
class Record:
    name: str
    games: int
    wins: int
    best: int
    average: float


def by_player(results: Sequence[Result]) -> list[Record]:
    return _records(results, lambda _, standing: standing.name)


def by_role(results: Sequence[Result]) -> list[Record]:
    return _records(results, lambda _, standing: standing.role)


def against_rival(results: Sequence[Result]) -> list[Record]:
    """The players' record against the solo rival, by difficulty."""

    def rival(result: Result, _: Standing) -> str:
        names = [standing.name for standing in result.standings if standing.rival]
        return ", ".join(filter(None, [*names, result.difficulty])) if names else ""

    return _records(results, rival)


def _records(results: Iterable[Result], name: Callable[[Result, Standing], str]) -> list[Record]:
    groups: defaultdict[str, list[tuple[int, bool]]] = defaultdict(list)
    for result in results:
        for standing in result.standings:
            if not standing.rival and (key := name(result, standing)):
                # Playing alone, with no rival, is no win.
                groups[key].append((standing.total, standing.place == 1 and len(result.standings) > 1))
    records = [
        Record(key, len(plays), sum(won for _, won in plays), max(plays)[0], fmean(t for t, _ in plays))
        for key, plays in groups.items()
    ]
    return sorted(records, key=lambda record: (-record.wins, -record.games, record.name))
