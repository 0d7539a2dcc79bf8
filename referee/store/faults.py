"""Trouble with the data folder, said plainly and with what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from referee.core.language import _


class StorageFault(Exception):
    """Nothing was changed, and the message says what to do."""


class CannotWrite(StorageFault):
    """The disk is full or read-only. What is on it may still be read."""


@contextmanager
def plain_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        fault = _explained(error, path)
        if fault is None:
            raise
        raise fault from error


def locked(path: Path) -> StorageFault:
    return StorageFault(
        _("Another program has locked {path}, so nothing was saved. Close it and try again.", path=path)
    )


def damaged(path: Path) -> StorageFault:
    return StorageFault(
        _(
            "The database {path} is damaged. It was left as it is. Put a backup into an empty folder as "
            "{name} and give that as --data-dir, or give an empty folder to start afresh.",
            path=path,
            name=path.name,
        )
    )


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_full(error: Exception) -> bool:
    """SQLite reports some writes to a full disk only as an I/O error."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def is_lock(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _explained(error: Exception, path: Path) -> StorageFault | None:
    folder, code = path.parent, _code(error)
    if is_lock(error):
        return locked(path)
    if is_damage(error):
        return damaged(path)
    if is_full(error):
        return CannotWrite(
            _(
                "The disk that holds {folder} is full or failing, so nothing was saved. "
                "Free some space and try again.",
                folder=folder,
            )
        )
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM) or isinstance(
        error, OSError
    ):
        return CannotWrite(
            _(
                "{folder} is read-only or cannot be written to, so nothing was saved. "
                "Make it and its files writable, or choose another folder with --data-dir.",
                folder=folder,
            )
        )
    return None
