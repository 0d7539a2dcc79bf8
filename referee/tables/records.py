"""Wins, best and average scores over finished games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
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

    def standing_of(self, name: str) -> Standing | None:
        return next((each for each in self.result.standings if each.name == name and not each.rival), None)


@dataclass(frozen=True)
class Record:
    name: str
    games: int
    wins: int
    best: int
    average: float


def finished_games(tables: Tables, game: str | None = None) -> tuple[list[Played], People]:
    """Returns the latest first. Of a game's imported copies, the one last played or corrected counts."""
    found = [each for each in tables.summaries(game=game, finished=True) if each.result]
    last = {each.row.origin: each.row.id for each in sorted(found, key=lambda each: each.row.moved)}
    known = people(tables.store, (seat.name for each in found for seat in each.seats if not seat.rival))
    counted = [each for each in found if last[each.row.origin] == each.row.id]
    return [
        Played(each.row, each.game, as_known(each.result, known)) for each in counted if each.result
    ], known


def as_known(result: Result, known: People) -> Result:
    """Returns a result with merged names. Two seats at one table stay two people."""
    standings = list(result.standings)
    for seat, each in enumerate(standings):
        if not each.rival and known.name(each.name) not in [other.name for other in standings]:
            standings[seat] = replace(each, name=known.name(each.name))
    return replace(result, standings=tuple(standings))


def records(games: Iterable[Played], by: Callable[[Played, Standing], str]) -> list[Record]:
    """Returns one for each name that `by` gives. The solo rival and open results do not count."""
    groups: defaultdict[str, list[tuple[int, bool]]] = defaultdict(list)
    for played in games:
        for standing in () if played.result.open else played.result.standings:
            if not standing.rival and (key := by(played, standing)):
                groups[key].append((standing.total, played.result.is_win(standing)))
    found = [
        Record(key, len(plays), sum(won for _, won in plays), max(plays)[0], fmean(t for t, _ in plays))
        for key, plays in groups.items()
    ]
    return sorted(found, key=lambda record: (-record.wins, -record.games, record.name))


def category_averages(standings: Sequence[Standing]) -> dict[str, float]:
    """Returns the average points of each line of the score, over the games that have it."""
    points: defaultdict[str, list[int]] = defaultdict(list)
    for line in (line for standing in standings for line in standing.lines):
        points[line.label].append(line.points)
    return {label: fmean(each) for label, each in points.items()}
