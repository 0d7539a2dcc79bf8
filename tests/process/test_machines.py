"""Small machines, and terminals that are not like ours."""

import os
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import click
import pytest

from referee.web.network import server
from tests.support.server import REFEREE, ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit")


def limited(limit):
    return ("bash", "-c", f'ulimit {limit} && exec "$@"', "-", *REFEREE)


@on_linux
def test_it_starts_in_the_address_space_of_a_32_bit_machine(servers):
    # A 32-bit C library reserves 1 MB for a thread's heap, where this one would take 64.
    small = servers(program=limited("-v 2080768"), env={"MALLOC_ARENA_MAX": "2"}).start()
    assert small.new_game()["version"] == 1


@on_linux
def test_it_takes_more_connections_than_macos_allows_at_first(servers):
    running = servers(program=limited("-S -n 256")).start()
    with ExitStack() as stack:
        for _ in range(300):
            phone = stack.enter_context(closing(HTTPConnection("127.0.0.1", running.port, timeout=10)))
            phone.connect()
        phone.request("GET", "/static/app/icon.svg")
        assert phone.getresponse().status == 200


def test_a_name_that_the_terminal_cannot_show_stops_nothing(api, tmp_path):
    table = api.start(players=["Łucja", "Bo"])
    command = [*REFEREE, "export", "--data-dir", tmp_path / "data"]
    done = subprocess.run(
        command, cwd=ROOT, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert (done.returncode, done.stderr) == (
        0,
        b"",
    ) and f"{table}  Galileo Galilei: ?ucja".encode() in done.stdout


def test_the_greeting_needs_no_stdout(app, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdout", None)
    assert server._terminal_qr("http://192.0.2.1/") == ""
    server._greet(app.extensions["referee"].hosting, tmp_path, "http://127.0.0.1:1", "127.0.0.1", 1)


def test_the_terminals_qr_code_brings_its_own_colours():
    lines = server._terminal_qr("http://192.0.2.1/").splitlines()
    assert lines and all(line.startswith("\x1b[97m\x1b[40m") for line in lines)


def test_with_no_address_the_terminal_says_so(app, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(server, "addresses", list)
    server._greet(app.extensions["referee"].hosting, tmp_path, "http://localhost:1", server.EVERYWHERE, 1)
    said = capsys.readouterr().out
    assert "No address was found" in said and "█" not in said


def test_a_program_on_loopback_has_the_port_also_where_both_could_bind(monkeypatch):
    """As on macOS, where only the very same address is in use."""
    create = server.socket.create_server

    def loopback_alone(address, **options):
        assert address[0] == "127.0.0.1", "It would have bound beside the other program."
        return create(address, **options)

    with create(("127.0.0.1", 0)) as other, pytest.raises(click.ClickException, match="is in use"):
        monkeypatch.setattr(server.socket, "create_server", loopback_alone)
        server.listen(server.EVERYWHERE, other.getsockname()[1])
