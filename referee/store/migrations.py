"""The database's format. Add a migration for every change; never edit a released one."""

import json
from contextlib import suppress
from typing import Any

from sqlite_utils import Database, Migrations

migrations = Migrations("referee")


@migrations()
def format_1(db: Database) -> None:
    db.table("tables").create(
        {
            "id": str,
            "game": str,
            "mode": str,
            "seed": int,
            "request": str,
            "invitation": str,
            "code": str,
            "created": float,
            "updated": float,
            "ended": float,
            "deleted": float,
            "version": int,
            "pulse": int,
            "setup": str,
            "seats": str,
            "result": str,
            "ticks": str,
        },
        pk="id",
    )
    for unique in ("request", "invitation", "code"):
        db.table("tables").create_index([unique], unique=True)
    db.table("tables").create_index(["updated"])
    db.table("tables").create_index(["game", "mode", "created"])
    db.table("log").create(
        {
            "table_id": str,
            "version": int,
            "kind": str,
            "steps": int,
            "follows": int,
            "command_id": str,
            "at": float,
            "phone": str,
            "seat": int,
            "command": str,
            "events": str,
        },
        pk=("table_id", "version"),
    )
    db.table("log").create_index(["table_id", "command_id"], unique=True)
    db.table("snapshots").create(
        {"table_id": str, "version": int, "shape": str, "state": str}, pk=("table_id", "version")
    )
    db.table("box").create(
        {"game": str, "scope": str, "section": str, "key": str, "value": str},
        pk=("game", "scope", "section", "key"),
    )


@migrations()
def format_2(db: Database) -> None:
    db.execute("ALTER TABLE tables RENAME COLUMN pulse TO revision")
    for name, empty in {"seating": "{}", "colours": "[]", "note": "", "pending": "[]"}.items():
        db.execute(f"ALTER TABLE tables ADD COLUMN {name} TEXT NOT NULL DEFAULT '{empty}'")
    db.execute("UPDATE tables SET updated = ended WHERE ended IS NOT NULL")
    db.execute(
        "UPDATE tables SET result = json_set(result, '$.expansion', json('true')) "
        "WHERE json_valid(result) AND json_extract(result, '$.variant') != ''"
    )
    query = "SELECT id, ticks FROM tables WHERE ticks != '[]' AND json_valid(ticks)"
    for table_id, ticks in db.execute(query).fetchall():
        with suppress(TypeError, ValueError, AttributeError):
            steps, seating = _without_seating(json.loads(ticks))
            values = [json.dumps(steps), json.dumps(seating), table_id]
            db.execute("UPDATE tables SET ticks = ?, seating = ? WHERE id = ?", values)
    db.table("lessons").create(
        {
            "table_id": str,
            "version": int,
            "scope": str,
            "section": str,
            "key": str,
            "before": str,
            "after": str,
        }
    )
    db.table("lessons").create_index(["table_id", "version"])
    db.table("aliases").create({"alias": str, "name": str}, pk="alias")


def _without_seating(ticks: list[str]) -> tuple[list[str], dict[str, Any]]:
    """Format 1 kept "seat 0 PHONE", "entering 0 PHONE" and "done 0" among a checklist's ticks."""
    steps: list[str] = []
    seating: dict[str, Any] = {"phones": {}, "entering": {}, "done": []}
    for tick in ticks:
        match tick.split():
            case ["seat" | "entering" as kind, seat, phone] if seat.isdigit():
                seating["phones" if kind == "seat" else kind][phone] = int(seat)
            case ["done", seat]:
                seating["done"].append(int(seat))
            case ["entering", *_]:
                continue
            case _:
                steps.append(tick)
    return steps, seating
