"""The real `referee` process, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from itertools import count
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
# Phones reach the app over plain http, and localhost would hide what a browser withholds there.
NAME = "table.test"
REFEREE = (sys.executable, "-m", "referee")


def missing(reason):
    """Skips a test that needs another program. CI installs them all, so there it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """With `public`, being local grants nothing, so browsers on this machine are guests until admitted.

    `program` is how the command is called, and `env` what its environment holds besides.
    """

    def __init__(self, folder, *, public=True, command="serve", program=REFEREE, env=None):
        self._program = program
        # With Python's bytecode cache, as a user has it: otherwise each start compiles the whole app.
        ours = {"REFEREE_DATA_DIR": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
        self._env = {**os.environ, **ours, **(env or {})}
        self.folder, self.port = Path(folder), free_port()
        self.direct = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{NAME}:{self.port}" if public else self.direct
        self._arguments = [command, "--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self._arguments += ["--data-dir", str(self.folder), *(["--public-url", self.url] if public else [])]
        self._ids = count()
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.output = self.folder.with_name(self.folder.name + ".log")

    def launch(self):
        """Without waiting for it."""
        with self.output.open("wb") as output:
            self.process = subprocess.Popen(
                [*self._program, *self._arguments],
                cwd=ROOT,
                env=self._env,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        return self

    def start(self):
        return self.launch().ready()

    def ready(self):
        deadline = time.monotonic() + 60
        while "Ctrl-C stops" not in (said := self.output.read_text(errors="replace")):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise AssertionError(said)
            time.sleep(0.02)
        self.secret = said.split("/host/")[1].split()[0]
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def call(self, path, body=None, method=None):
        """As the host. Returns the status and the JSON reply."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.secret}", "Content-Type": "application/json"}
        request = urllib.request.Request(self.direct + path, data, headers, method=method)
        try:
            with self._opener.open(request, timeout=30) as reply:
                return reply.status, json.load(reply)
        except urllib.error.HTTPError as refusal:
            return refusal.code, json.load(refusal)

    def new_game(self, game="galileo", players=("Ada", "Bo"), **options):
        status, reply = self.call("/api/games", {"game": game, "players": list(players), **options})
        assert status == 201, reply
        return reply

    def do(self, table, type, **fields):
        body = {"id": f"test-{next(self._ids)}", "type": type, **fields}
        status, reply = self.call(f"/api/games/{table}/commands", body)
        assert status == 200, reply

    def state(self, table):
        return self.call(f"/api/games/{table}")[1]["state"]


class ServerApi:
    """What a game's scenes need of `Api`, on a real server."""

    def __init__(self, server):
        self.server, self.do, self.state = server, server.do, server.state

    def start(self, *given, **options):
        return self.server.new_game(*given, **options)["id"]

    def get(self, table):
        return self.server.call(f"/api/games/{table}")[1]

    def answer(self, table, **fields):
        self.do(table, "answer", question=self.state(table)["questions"][0]["id"], **fields)
