"""The server is killed outright, again and again, while four clients write. `KILLS=50` does it more."""

import os
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from random import Random

KILLS = int(os.environ.get("KILLS", "3"))
SEATS = range(4)


def move(seat, name):
    return {"id": name, "type": "add_points", "player": seat, "points": 1}


def write_until_cut_off(server, table, seat, kill, going):
    """The ids that were acknowledged, and the one that got no answer."""
    acknowledged = []
    while True:
        name = f"{seat} {kill} {len(acknowledged)}"
        try:
            status, reply = server.call(f"/api/games/{table}/commands", move(seat, name))
        except (OSError, HTTPException, ValueError):
            return acknowledged, name
        assert status == 200, reply
        acknowledged.append(name)
        going.set()


def logged(server, table):
    """The moves in the log, once it is sure that the version and the scores agree with them."""
    ids = [entry["id"] for entry in server.call(f"/api/games/{table}/export")[1]["log"][1:]]
    game = server.call(f"/api/games/{table}")[1]
    assert game["version"] == 1 + len(ids) == 1 + len(set(ids))
    scores = [player["score"] for player in game["state"]["players"]]
    assert scores == [sum(name.startswith(f"{seat} ") for name in ids) for seat in SEATS]
    return set(ids)


def test_every_acknowledged_move_is_there_and_no_half_of_one(servers):
    random, server = Random(7), servers().start()
    table = server.new_game(players=["Ada", "Bo", "Cy", "Di"])["id"]
    saved = set()
    for kill in range(KILLS):
        going = threading.Event()
        with ThreadPoolExecutor(len(SEATS)) as pool:
            writers = [pool.submit(write_until_cut_off, server, table, seat, kill, going) for seat in SEATS]
            went = going.wait(30)
            time.sleep(random.uniform(0, 0.08))
            server.process.kill()
            server.process.wait()
        assert went
        results = [writer.result() for writer in writers]
        saved.update(name for acknowledged, _ in results for name in acknowledged)
        unanswered = [name for _, name in results]

        server = servers().start()
        assert saved <= logged(server, table) <= saved | set(unanswered)
        # As a phone would, each sends its unanswered move again, and it counts once.
        for seat, name in enumerate(unanswered):
            assert server.call(f"/api/games/{table}/commands", move(seat, name))[0] == 200
        saved.update(unanswered)
    assert logged(server, table) == saved
    with closing(sqlite3.connect(server.folder / "referee.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
