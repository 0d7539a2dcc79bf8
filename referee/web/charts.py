"""The geometry of the charts. The templates draw them as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.result import Result
from referee.tables.records import Played
from referee.tables.table import Table

WIDTH, HEIGHT = 340, 190
LEFT, RIGHT, TOP, BOTTOM = 34, 14, 12, 22
MOST_POINTS = 80
MOST_MARGINS = 9
GRID_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000)


@dataclass(frozen=True)
class ScoreChart:
    """`lines` holds each seat's points on the drawing, and `rows` the same scores for the table."""

    lines: list[list[tuple[float, float]]]
    grid: list[tuple[int, float]]
    rows: list[tuple[int, ...]]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT


@dataclass(frozen=True)
class Margin:
    played: Played
    points: int
    height: float


@dataclass(frozen=True)
class Segment:
    """A part of a seat's bar, in percent of the longest. `category` is its place in the legend."""

    start: float
    width: float
    points: int
    category: int


def category_bars(result: Result) -> list[list[Segment]]:
    """Returns each seat's gains from left to right. Its losses lie over the end, so the rest is its total."""
    rows = list(result.side_by_side().values())
    seats = [[line.points if line else 0 for line in column] for column in zip(*rows, strict=True)]
    longest = max((sum(each for each in points if each > 0) for points in seats), default=0) or 1
    bars = []
    for points in seats:
        bar, end = [], 0
        for category, each in sorted(enumerate(points), key=lambda pair: pair[1] < 0):
            start, end = end, max(0, end + each)
            if end != start:
                bar.append(
                    Segment(100 * min(start, end) / longest, 100 * abs(end - start) / longest, each, category)
                )
        bars.append(bar)
    return bars or [[] for _standing in result.standings]


def scores_over_time(table: Table) -> list[tuple[int, ...]]:
    """Returns every seat's score after each move that changed one.

    Corrections in a row are one step: the order in which counts were entered is no part of the game.
    """
    game, series = table.game, list[tuple[int, ...]]()
    for move, following in zip(table.moves, [*table.moves[1:], None], strict=True):
        if following and game.corrects(move.command) and game.corrects(following.command):
            continue
        scores = tuple(seat.score for seat in game.seats(move.state))
        if move.sets_up:
            series = []
        if not series or scores != series[-1]:
            series.append(scores)
    return series


def score_chart(series: Sequence[tuple[int, ...]], result: Result) -> ScoreChart | None:
    """None where too little was recorded to show a course."""
    totals = tuple(standing.total for standing in result.standings)
    rows = [row for row in series if len(row) == len(totals)]
    if rows and rows[-1] == totals:
        rows.pop()
    rows = [*rows[:: len(rows) // MOST_POINTS + 1], totals]
    if len(rows) < 3:
        return None
    low, high = min(0, *map(min, rows)), max(1, *map(max, rows))
    step = next((step for step in GRID_STEPS if (high - low) / step <= 5), GRID_STEPS[-1])

    def x(index: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * index / (len(rows) - 1), 1)

    def y(score: int) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (high - score) / (high - low), 1)

    lines = [[(x(index), y(row[seat])) for index, row in enumerate(rows)] for seat in range(len(totals))]
    grid = [(score, y(score)) for score in range(-(-low // step) * step, high + 1, step)]
    return ScoreChart(lines, grid, rows)


def margin_chart(games: Sequence[Played]) -> list[Margin]:
    """The latest games against the solo rival, the oldest first. Heights are shares of the largest margin."""
    margins = [(each, margin) for each in games if (margin := each.result.margin) is not None][:MOST_MARGINS]
    largest = max((abs(margin) for _, margin in margins), default=0) or 1
    return [Margin(each, margin, round(abs(margin) / largest, 3)) for each, margin in reversed(margins)]
