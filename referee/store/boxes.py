"""Box entries. Their scope is the owner's box, or the one table at which a guest gave them."""

import json
from collections.abc import Sequence
from typing import Any

from sqlite_utils import Database

from referee.core.box import Entries

OWNER = ""
# Scope, section and key.
Place = tuple[str, str, str]
_AT = "game = ? AND scope = ? AND section = ? AND key = ?"


def read(db: Database, game: str, scope: str) -> Entries:
    entries: dict[str, dict[str, Any]] = {}
    query = "SELECT section, key, value FROM box WHERE game = ? AND scope = ? ORDER BY rowid"
    for section, key, value in db.execute(query, [game, scope]):
        entries.setdefault(section, {})[key] = json.loads(value)
    return entries


def put(db: Database, game: str, scope: str, section: str, key: str, value: object) -> None:
    if scope == OWNER:
        # The owner's word replaces whatever guests said of the same entry.
        query = "DELETE FROM box WHERE game = ? AND scope != ? AND section = ? AND key = ?"
        db.execute(query, [game, OWNER, section, key])
    db.execute(
        "INSERT INTO box VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (game, scope, section, key) DO UPDATE SET value = excluded.value",
        [game, scope, section, key, json.dumps(value)],
    )


def guest_scopes(db: Database) -> list[tuple[str, str, int]]:
    """Those of finished games."""
    query = (
        "SELECT scope, box.game, count(*) FROM box JOIN tables ON tables.id = scope "
        "WHERE deleted IS NULL AND result IS NOT NULL GROUP BY scope"
    )
    return db.execute(query).fetchall()


def remove_scope(db: Database, scope: str) -> None:
    db.execute("DELETE FROM box WHERE scope = ?", [scope])


def note_lesson(db: Database, game: str, move: tuple[str, int], place: Place, value: object) -> None:
    """Before a move, given by its table and version, puts `value` there: what the box held until then."""
    lesson = [*move, *place, _stored(db, game, place), json.dumps(value)]
    db.execute("INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?)", lesson)


def follow_lessons(db: Database, game: str, table_id: str, versions: Sequence[int], *, undo: bool) -> None:
    """Take back what these moves taught, or teach it again. An entry that was edited since stays."""
    query = "SELECT scope, section, key, before, after FROM lessons WHERE table_id = ? AND version = ?"
    lessons = [row for version in versions for row in db.execute(query, [table_id, version]).fetchall()]
    for scope, section, key, before, after in reversed(lessons) if undo else lessons:
        old, new = (after, before) if undo else (before, after)
        if _stored(db, game, (scope, section, key)) != old:
            continue
        if new is None:
            remove(db, game, scope, section, key)
        else:
            put(db, game, scope, section, key, json.loads(new))


def _stored(db: Database, game: str, place: Place) -> str | None:
    found = db.execute(f"SELECT value FROM box WHERE {_AT}", [game, *place]).fetchone()
    return str(found[0]) if found else None


def remove(db: Database, game: str, scope: str, section: str, key: str) -> None:
    db.execute(f"DELETE FROM box WHERE {_AT}", [game, scope, section, key])
