"""Starting, backing up and stopping the real server."""

import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from referee.web import create_app
from referee.web.games import registered
from tests.support.server import REFEREE, ROOT, free_port


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def test_python_app_py_serves(servers):
    server = servers(program=(sys.executable, "app.py")).start()
    assert get(server.port, "/")[0] == 200
    assert f"running at {server.url}" in server.output.read_text(errors="replace")
    assert server.new_game()["version"] == 1


def test_flask_run_serves_from_the_folder_that_the_environment_names(tmp_path):
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "flask",
        "--app",
        "app",
        "run",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    env = {**os.environ, "REFEREE_DATA_DIR": str(tmp_path / "named")}
    with subprocess.Popen(command, cwd=ROOT, env=env, stderr=subprocess.PIPE) as process:
        try:
            assert any(b"Running on" in line for line in process.stderr)
            assert get(port, "/api/boxes/galileo")[0] == 200
        finally:
            process.kill()
    assert (tmp_path / "named" / "referee.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_demo_holds_games_in_progress_and_leaves_nothing_behind(servers):
    server = servers(command="demo").start()
    folder = Path(re.search(r"kept in (.*)\. Ctrl-C", server.output.read_text(errors="replace"))[1])
    tables = set(re.findall(r'href="/t/(\w+)"', get(server.port, "/history")[1]))
    assert len(tables) == sum(len(screens.game.demos) for screens in registered())
    assert {get(server.port, f"/t/{table}")[0] for table in tables} == {200}
    assert folder.exists()
    server.stop(signal.SIGINT)
    assert not folder.exists() and not server.folder.exists()


def test_processes_that_start_at_once_share_one_database_and_one_secret(servers):
    first, second = (each.ready() for each in [servers().launch(), servers().launch()])
    assert first.secret == second.secret
    table = first.new_game()["id"]
    for number, server in enumerate((second, first, second)):
        server.do(table, "add_points", player=0, points=1, id=str(number))
    assert first.state(table)["players"][0]["score"] == 3


def test_a_backup_made_while_moves_are_written_opens_whole(servers, tmp_path):
    server, done = servers().start(), threading.Event()
    table = server.new_game()["id"]
    server.do(table, "add_points", player=1, points=7)

    def write():
        while not done.wait(0.005):
            server.do(table, "add_points", player=0, points=1)

    (tmp_path / "restored").mkdir()
    with ThreadPoolExecutor() as pool:
        writer = pool.submit(write)
        backup = ["backup", tmp_path / "restored" / "referee.db", "--data-dir", server.folder]
        finished = subprocess.run([*REFEREE, *backup], cwd=ROOT, capture_output=True)
        done.set()
    writer.result()
    assert finished.returncode == 0, finished.stderr
    assert [file.name for file in (tmp_path / "restored").iterdir()] == ["referee.db"]

    restored = create_app(tmp_path / "restored")
    game = restored.test_client().get(f"/api/games/{table}").json
    restored.extensions["referee"].tables.store.close()
    assert [player["score"] for player in game["state"]["players"]] == [game["version"] - 2, 7]


def waiting_phones(server, table, count):
    phones = [HTTPConnection("127.0.0.1", server.port, timeout=20) for _ in range(count)]
    phones[0].request("GET", f"/t/{table}")
    with phones[0].getresponse() as first_visit:
        cookie, _ = first_visit.getheader("Set-Cookie").partition(";")[0], first_visit.read()
    for phone in phones:
        phone.request("GET", f"/t/{table}", headers={"After-Change": "1", "Cookie": cookie})
    # The server takes up one connection a turn, so after as many replies it has read them all.
    for _ in range(count):
        server.state(table)
    return phones


def test_waiting_phones_block_no_move_and_all_hear_of_it(servers):
    server = servers().start()
    table = server.new_game()["id"]
    phones = waiting_phones(server, table, 40)
    server.do(table, "add_points", player=0, points=1)
    for phone in phones:
        with closing(phone):
            assert b'data-changes="2"' in phone.getresponse().read()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_answers_the_waiting_phones_instead_of_waiting_for_them(servers, how):
    server = servers().start()
    table = server.new_game()["id"]
    phones = waiting_phones(server, table, 8)
    server.stop(how)
    for phone in phones:
        with closing(phone):
            assert phone.getresponse().status in (200, 204)
    assert server.process.returncode == 0
    assert "still running" not in server.output.read_text(errors="replace")
    # Folded into the database, so that the one file is whole.
    assert not (server.folder / "referee.db-wal").exists()
