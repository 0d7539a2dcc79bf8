"""From a stored log to a table. Snapshots only spare work: the log alone is the record."""

import hashlib
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from referee.core.errors import Unreadable
from referee.core.game import Game
from referee.store import rows
from referee.store.rows import LogRow, TableRow
from referee.tables.table import Move, Table
from referee.tables.timeline import Timeline

SNAPSHOT_EVERY = 50
LONGEST_CHAIN = 30
# How `apply` and its like fail on a log that no play could have written.
MISFITS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration)
_OBJECT = TypeAdapter(dict[str, Any])


def moves(db: Database, game: Game[Any], table_id: str, versions: Sequence[int]) -> list[Move]:
    return _parsed(game, _entries(db, table_id, versions))


def _entries(db: Database, table_id: str, versions: Sequence[int]) -> list[LogRow]:
    found = rows.entries(db, table_id, versions)
    if len(found) != len(versions):
        raise Unreadable
    return found


def _parsed(game: Game[Any], found: Sequence[LogRow]) -> list[Move]:
    try:
        return [
            Move(row, game.events.validate_json(row.events), _OBJECT.validate_json(row.command))
            for row in found
        ]
    except ValidationError as error:
        raise Unreadable from error


def table_at(db: Database, game: Game[Any], row: TableRow, timeline: Timeline) -> Table:
    recent = _entries(db, row.id, timeline.done[-LONGEST_CHAIN:])
    start = max((at for at, entry in enumerate(recent) if not entry.follows), default=0)
    latest = tuple(_parsed(game, recent[start:]))
    redo = moves(db, game, row.id, timeline.undone[-1][:1])[0] if timeline.undone else None
    return Table(row, game, _state(db, game, row, timeline.done), timeline, latest, redo)


def scores_over_time(table: Table, made: Sequence[Move]) -> list[tuple[int, ...]]:
    """Every seat's score after each move that changed one.

    Corrections in a row are one step: the order in which counts were entered is no part of the game.
    """
    game, state = table.game, table.game.state(seed=table.row.seed)
    series: list[tuple[int, ...]] = []
    for move, following in zip(made, [*made[1:], None], strict=True):
        state = game.fold(state, move.events)
        if following and game.corrects(move.command) and game.corrects(following.command):
            continue
        scores = tuple(seat.score for seat in game.seats(state))
        if move.sets_up:
            series = []
        if not series or scores != series[-1]:
            series.append(scores)
    return series


def chain_with(chain: tuple[Move, ...], move: Move) -> tuple[Move, ...]:
    return (*chain[1 - LONGEST_CHAIN :], move) if move.row.follows else (move,)


def keep_snapshot(
    db: Database, game: Game[Any], table_id: str, version: int, depth: int, state: object
) -> None:
    """`depth` counts the standing moves up to and including this one."""
    if depth % SNAPSHOT_EVERY == 0:
        text = game.states.dump_json(state, by_alias=True).decode()
        rows.save_snapshot(db, table_id, version, _shape(game), text)


def renew_snapshot(db: Database, table: Table) -> None:
    """After an update has voided the snapshots, spare each further undo a replay of the whole log."""
    game, done = table.game, table.timeline.done
    depth = len(done) - len(done) % SNAPSHOT_EVERY
    if depth and rows.snapshot(db, table.id, done[depth - 1], _shape(game)) is None:
        keep_snapshot(db, game, table.id, done[depth - 1], depth, _state(db, game, table.row, done[:depth]))


def _state(db: Database, game: Game[Any], row: TableRow, done: Sequence[int]) -> Any:
    state, start = game.state(seed=row.seed), 0
    for depth in range(len(done) - len(done) % SNAPSHOT_EVERY, 0, -SNAPSHOT_EVERY):
        if text := rows.snapshot(db, row.id, done[depth - 1], _shape(game)):
            try:
                state, start = game.restored(text), depth
                break
            except ValidationError:
                continue
    for move in moves(db, game, row.id, done[start:]):
        state = game.fold(state, move.events)
    return state


@cache
def _shape(game: Game[Any]) -> str:
    """Changes with the code that builds the state, so that an update never trusts an old snapshot."""
    digest = hashlib.sha256()
    for module in (game.state.__module__, Game.__module__):
        for source in sorted(Path(str(sys.modules[module].__file__)).parent.rglob("*.py*")):
            if source.parent.name != "__pycache__":
                digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
