"""Box entries. Their scope is the owner's box, or the one table at which a guest gave them."""

import json
from typing import Any

from sqlite_utils import Database

from referee.core.box import Entries

OWNER = ""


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


def remove(db: Database, game: str, scope: str, section: str, key: str) -> None:
    query = "DELETE FROM box WHERE game = ? AND scope = ? AND section = ? AND key = ?"
    db.execute(query, [game, scope, section, key])
