"""Trouble with the data folder, said plainly and with what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class StorageFault(Exception):
    """Nothing was changed, and the message says what to do."""


@contextmanager
def plain_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        message = _advice(error, path)
        if message is None:
            raise
        raise StorageFault(message) from error


def _advice(error: sqlite3.DatabaseError | OSError, path: Path) -> str | None:
    folder = path.parent
    full = f"The disk that holds {folder} is full, so nothing was saved. Free some space and try again."
    closed = (
        f"{folder} is read-only or cannot be written to, so nothing was saved. "
        "Make it writable, or choose another folder with --data-dir."
    )
    if isinstance(error, OSError):
        return full if error.errno in (errno.ENOSPC, errno.EFBIG) else closed
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return full
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return closed
        case sqlite3.SQLITE_IOERR:
            return (
                f"The disk that holds {folder} is full or failing, so nothing was saved. Check it and retry."
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return f"Another program has locked {path}, so nothing was saved. Close it and try again."
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return (
                f"The database {path} is damaged. It was left as it is. "
                "Move it aside and put a backup in its place, or start with another --data-dir."
            )
    return None
