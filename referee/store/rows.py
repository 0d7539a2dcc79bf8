"""Tables, their logs and their snapshots, as rows."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from sqlite_utils import Database

EntryKind = Literal["move", "undo", "redo"]


class TableRow(NamedTuple):
    """`revision` rises with every change that phones should see, `version` only with commands.

    A table is listed by `updated`, which for a finished game is the moment at which it `ended`.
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
    ended: float | None = None
    deleted: float | None = None
    version: int = 0
    revision: int = 0
    setup: str = "{}"
    seats: str = "[]"
    result: str | None = None
    ticks: str = "[]"
    seating: str = "{}"
    colours: str = "[]"
    note: str = ""
    pending: str = "[]"

    @property
    def origin(self) -> tuple[str, int, float]:
        """The same for a game and for every imported copy of it."""
        return self.game, self.seed, self.created


class LogRow(NamedTuple):
    """`steps` is how many moves an undo took back. `follows` marks a move made during a question."""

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


_TABLES = f"SELECT {', '.join(TableRow._fields)} FROM tables"
_LOG = f"SELECT {', '.join(LogRow._fields)} FROM log WHERE table_id = ?"


def _marks(count: int) -> str:
    return ", ".join("?" * count)


def add_table(db: Database, row: TableRow) -> None:
    db.execute(f"INSERT INTO tables ({', '.join(row._fields)}) VALUES ({_marks(len(row))})", row)


def save_table(db: Database, old: TableRow, new: TableRow) -> None:
    changed = {name: value for name, was, value in zip(new._fields, old, new, strict=True) if value != was}
    settings = ", ".join(f"{name} = ?" for name in changed)
    db.execute(f"UPDATE tables SET {settings} WHERE id = ?", [*changed.values(), new.id])


def find_table(
    db: Database, column: Literal["id", "request", "invitation", "code"], value: str
) -> TableRow | None:
    found = db.execute(f"{_TABLES} WHERE {column} = ?", [value]).fetchone()
    return TableRow(*found) if found else None


def list_tables(
    db: Database,
    *,
    game: str | None = None,
    modes: Sequence[str] = (),
    finished: bool | None = None,
    deleted: bool = False,
    order: Literal["updated", "created"] = "updated",
    limit: int = -1,
    offset: int = 0,
) -> list[TableRow]:
    """The latest first."""
    where = [f"deleted IS {'NOT ' if deleted else ''}NULL"]
    values: list[Any] = []
    if game:
        where.append("game = ?")
        values.append(game)
    if modes:
        where.append(f"mode IN ({_marks(len(modes))})")
        values += modes
    if finished is not None:
        where.append(f"result IS {'NOT ' if finished else ''}NULL")
    query = f"{_TABLES} WHERE {' AND '.join(where)} ORDER BY {order} DESC LIMIT ? OFFSET ?"
    return [TableRow(*row) for row in db.execute(query, [*values, limit, offset])]


def append(db: Database, table_id: str, entries: Iterable[LogRow]) -> None:
    columns = ("table_id", *LogRow._fields)
    db.conn.executemany(
        f"INSERT INTO log ({', '.join(columns)}) VALUES ({_marks(len(columns))})",
        ((table_id, *entry) for entry in entries),
    )


def has_command(db: Database, table_id: str, command_id: str) -> bool:
    query = "SELECT 1 FROM log WHERE table_id = ? AND command_id = ?"
    return db.execute(query, [table_id, command_id]).fetchone() is not None


def outline(db: Database, table_id: str) -> list[tuple[int, EntryKind, int]]:
    """The log without its contents: enough to know which moves stand."""
    query = "SELECT version, kind, steps FROM log WHERE table_id = ? ORDER BY version"
    return db.execute(query, [table_id]).fetchall()


def moments(db: Database, table_id: str) -> list[float]:
    query = "SELECT at FROM log WHERE table_id = ? ORDER BY version"
    return [at for (at,) in db.execute(query, [table_id])]


def entries(db: Database, table_id: str, versions: Sequence[int]) -> list[LogRow]:
    """The entries with these versions, which rise."""
    if not versions:
        return []
    wanted = set(versions)
    query = f"{_LOG} AND version BETWEEN ? AND ? ORDER BY version"
    return [
        LogRow(*row) for row in db.execute(query, [table_id, versions[0], versions[-1]]) if row[0] in wanted
    ]


def save_snapshot(db: Database, table_id: str, version: int, shape: str, state: str) -> None:
    db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", [table_id, version, shape, state])


def drop_snapshots(db: Database, table_id: str) -> None:
    db.execute("DELETE FROM snapshots WHERE table_id = ?", [table_id])


def snapshot(db: Database, table_id: str, version: int, shape: str) -> str | None:
    query = "SELECT state FROM snapshots WHERE table_id = ? AND version = ? AND shape = ?"
    found = db.execute(query, [table_id, version, shape]).fetchone()
    return str(found[0]) if found else None
