"""A club night: many tables of all the games, each with four phones that follow it and take turns to move."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import cycle, islice
from random import Random

import psutil

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, mb, ms, p95, timed
from tests.benchmarks.speed.following import Follower, delays
from tests.benchmarks.speed.stage import bare_running, demos, filling, table_before
from tests.support.server import Server

TABLES, PHONES, MOVES, SECONDS_A_MOVE = 10, 4, 20, 2


def club_night(folder, games):
    with filling(folder / "data", games) as tables:
        chosen = islice(cycle(demos(games)), TABLES)
        plays = [table_before(tables, game, demo, left=MOVES) for _, game, demo in chosen]
    with Server(folder / "data") as server, ThreadPoolExecutor(TABLES) as pool:
        phones = [[Follower(Client(server).join(table), table) for _ in range(PHONES)] for table, _ in plays]
        process, random, memory = psutil.Process(server.process.pid), Random(1), 0
        games_played = [
            pool.submit(_play, server, at_table, script, random.uniform(0, SECONDS_A_MOVE))
            for at_table, (_, script) in zip(phones, plays, strict=True)
        ]
        while wait(games_played, 0.25).not_done:
            memory = max(memory, process.memory_info().rss)
        errors = [each.exception() for each in games_played if each.exception()]
        errors += [error for at_table in phones for phone in at_table for error in phone.errors]
    with bare_running(folder) as bare:
        client = Client(bare)
        commit = p95([timed(client.fetch, "/commit", {}) for _ in range(TABLES * MOVES)])
        least = psutil.Process(bare.process.pid).memory_info().rss
    what = f"{TABLES} tables of {PHONES} phones"
    yield Figure(f"{what}: errors", f"{len(errors)} {errors[0]!r}" if errors else "0", "", "none", not errors)
    results = [each.result() for each in games_played if not each.exception()]
    moves = p95([took for answered, _ in results for took in answered])
    slowest = max(took for _, shown in results for took in shown)
    yield Figure(
        f"{what}: a move, p95", ms(moves), f"{ms(commit)}, one bare commit", "under 50 ms", moves < 0.05
    )
    yield Figure(f"{what}: on every phone, slowest", ms(slowest))
    yield Figure(f"{what}: memory", mb(memory), f"{mb(least)}, bare Flask", "under 100 MB", memory < 100e6)


def _play(server, phones, script, offset):
    """How long each move took to be answered, and to show on each phone."""
    began, sent, answered = time.time() + offset, [], []
    senders = [(phone, Client(server, phone.client.cookie)) for phone in phones]
    for number, (command, (phone, sender)) in enumerate(zip(script, cycle(senders))):
        time.sleep(max(0, began + number * SECONDS_A_MOVE - time.time()))
        with phone.busy:
            now = time.time()
            phone.drawn(sender.move(phone.table, command))
            answered.append(time.time() - now)
            sent.append((now, phone.changes))
    time.sleep(2)
    return answered, [took for phone in phones for took in delays(sent, phone.seen)]
