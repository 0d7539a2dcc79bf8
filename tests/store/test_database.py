import copy
import errno
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from referee.store import boxes, database
from referee.store.backup import back_up
from referee.store.database import Store
from referee.store.faults import StorageFault, plain_faults
from referee.store.secret import host_secret
from tests.support.routes import contents


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        put(store, "kept", 1)
        yield store


def put(store, key, value):
    with store.writing() as db:
        boxes.put(db, ("game", "", "section", key), str(value))


def read(store):
    with store.reading() as db:
        return boxes.read(db, "game", "")["section"]


def at_once(count, work):
    barrier = threading.Barrier(count)

    def started(_):
        barrier.wait()
        return work()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(started, range(count)))


@pytest.fixture
def next_version(monkeypatch):
    """A copy of the migrations, to which a test can add one."""
    migrations = copy.deepcopy(database.migrations)
    monkeypatch.setattr(database, "migrations", migrations)
    return migrations


def test_every_commit_is_synced_to_disk(store):
    with store.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_file_alone_is_whole_while_the_app_runs(store, tmp_path):
    (tmp_path / "copy").mkdir()
    shutil.copy(store.path, tmp_path / "copy")
    with closing(Store(tmp_path / "copy")) as copied:
        assert read(copied) == {"kept": 1}


def test_a_write_that_fails_halfway_leaves_nothing(store):
    with pytest.raises(ZeroDivisionError), store.writing():
        put(store, "half", 1)
        put(store, "other half", 1 / 0)
    assert read(store) == {"kept": 1}


def test_a_full_database_is_said_plainly(store):
    with pytest.raises(StorageFault, match="is full or failing, so nothing was saved"), store.writing() as db:
        db.execute("PRAGMA max_page_count=1")
        put(store, "large", "1" * 100_000)
    store.db.execute("PRAGMA max_page_count=1000")
    put(store, "later", 2)
    assert read(store) == {"kept": 1, "later": 2}


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
def test_a_fault_of_the_folder_is_said_plainly(tmp_path, number, words):
    with pytest.raises(StorageFault, match=words), plain_faults(tmp_path / "file"):
        raise OSError(number, "as the system says it")


def test_another_programs_lock_is_not_waited_for_without_end(store, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with (
        closing(Store(store.path.parent)) as other,
        store.writing(),
        pytest.raises(StorageFault, match="locked"),
    ):
        put(other, "late", 1)


@pytest.mark.parametrize("attempt", range(5))
def test_first_starts_at_once_agree(tmp_path, attempt):
    def start():
        with closing(Store(tmp_path / "new")) as store:
            return host_secret(store)

    assert len(set(at_once(4, start))) == 1
    assert not list((tmp_path / "new").glob("*before*"))


def test_one_backup_is_made_before_a_migration(store, next_version):
    before = contents(store.path)

    @next_version()
    def format_next(db):
        db.execute("UPDATE box SET value = value + 1")

    at_once(3, lambda: Store(store.path.parent).close())
    [backup] = store.path.parent.glob("referee-before-format_next-*")
    assert contents(backup) == before
    assert read(store) == {"kept": 2}


def test_a_migration_that_fails_changes_nothing(store, next_version):
    before = contents(store.path)

    @next_version()
    def format_next(db):
        db.execute("DELETE FROM box")
        db.execute("DROP TABLE log")
        raise OSError(errno.ENOSPC, "No space left")

    with pytest.raises(StorageFault, match="is full"):
        Store(store.path.parent)
    assert contents(store.path) == before


def test_a_backup_never_replaces_a_file(store, tmp_path):
    (tmp_path / "backup.db").write_text("precious")
    with pytest.raises(StorageFault, match="exists already"):
        back_up(store.path, tmp_path / "backup.db")
    assert (tmp_path / "backup.db").read_text() == "precious"


def test_damage_deep_in_the_file_is_said_when_it_is_met_and_is_not_backed_up(store, tmp_path):
    store.close()
    with closing(sqlite3.connect(store.path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'box'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with store.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with (
        pytest.raises(StorageFault, match=r"referee\.db is damaged"),
        closing(Store(store.path.parent)) as again,
    ):
        read(again)
    with pytest.raises(StorageFault, match=r"referee\.db is damaged"):
        back_up(store.path, tmp_path / "backup.db")
    assert not list(tmp_path.glob("backup*"))
