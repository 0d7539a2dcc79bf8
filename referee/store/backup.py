"""A whole copy of the database in one file. It needs no particular format, so it never migrates."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from referee.store.faults import CannotWrite, StorageFault, damaged, is_damage, is_lock


def back_up(source: Path, target: Path) -> None:
    """Copies the database as it is at one moment, also while the app is serving."""
    if target.exists():
        raise StorageFault(f"{target} exists already. Choose another name for the backup.")
    # Under its real name only once it is whole.
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        if not _copied_whole(source, partial):
            raise damaged(source)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise damaged(source) from error
        raise CannotWrite(
            f"No backup was written to {target} ({error}). Check that its folder exists, "
            "can be written to and has room."
        ) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def open_to_read(path: Path) -> sqlite3.Connection:
    """Opens a database of any format, also on a disk that is full or read-only."""
    connection = sqlite3.connect(path)
    try:
        connection.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.OperationalError as error:
        connection.close()
        if is_lock(error) or Path(f"{path}-journal").exists() or _size(Path(f"{path}-wal")):
            raise
        # Earlier formats used a write-ahead log, which SQLite would have to make anew just to read the file.
        return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
    return connection


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _copied_whole(source: Path, target: Path) -> bool:
    with closing(open_to_read(source)) as original, closing(sqlite3.connect(target)) as copy:
        # Taken first, because `backup` would wait for a lock without end.
        original.execute("BEGIN")
        original.execute("SELECT count(*) FROM sqlite_master")
        original.backup(copy)
        # One file that opens anywhere, also on a read-only disk.
        copy.execute("PRAGMA journal_mode=DELETE")
        return copy.execute("PRAGMA quick_check").fetchall() == [("ok",)]
