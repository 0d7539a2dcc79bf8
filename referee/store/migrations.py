"""The database's format. Add a migration for every change; never edit a released one."""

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
