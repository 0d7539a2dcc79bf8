"""The replays that put Tycho's turns right, where he counted on a Moon tile that the player had observed."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from referee.core.play import Event
from referee.games.galileo.features.late import PaidLate, period_of
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.tycho.rows import RowRead
from referee.games.galileo.rules.moon import Numeral
from referee.games.galileo.state import TYCHO, State
from referee.tables.table import Table


class Offer(NamedTuple):
    """The `replay` that is due if the player had observed `tile` by that `round`."""

    tile: Numeral
    round: int
    replay: dict[str, Any]


def offers(table: Table) -> list[Offer]:
    return [*_tiles_lost(table), *_rows_in_doubt(table)]


def tiles_taken(table: Table) -> dict[Numeral, dict[str, Any]]:
    """Returns, for each tile that he took, the replay in which the player observes it before that turn."""
    return {
        seen.numeral: _replay(table, start, seen.slot, tile=seen.numeral)
        for start, _state, events in _moves(table)
        for seen in _observed_by_him(events)
        if seen.slot in table.state.gone
    }


def _tiles_lost(table: Table) -> Iterator[Offer]:
    """Yields an offer for each tile of the player's that he took in the replay which has just ended."""
    theirs = table.replay[0].replaced[-1].state.rival.paid if table.replay else {}
    for start, then, events in _moves(table) if theirs else ():
        for seen in _observed_by_him(events):
            if seen.scoring in theirs and seen.scoring not in table.state.rival.paid:
                replay = _replay(table, start, seen.slot, tile=seen.numeral)
                yield Offer(seen.numeral, then.rival.history[-1][0], replay)


def _rows_in_doubt(table: Table) -> Iterator[Offer]:
    """Yields an offer for each row of his that needed an open Moon tile, when only late ones were left."""
    state = table.state
    payments = (event for move in table.moves for event in move.events if isinstance(event, PaidLate))
    late = {each.scoring: each for each in payments if each.scoring in state.rival.paid}
    # A player names only a period, so the observation may lie as early as its first round.
    earliest = {tile: period_of(state, tile, each.round).first for tile, each in late.items()}
    for start, then, events in _moves(table) if late else ():
        rows = (each for each in events if isinstance(each, RowRead) and not each.lacks)
        if needed := max((row.clause.condition.get("moon", 0) for row in rows), default=0):
            tiles, number = then.open_tiles, then.rival.history[-1][0]
            gone = [slot for slot, tile in tiles.items() if tile in late and earliest[tile] <= number]
            if len(tiles) + len(_observed_by_him(events)) - len(gone) < needed:
                for slot in gone:
                    told = late[tiles[slot]]
                    by = min(told.round, number)
                    yield Offer(told.numeral, by, _replay(table, start, slot, tile=told.numeral, round=by))


def _moves(table: Table) -> Iterator[tuple[int, State, Sequence[Event]]]:
    """Yields each move's state and events, after the version at which its chain began."""
    start = 0
    for move in table.moves:
        start = start if move.row.follows else move.row.version
        yield start, move.state, move.events


def _observed_by_him(events: Sequence[Event]) -> list[MoonObserved]:
    return [each for each in events if isinstance(each, MoonObserved) and each.seat == TYCHO]


def _replay(table: Table, start: int, slot: int, **observation: Any) -> dict[str, Any]:
    # The app may have heard of the tile's column only in that turn.
    scoring = table.state.scoring[: slot // 3 * 3 + 3]
    insert = {"type": "observed_earlier", "scoring": scoring, **observation}
    return {"type": "replay", "version": table.version, "start": start, "insert": insert}
