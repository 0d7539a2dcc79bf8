"""Trouble around the real server: each gives a message that says what to do, and destroys nothing."""

import gzip
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.support.formats import FIXTURES
from tests.support.server import REFEREE, ROOT


def add_point(server, table, name="one"):
    command = {"id": name, "type": "add_points", "player": 0, "points": 1}
    return server.call(f"/api/games/{table}/commands", command)


def score(server, table):
    return server.state(table)["players"][0]["score"]


def run_sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "referee.db")) as database, database:
        database.execute(statement, values)


@contextmanager
def unchanged(path):
    before = path.read_bytes()
    yield
    assert path.read_bytes() == before


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on a process's file size")
def test_a_full_disk_refuses_moves_until_there_is_room(servers, saved_game):
    server = servers().start()
    assert add_point(server, saved_game)[0] == 200
    process = psutil.Process(server.process.pid)
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    # Room for a part of the next move only.
    process.rlimit(psutil.RLIMIT_FSIZE, (5000, room[1]))

    status, reply = add_point(server, saved_game, "two")
    assert status == 503 and "is full" in reply["error"] and "Free some space" in reply["error"]
    assert score(server, saved_game) == 4

    process.rlimit(psutil.RLIMIT_FSIZE, room)
    assert add_point(server, saved_game, "two") == (200, {"version": 4})
    server.process.kill()
    server.process.wait()
    assert score(servers().start(), saved_game) == 5


@pytest.fixture
def bound_by_permissions():
    """The command, run so that permission bits hold. For root they otherwise do not."""
    if sys.platform == "win32":
        pytest.skip("needs permission bits")
    if os.geteuid() != 0:
        return REFEREE
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to be bound by permissions")
    return ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *REFEREE)


@pytest.mark.parametrize("written_by", ["today", "the last release"])
def test_from_a_read_only_folder_games_are_read_exported_and_backed_up(
    servers, saved_game, bound_by_permissions, tmp_path, written_by
):
    def referee(*arguments):
        command = [*bound_by_permissions, *arguments, "--data-dir", server.folder]
        return subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout

    server = servers(program=bound_by_permissions)
    if written_by != "today":
        (server.folder / "referee.db").write_bytes(
            gzip.decompress((FIXTURES / "format-2/referee.db.gz").read_bytes())
        )
    server.folder.chmod(0o555)
    try:
        with unchanged(server.folder / "referee.db"), server:
            games = json.loads(referee("export", "all"))["games"]
            assert games and len(server.call("/everything.json")[1]["games"]) == len(games)
            referee("backup", tmp_path / "backup.db")
    finally:
        server.folder.chmod(0o755)
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        assert backup.execute("SELECT count(*) FROM tables").fetchone()[0] >= len(games)


def test_a_read_only_database_can_be_read_and_refuses_moves(servers, saved_game, bound_by_permissions):
    server = servers(program=bound_by_permissions)
    (server.folder / "referee.db").chmod(0o444)
    with unchanged(server.folder / "referee.db"), server:
        status, reply = add_point(server, saved_game)
        assert status == 503 and "read-only" in reply["error"] and "writable" in reply["error"]
        assert score(server, saved_game) == 3


def test_a_locked_database_can_be_read_and_takes_the_move_once_it_is_free(servers, saved_game):
    server = servers().start()
    with closing(sqlite3.connect(server.folder / "referee.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        status, reply = add_point(server, saved_game)
        assert status == 503 and "locked" in reply["error"] and "Close it" in reply["error"]
        assert score(server, saved_game) == 3
    assert add_point(server, saved_game)[0] == 200
    assert score(server, saved_game) == 4


def test_a_port_in_use(servers, last_words):
    server = servers()
    with socket.create_server(("127.0.0.1", server.port)):
        said = last_words(server)
    assert f"Port {server.port} is in use" in said and "--port" in said
    assert not server.folder.exists()


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"not a database " * 99, lambda whole: whole[:5000]],
    ids=["overwritten", "cut off"],
)
def test_a_damaged_database(servers, last_words, saved_game, damage):
    server = servers()
    database = server.folder / "referee.db"
    database.write_bytes(damage(database.read_bytes()))
    with unchanged(database):
        said = last_words(server)
    assert "is damaged" in said and "backup" in said


def test_data_from_a_newer_version(servers, last_words, saved_game):
    server = servers()
    run_sql(server.folder, "INSERT INTO _sqlite_migrations VALUES (99, 'referee', 'format_99', '2099')")
    with unchanged(server.folder / "referee.db"):
        said = last_words(server)
    assert "newer Table Referee" in said and "Update" in said


def test_one_unreadable_game_does_not_take_the_others_down(servers, saved_game):
    with servers() as earlier:
        broken, server = earlier.new_game()["id"], servers()
    run_sql(server.folder, "UPDATE log SET events = ? WHERE table_id = ?", '[{"type": "new"}]', broken)
    server.start()
    status, reply = server.call(f"/api/games/{broken}")
    assert status == 409 and "cannot be read" in reply["error"] and "restore a backup" in reply["error"]
    assert add_point(server, saved_game)[0] == 200
