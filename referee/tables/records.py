"""Wins, best and average scores over finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from referee.core.game import Game
from referee.core.result import Result, Standing
from referee.store.rows import TableRow
from referee.tables.people import People, people
from referee.tables.service import Tables


@dataclass(frozen=True)
class Played:
    """A finished game, with its players under the names by which the records know them."""

    row: TableRow
    game: Game[Any]
    result: Result

    def has(self, name: str) -> bool:
        return any(each.name == name and not each.rival for each in self.result.standings)


@dataclass(frozen=True)
class Record:
    name: str
    games: int
    wins: int
    best: int
    average: float


def finished_games(tables: Tables, game: str | None = None) -> tuple[list[Played], People]:
    """The latest first. Of a game and its imported copies, only the one that went furthest counts."""
    found = [each for each in tables.summaries(game=game, finished=True) if each.result]
    furthest = {each.row.origin: each.row.id for each in sorted(found, key=lambda each: each.row.version)}
    known = people(tables.store, (seat.name for each in found for seat in each.seats if not seat.rival))

    def renamed(result: Result) -> Result:
        """Two seats at one table are two people, however alike their names."""
        standings = list(result.standings)
        for seat, each in enumerate(standings):
            if not each.rival and known.name(each.name) not in [other.name for other in standings]:
                standings[seat] = replace(each, name=known.name(each.name))
        return replace(result, standings=tuple(standings))

    counted = [each for each in found if furthest[each.row.origin] == each.row.id]
    return [Played(each.row, each.game, renamed(each.result)) for each in counted if each.result], known


def records(games: Iterable[Played], by: Callable[[Played, Standing], str]) -> list[Record]:
    """One for each name that `by` gives. The solo rival has none."""
    groups: defaultdict[str, list[tuple[int, bool]]] = defaultdict(list)
    for played in games:
        standings = played.result.standings
        for standing in standings:
            if not standing.rival and (key := by(played, standing)):
                # Playing alone, with no rival, is no win.
                groups[key].append((standing.total, standing.place == 1 and len(standings) > 1))
    found = [
        Record(key, len(plays), sum(won for _, won in plays), max(plays)[0], fmean(t for t, _ in plays))
        for key, plays in groups.items()
    ]
    return sorted(found, key=lambda record: (-record.wins, -record.games, record.name))
