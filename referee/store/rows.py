"""Tables and their logs, as rows."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

from referee.store import edits

# A replay takes moves back as an undo does, so that they can be entered again.
EntryKind = Literal["move", "undo", "redo", "replay"]
Origin = tuple[str, int, float]


class TableRow(NamedTuple):
    """`version` rises with every command, and `change_count` with anything that phones should see.

    A table is listed by `updated`, which for a finished game is the moment at which it `ended`. `moved` is
    the moment of its last command.
    """

    id: str
    game: str
    mode: str
    seed: int
    request: str
    invitation: str
    code: str
    created: float
    updated: float
    moved: float = 0
    ended: float | None = None
    deleted: float | None = None
    version: int = 0
    change_count: int = 0
    setup: str = "{}"
    seats: str = "[]"
    result: str | None = None
    ticks: str = "[]"
    seating: str = "{}"
    colours: str = "[]"
    note: str = ""
    challenger: str | None = None

    @property
    def origin(self) -> Origin:
        """The same for a game and for every imported copy of it."""
        return self.game, self.seed, self.created


class LogRow(NamedTuple):
    """`steps` is how many moves were taken back. `follows` marks a move made during a question.

    `replays` is the version of the move that a replay enters again here, or leaves out.
    """

    version: int
    kind: EntryKind
    steps: int
    follows: bool
    command_id: str | None
    at: float
    phone: str
    seat: int | None
    command: str
    events: str
    replays: int | None = None


def add_table(db: Database, row: TableRow) -> None:
    db.table("tables").insert(row._asdict())


def save_table(db: Database, old: TableRow, new: TableRow) -> None:
    changed = {name: value for name, was, value in zip(new._fields, old, new, strict=True) if value != was}
    db.table("tables").update(new.id, changed)


def find_table(
    db: Database, column: Literal["id", "request", "invitation", "code"], value: str
) -> TableRow | None:
    return next((TableRow(**row) for row in db.table("tables").rows_where(f"{column} = ?", [value])), None)


def copies(db: Database, origin: Origin) -> list[TableRow]:
    """Returns a game's copies, the deleted ones last."""
    found = db.table("tables").rows_where("game = ? AND seed = ? AND created = ?", origin, order_by="deleted")
    return [TableRow(**row) for row in found]


def set_detail(db: Database, row: TableRow, name: str, value: Any) -> None:
    """Sets a note, date or colours, also on the game's copies that shared the old one or are deleted."""
    for copy in copies(db, row.origin):
        if copy.deleted or getattr(copy, name) == getattr(row, name):
            changes = {name: value, "updated": value if name == "ended" else copy.updated}
            save_table(db, copy, copy._replace(change_count=copy.change_count + 1, **changes))


def set_deleted(db: Database, row: TableRow, at: float | None) -> None:
    """Hides a table. With None it is brought back, and an import can tell when."""
    save_table(db, row, row._replace(deleted=at, change_count=row.change_count + 1))
    if at is None:
        edits.note(db, (edits.RESTORED, *row.origin), time.time())


def list_tables(
    db: Database,
    *,
    game: str | None = None,
    seed: int | None = None,
    modes: Sequence[str] = (),
    finished: bool | None = None,
    deleted: bool = False,
    order: Literal["updated", "created"] = "updated",
    limit: int = -1,
    offset: int = 0,
) -> list[TableRow]:
    """Returns the latest first."""
    where = ["deleted IS NOT NULL" if deleted else "deleted IS NULL"]
    values: list[Any] = []
    if game:
        where.append("game = ?")
        values.append(game)
    if seed is not None:
        where.append("seed = ?")
        values.append(seed)
    if modes:
        where.append(f"mode IN ({', '.join('?' * len(modes))})")
        values += modes
    if finished is not None:
        where.append("result IS NOT NULL" if finished else "result IS NULL")
    found = db.table("tables").rows_where(
        " AND ".join(where), values, order_by=f"{order} DESC", limit=limit, offset=offset
    )
    return [TableRow(**row) for row in found]


def append(db: Database, table_id: str, entries: Iterable[LogRow]) -> None:
    db.table("log").insert_all({"table_id": table_id, **entry._asdict()} for entry in entries)


def log(db: Database, table_id: str) -> list[LogRow]:
    columns = ", ".join(LogRow._fields)
    return [
        LogRow(**row) for row in db.table("log").rows_where("table_id = ?", [table_id], "version", columns)
    ]


def stored_command(db: Database, table_id: str, command_id: str) -> str | None:
    found = db.table("log").rows_where("table_id = ? AND command_id = ?", [table_id, command_id])
    return next((str(row["command"]) for row in found), None)


def moments(db: Database, table_id: str) -> list[float]:
    return [row["at"] for row in db.table("log").rows_where("table_id = ?", [table_id], "version", "at")]
