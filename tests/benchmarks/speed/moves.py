"""Moves, undo and a restart in long games. The moves timed are those of each game's demos."""

import json
from statistics import median

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, p95, timed
from tests.benchmarks.speed.stage import bare_running, demos, filling, table_before
from tests.support.server import Server

SHORT, LONG = 500, 5000
SAMPLES = 120
RESTARTS = 3


def long_games(folder, games):
    with filling(folder / "data", games) as tables:
        plays = {
            name: [table_before(tables, game, demo, length=length) for length in (SHORT, LONG)]
            for name, game, demo in demos(games)
        }
    server, cookies = Server(folder / "data"), {}
    with server, bare_running(folder) as bare:
        for name, ((short, script), (long, _)) in plays.items():
            phone = Client(server).join(short).join(long)
            yield from _moves(name, phone, Client(bare), short, long, script)
            cookies[name] = phone.cookie
    for name, (_, (long, _)) in plays.items():
        first = median(_after_a_restart(server, cookies[name], long) for _ in range(RESTARTS))
        what = f"First page after a restart at move {LONG:,}: {name}"
        yield Figure(what, ms(first), "", "under 200 ms", first < 0.2)


def _moves(name, phone, bare, short, long, script):
    """The three take turns, so that a busy moment of the machine meets them all."""
    early, late, baseline, undos = [], [], [], []
    while len(early) < SAMPLES:
        if early:
            undos += _undo_all(phone, long, script)
            _undo_all(phone, short, script)
        for command in script:
            baseline.append(timed(bare.fetch, "/commit", {}))
            early.append(timed(phone.move, short, command))
            late.append(timed(phone.move, long, command))
    undos += _undo_all(phone, long, script)
    # The restart then finds a game in full swing.
    for command in script:
        phone.move(long, command)

    moves = {"A move": early}
    if any(seat.rival for seat in short.seats):
        kinds = [command["type"] for command in script] * (len(early) // len(script))
        moves["The rival’s turn"] = [
            took for took, kind in zip(early, kinds, strict=True) if kind == "end_turn"
        ]
    for what, samples in moves.items():
        yield Figure(
            f"{what} at move {SHORT}, p95: {name}",
            ms(p95(samples)),
            f"{ms(p95(baseline))}, one bare commit",
            "within 20 ms",
            p95(samples) - p95(baseline) <= 0.02,
        )
    ratio = p95(late) / p95(early)
    yield Figure(
        f"A move at move {LONG:,}, p95: {name}",
        f"{ms(p95(late))}, {ratio:.2f}×",
        f"{ms(p95(early))} at move {SHORT}",
        "at most 2×",
        ratio <= 2,
    )
    yield Figure(
        f"Undo at move {LONG:,}, slowest: {name}", ms(max(undos)), "", "under 200 ms", max(undos) < 0.2
    )


def _undo_all(phone, table, script):
    version = json.loads(phone.fetch(f"/api/games/{table.id}"))["version"]
    return [timed(phone.move, table, {"type": "undo", "version": version + n}) for n in range(len(script))]


def _after_a_restart(server, cookie, table):
    """Asked for at once, before the server has had time to prepare anything."""
    with server:
        return timed(lambda: Client(server, cookie).fetch(f"/t/{table.id}", fragment=False))
