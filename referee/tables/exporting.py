"""All games, boxes and merged names as one file, to carry between a phone and a computer."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from referee.core.errors import Unreadable
from referee.core.fields import Model, Name, Serial
from referee.store import edits, rows
from referee.store.boxes import OWNER
from referee.store.rows import TableRow
from referee.tables import people
from referee.tables.game_file import Moment, Seed, game_document
from referee.tables.service import Tables, load

FORMAT = 2
PLAYED = ("game", "pad")


class Deleted(Model):
    """A game that was deleted `at` some moment, known by its origin and its last move."""

    game: Name
    seed: Seed
    created: Moment
    version: Serial
    moved: Moment
    at: Moment


class Everything(Model):
    """The file without its games. It notes when box entries and merged names were last changed or removed."""

    format: Any
    boxes: dict[str, dict[str, Any]] = {}
    boxes_edited: Annotated[tuple[tuple[Name, Name, Name, Moment], ...], Field(fail_fast=True)] = ()
    aliases: dict[Name, Name] = {}
    aliases_edited: dict[Name, Moment] = {}
    deleted: Annotated[tuple[Deleted, ...], Field(fail_fast=True)] = ()
    unreadable: Annotated[tuple[str, ...], Field(fail_fast=True)] = ()


def export_all(tables: Tables, unreadable: list[str]) -> Iterator[str]:
    """Yields the file a game at a time. The ids of games that cannot be read go into it, and `unreadable`."""
    with tables.store.reading() as db:
        head = {
            "format": FORMAT,
            "boxes": {key: tables.boxes.document(game) for key, game in tables.games.items()},
            "boxes_edited": [
                (game, section, key, at)
                for (game, scope, section, key), at in edits.below(db, ("box",)).items()
                if scope == OWNER
            ],
            "aliases": people.aliases(db),
            "aliases_edited": {alias: at for (alias,), at in edits.below(db, ("alias",)).items()},
            "deleted": [_deleted(row) for row in rows.list_tables(db, modes=PLAYED, deleted=True)],
        }
        ids = [row.id for row in rows.list_tables(db, modes=PLAYED)]
    yield json.dumps(head, ensure_ascii=False).removesuffix("}") + ', "games": ['
    comma = ""
    for table_id in ids:
        try:
            yield f"{comma}\n{json.dumps(_document(tables, table_id), ensure_ascii=False)}"
            comma = ","
        except Unreadable:
            unreadable.append(table_id)
    yield f'\n], "unreadable": {json.dumps(unreadable)}}}\n'


def unreadable_games(tables: Tables) -> list[TableRow]:
    """Returns the games that an export would leave out."""
    with tables.store.reading() as db:
        found = rows.list_tables(db, modes=PLAYED)
    return [row for row in found if not _can_be_read(tables, row)]


def _can_be_read(tables: Tables, row: TableRow) -> bool:
    try:
        with tables.store.reading() as db:
            return row.game in tables.games and bool(load(db, tables.games[row.game], row))
    except Unreadable:
        return False


def _document(tables: Tables, table_id: str) -> dict[str, Any]:
    with tables.store.reading() as db:
        row = rows.find_table(db, "id", table_id)
        if row is None or row.game not in tables.games:
            raise Unreadable
        return game_document(db, tables.games[row.game], row)


def _deleted(row: TableRow) -> dict[str, Any]:
    return {name: getattr(row, name) for name in Deleted.model_fields if name != "at"} | {"at": row.deleted}
