"""Box entries. Their scope is the owner's box, or the one table at which a guest gave them."""

import json
from collections.abc import Sequence
from typing import Any

from sqlite_utils import Database

from referee.core.box import Entries

OWNER = ""
# Game, scope, section and key.
Place = tuple[str, str, str, str]
_AT = "game = ? AND scope = ? AND section = ? AND key = ?"


def read(db: Database, game: str, scope: str) -> Entries:
    entries: dict[str, dict[str, Any]] = {}
    for row in db.table("box").rows_where("game = ? AND scope = ?", [game, scope], order_by="rowid"):
        entries.setdefault(row["section"], {})[row["key"]] = json.loads(row["value"])
    return entries


def stored(db: Database, place: Place) -> str | None:
    return next((str(row["value"]) for row in db.table("box").rows_where(_AT, place)), None)


def put(db: Database, place: Place, value: str | None) -> None:
    """Stores an entry's JSON, or with None removes the entry."""
    game, scope, section, key = place
    if value is None:
        db.table("box").delete_where(_AT, place)
        return
    if scope == OWNER:
        # The owner's word replaces whatever guests said of the same entry.
        db.table("box").delete_where("game = ? AND scope != ? AND section = ? AND key = ?", place)
    row = {"game": game, "scope": scope, "section": section, "key": key, "value": value}
    db.table("box").upsert(row, pk=("game", "scope", "section", "key"))


def guest_scopes(db: Database) -> list[tuple[str, str, int]]:
    """Returns each finished table at which guests gave entries, with its game and their number."""
    query = (
        "SELECT scope, box.game, count(*) FROM box JOIN tables ON tables.id = scope "
        "WHERE deleted IS NULL AND result IS NOT NULL AND challenger IS NULL GROUP BY scope"
    )
    return db.execute(query).fetchall()


def remove_scope(db: Database, scope: str) -> None:
    db.table("box").delete_where("scope = ?", [scope])


def note_change(db: Database, table_id: str, version: int, place: Place, value: str) -> None:
    """Notes what an entry held before a move puts `value` there, so that an undo can put it back."""
    _game, scope, section, key = place
    change = {"scope": scope, "section": section, "key": key, "before": stored(db, place), "after": value}
    db.table("box_changes").insert({"table_id": table_id, "version": version, **change})


def follow_changes(
    db: Database, game: str, table_id: str, versions: Sequence[int], *, undo: bool, as_owner: bool
) -> None:
    """Takes back what these moves put into the box, or puts it there again. An entry edited since stays."""
    found = db.table("box_changes").rows_where("table_id = ?", [table_id], order_by="rowid")
    changes = [row for row in found if row["version"] in versions and (as_owner or row["scope"] != OWNER)]
    for change in reversed(changes) if undo else changes:
        place = game, change["scope"], change["section"], change["key"]
        old, new = (change["after"], change["before"]) if undo else (change["before"], change["after"])
        if stored(db, place) == old:
            put(db, place, new)
