"""The database file: opening, migrating, transactions and backup."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from referee.store.faults import StorageFault, plain_faults
from referee.store.migrations import migrations

FILE_NAME = "referee.db"
LOCK_WAIT_SECONDS = 3.0
CONNECTIONS = 8


class Store:
    """Lends connections from a small pool: closing the last one would checkpoint on every request."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._idle: list[Database] = []
        self._readers = threading.BoundedSemaphore(CONNECTIONS)
        # Our own writers queue here, because SQLite's way of waiting is to sleep and retry.
        self._writer = threading.Lock()
        with plain_faults(self.path):
            folder.mkdir(parents=True, exist_ok=True)
        self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A connection that sees one moment of the database."""
        with self._readers, self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, on disk when the block ends."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def backup(self, target: Path) -> None:
        """Safe while serving, and includes the write-ahead log that a plain copy would miss."""
        if target.exists():
            raise StorageFault(f"{target} exists already. Choose another name for the backup.")
        partial = target.with_name(target.name + ".partial")
        with self._connection() as db, plain_faults(target):
            try:
                with closing(sqlite3.connect(partial)) as copy:
                    db.conn.backup(copy)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _connection(self) -> Iterator[Database]:
        with plain_faults(self.path):
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
            except sqlite3.Error:
                db.close()
                raise
            except BaseException:
                self._idle.append(db)
                raise
            self._idle.append(db)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Database]:
        with self._connection() as db:
            db.conn.execute(begin)
            try:
                yield db
                db.conn.commit()
            finally:
                db.conn.rollback()

    def _connect(self) -> Database:
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        return Database(connection, execute_plugins=False)

    def _migrate(self) -> None:
        with self.reading() as db:
            applied = {migration.name for migration in migrations.applied(db)}
            pending = migrations.pending(db)
        known = {migration.name for migration in migrations.pending(Database(memory=True))}
        if applied - known:
            raise StorageFault(
                f"{self.path} was written by a newer Table Referee. It was left as it is. "
                "Update this one, or start with another --data-dir."
            )
        if pending and applied:
            self.backup(self.path.with_name(f"referee-before-{pending[0].name}-{time.time_ns()}.db"))
        with self._connection() as db:
            db.conn.execute("PRAGMA journal_mode=WAL")
        if pending:
            # Inside one write lock, a second process starting at once finds nothing left to do.
            with self.writing() as db:
                migrations.apply(db)
