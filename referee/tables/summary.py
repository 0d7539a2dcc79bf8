"""The few facts stored beside a log, so that lists and statistics never replay a game."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from referee.core.game import Game, Seated
from referee.core.result import Result
from referee.store.rows import TableRow

_SEATS = TypeAdapter(list[Seated])
_RESULT = TypeAdapter(Result)
_SETUP = TypeAdapter(dict[str, Any])
_TICKS = TypeAdapter(list[str])
_WORDING: Any = {"notes": True, "standings": {"__all__": {"lines", "sources"}}}


@dataclass(frozen=True)
class Summary:
    """A table in a list. One that cannot be read has no seats."""

    row: TableRow
    game: Game[Any]
    seats: list[Seated]
    result: Result | None


def summarised(row: TableRow, game: Game[Any], state: object, now: float) -> TableRow:
    result = game.result(state)
    return row._replace(
        updated=now,
        seats=_SEATS.dump_json(list(game.seats(state))).decode(),
        result=_RESULT.dump_json(result, exclude=_WORDING).decode() if result else None,
        ended=(row.ended or now) if result else None,
    )


def is_whole(row: TableRow) -> bool:
    """Whether the row's own JSON can be read."""
    try:
        _SETUP.validate_json(row.setup)
        _TICKS.validate_json(row.ticks)
    except ValidationError:
        return False
    return True


def summary(row: TableRow, game: Game[Any]) -> Summary:
    if not is_whole(row):
        return Summary(row, game, [], None)
    try:
        result = _RESULT.validate_json(row.result) if row.result else None
        return Summary(row, game, _SEATS.validate_json(row.seats), result)
    except ValidationError:
        return Summary(row, game, [], None)
