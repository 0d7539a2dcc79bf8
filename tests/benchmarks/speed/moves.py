"""A move and an undo in a very long game. The moves timed are those of each game's demos."""

import json

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, timed
from tests.benchmarks.speed.stage import demos, filling, table_before
from tests.support.server import Server

LONG, MOVES = 2500, 20


def long_games(folder, games):
    with filling(folder / "data", games) as tables:
        plays = {
            name: [table_before(tables, game, demo, length=length, left=MOVES) for length in (0, LONG)]
            for name, game, demo in demos(games)
        }
    with Server(folder / "data") as server:
        for name, ((short, script), (long, _)) in plays.items():
            phone = Client(server).join(short).join(long)
            early, late = (_slowest(phone, table, script) for table in (short, long))
            for what, baseline, took in zip(("A move", "An undo"), early, late, strict=True):
                beside = f"{ms(baseline)} in a game of usual length"
                yield Figure(
                    f"{what} at move {LONG:,}, slowest: {name}", ms(took), beside, "under 300 ms", took < 0.3
                )


def _slowest(phone, table, script):
    moves = [timed(phone.move, table, command) for command in script]
    version = json.loads(phone.fetch(f"/api/games/{table.id}"))["version"]
    undos = [timed(phone.move, table, {"type": "undo", "version": version + n}) for n in range(len(script))]
    return max(moves), max(undos)
