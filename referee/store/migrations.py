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


@migrations()
def format_3(db: Database) -> None:
    db.table("snapshots").drop()
    db.rename_table("lessons", "box_changes")
    db.table("edits").create({"subject": str, "at": float}, pk="subject")
    db.table("log").add_column("replays", int)
    for row in list(db.table("tables").rows_where("pending != '[]' AND json_valid(pending)")):
        _mark_replay(db, row["id"], len(json.loads(row["pending"])))
    db.table("tables").add_column("challenger", str)
    db.table("tables").add_column("moved", float, not_null_default=0)
    db.execute("UPDATE tables SET moved = (SELECT coalesce(max(at), 0) FROM log WHERE table_id = tables.id)")
    db.table("tables").transform(rename={"revision": "change_count"}, drop={"pending"})
    db.table("tables").create_index(["created"])


def _mark_replay(db: Database, table_id: str, still_to_enter: int) -> None:
    """Format 2 began a replay with an undo, and kept beside the log what was still to be entered again."""
    done: list[int] = []
    undone: list[list[int]] = []
    log = list(db.table("log").rows_where("table_id = ?", [table_id], order_by="version"))
    for entry in log:
        if entry["kind"] == "undo":
            start, replaced = entry["version"], done[-entry["steps"] :]
            undone.append(replaced)
            del done[-entry["steps"] :]
        else:
            done += undone.pop() if entry["kind"] == "redo" else [entry["version"]]
    db.table("log").update((table_id, start), {"kind": "replay", "command": '{"type": "replay"}'})
    if entered := replaced[:-still_to_enter]:
        db.table("log").update((table_id, log[-1]["version"]), {"replays": entered[-1]})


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
