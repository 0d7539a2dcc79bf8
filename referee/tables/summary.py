"""The few facts stored beside a log, so that lists and statistics never replay a game."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from referee.core.game import Game
from referee.core.language import ENGLISH, speaking
from referee.core.result import Result
from referee.core.seats import Seated
from referee.store.rows import TableRow
from referee.tables.seating import Seating
from referee.tables.table import Challenger

_SEATS = TypeAdapter(list[Seated])
_RESULT = TypeAdapter(Result)
_SETUP = TypeAdapter(dict[str, Any])
_WORDS = TypeAdapter(list[str])
_CHALLENGER: TypeAdapter[Challenger | None] = TypeAdapter(Challenger | None)
_WORDING: Any = {
    "notes": True,
    "standings": {"__all__": {"lines": {"__all__": {"why", "rule", "box"}}, "sources": True}},
}


@dataclass(frozen=True)
class Summary:
    """A table in a list. One that cannot be read has no seats."""

    row: TableRow
    game: Game[Any]
    seats: list[Seated]
    result: Result | None


def summarised(row: TableRow, game: Game[Any], state: Any, now: float) -> TableRow:
    """A game keeps the date on which it ended, also while a correction reopens its scoring."""
    with speaking(ENGLISH):
        result, seats = game.result(state), list(game.seats(state))
    if result and state.questions:
        result = replace(result, open=True)
    ended = (row.ended or now) if result else row.ended
    return row._replace(
        updated=ended if ended is not None and result else now,
        seats=_SEATS.dump_json(seats).decode(),
        result=_RESULT.dump_json(result, exclude=_WORDING).decode() if result else None,
        ended=ended,
        moved=now,
    )


def is_whole(row: TableRow) -> bool:
    """Whether the row's own JSON can be read."""
    try:
        _SETUP.validate_json(row.setup)
        _WORDS.validate_json(row.ticks)
        _WORDS.validate_json(row.colours)
        Seating.model_validate_json(row.seating)
        _CHALLENGER.validate_json(row.challenger or "null")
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
