"""The database file: opening, migrating and transactions."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from referee.store.backup import back_up, open_to_read
from referee.store.faults import CannotWrite, StorageFault, plain_faults
from referee.store.migrations import migrations

FILE_NAME = "referee.db"
LOCK_WAIT_SECONDS = 3.0


class Store:
    """One connection, which threads take in turn.

    It uses SQLite's rollback journal. The file is then whole after every move, and can be read from a disk
    that is full or read-only.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        self._cannot_write: CannotWrite | None = None
        try:
            with plain_faults(self.path):
                folder.mkdir(parents=True, exist_ok=True)
                self._open(self.path)
                self._migrate()
        except CannotWrite as fault:
            if not self.path.exists():
                raise
            self._open_copy()
            self._cannot_write = fault

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """Lends the database as it is at one moment."""
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """Lends the database for one transaction, which is on disk when the outermost block ends."""
        if self._cannot_write:
            raise self._cannot_write
        with self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def close(self) -> None:
        with self._lock:
            self.db.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Database]:
        with self._lock, plain_faults(self.path):
            if self.db.conn.in_transaction:
                yield self.db
                return
            self.db.conn.execute(begin)
            try:
                yield self.db
                self.db.conn.commit()
            finally:
                self.db.conn.rollback()

    def _open(self, path: Path | str) -> None:
        connection = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, check_same_thread=False)
        self.db = Database(connection, execute_plugins=False)
        # Without these, a power cut can lose a move that was acknowledged; the second is for a Mac.
        self.db.execute("PRAGMA synchronous=EXTRA")
        self.db.execute("PRAGMA fullfsync=ON")

    def _open_copy(self) -> None:
        """Migrates a copy in memory, so that an older file can be read where it cannot be written."""
        self._open(":memory:")
        with plain_faults(self.path), closing(open_to_read(self.path)) as original:
            original.backup(self.db.conn)
            self._pending(self.db)
            migrations.apply(self.db)

    def _migrate(self) -> None:
        with self.reading() as db:
            if not self._pending(db):
                return
        # Earlier formats used a write-ahead log.
        self.db.execute("PRAGMA journal_mode=DELETE")
        # Asked again inside the write lock: a second process starting at once finds nothing left to do.
        with self.writing() as db:
            if (pending := self._pending(db)) and migrations.applied(db):
                moment = time.strftime("%Y%m%d-%H%M%S")
                name = f"referee-before-{pending[0]}-{moment}-{secrets.token_hex(2)}.db"
                back_up(self.path, self.path.with_name(name))
            migrations.apply(db)

    def _pending(self, db: Database) -> list[str]:
        known = {migration.name for migration in migrations.pending(Database(memory=True))}
        if any(migration.name not in known for migration in migrations.applied(db)):
            raise StorageFault(
                f"{self.path} was written by a newer Table Referee. It was left as it is. "
                "Update this one, or start with another --data-dir."
            )
        return [migration.name for migration in migrations.pending(db)]
