"""All games, boxes and merged names as one file, to carry between a phone and a computer."""

import json
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter
from sqlite_utils import Database

from referee.core.box_file import check_format
from referee.core.checking import checked
from referee.core.errors import BadInput, Refusal, Unreadable
from referee.core.fields import Model, Name
from referee.store import rows
from referee.store.rows import TableRow
from referee.tables import people
from referee.tables.service import Tables
from referee.tables.transfer import IncomingGame, export_game

FORMAT = 1


class Archive(Model):
    format: Any
    games: list[dict[str, Any]]
    boxes: dict[str, dict[str, Any]] = {}
    aliases: dict[Name, Name] = {}


@dataclass
class Arrivals:
    """`forked` games went on differently in both places. `disputed` box files would change own entries."""

    new: int = 0
    continued: int = 0
    known: int = 0
    forked: int = 0
    disputed: dict[str, str] = field(default_factory=dict)


def export_all(tables: Tables) -> dict[str, Any]:
    """Without deleted games. Those that cannot be read are left out, and stay where they are."""
    games = []
    for each in tables.summaries(modes=("game", "pad")):
        try:
            games.append(export_game(tables, each.row.id))
        except Unreadable:
            continue
    boxes = {key: tables.boxes.document(game) for key, game in tables.games.items()}
    return {"format": FORMAT, "games": games, "boxes": boxes, "aliases": people.aliases(tables.store)}


def import_all(tables: Tables, document: dict[str, Any]) -> Arrivals:
    """All of it is checked first. Nothing here is overwritten, and no game is doubled."""
    check_format(document.get("format"), FORMAT)
    archive = checked(TypeAdapter(Archive), document)
    incoming = [_incoming(tables, index, each) for index, each in enumerate(archive.games)]
    files = {tables.game(key): json.dumps(box, ensure_ascii=False) for key, box in archive.boxes.items()}
    offered = {game: tables.boxes.incoming(game, text) for game, text in files.items()}
    arrivals = Arrivals()
    with tables.store.writing() as db:
        here: dict[object, list[TableRow]] = {}
        for row in (*rows.list_tables(db), *rows.list_tables(db, deleted=True)):
            here.setdefault(row.origin, []).append(row)
        for each in incoming:
            _take(db, each, here.get(each.origin, []), arrivals)
    for game, entries in offered.items():
        own = tables.boxes.box(game).entries
        fresh = {
            name: {key: value for key, value in values.items() if key not in own.get(name, {})}
            for name, values in entries.items()
        }
        tables.boxes.put(game, fresh)
        if tables.boxes.preview(game, files[game]):
            arrivals.disputed[game.key] = files[game]
    for alias in archive.aliases.keys() - people.aliases(tables.store).keys():
        people.merge(tables.store, alias, archive.aliases[alias])
    return arrivals


def _incoming(tables: Tables, index: int, document: dict[str, Any]) -> IncomingGame:
    try:
        return IncomingGame(tables, document)
    except Refusal as refusal:
        raise BadInput(str(refusal), field=f"games.{index}") from None


def _take(db: Database, game: IncomingGame, copies: list[TableRow], arrivals: Arrivals) -> None:
    moments = [entry.at for entry in game.log]
    for row in copies:
        if any(ours != theirs for ours, theirs in zip(rows.moments(db, row.id), moments, strict=False)):
            continue
        if row.version < len(moments) or (row.version == len(moments) and game.file.note and not row.note):
            game.extend(db, row)
            arrivals.continued += 1
        else:
            arrivals.known += 1
        return
    game.add(db)
    arrivals.forked += bool(copies)
    arrivals.new += not copies
