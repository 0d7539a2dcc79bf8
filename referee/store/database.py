"""The database file: opening, migrating and transactions."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from referee.store.backup import back_up
from referee.store.faults import StorageFault, is_full, is_lock, locked, plain_faults
from referee.store.migrations import migrations

FILE_NAME = "referee.db"
LOCK_WAIT_SECONDS = 3.0
CONNECTIONS = 8


class Store:
    """Lends connections from a small pool: closing the last one would checkpoint on every request."""

    def __init__(self, folder: Path, *, write_ahead: bool = True) -> None:
        self._write_ahead = write_ahead
        self.path = folder / FILE_NAME
        self._idle: list[Database] = []
        self._readers = threading.BoundedSemaphore(CONNECTIONS)
        # Our own writers queue here, because SQLite's way of waiting is to sleep and retry.
        self._writer = threading.Lock()
        with plain_faults(self.path):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """A connection that sees one moment of the database."""
        with self._readers, self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, on disk when the block ends."""
        # Without a limit, a queue behind a locked database would wait its time once for each writer.
        if not self._writer.acquire(timeout=2 * LOCK_WAIT_SECONDS):
            raise locked(self.path)
        try:
            with self._transaction("BEGIN IMMEDIATE") as db:
                yield db
        finally:
            self._writer.release()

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
            except sqlite3.Error as error:
                # A full disk may have no room for a new connection's index, and games must stay readable.
                if is_full(error) and not db.conn.in_transaction:
                    self._idle.append(db)
                else:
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
        try:
            connection.execute("PRAGMA synchronous=FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return Database(connection, execute_plugins=False)

    def _migrate(self) -> None:
        with self.reading() as db:
            pending = self._pending(db)
        if self._write_ahead:
            self._use_write_ahead_log()
        if not pending:
            return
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

    def _use_write_ahead_log(self) -> None:
        """SQLite does not wait for its lock here, so we do."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        with self._connection() as db:
            while True:
                try:
                    db.conn.execute("PRAGMA journal_mode=WAL")
                    return
                except sqlite3.OperationalError as error:
                    if not is_lock(error) or time.monotonic() > deadline:
                        raise
                    time.sleep(0.01)
