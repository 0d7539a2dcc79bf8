"""A club night: many tables of all the games, each with four phones that follow it and take turns to move."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import cycle, islice
from random import Random

import psutil

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, p95
from tests.benchmarks.speed.following import Follower, delays
from tests.benchmarks.speed.stage import demos, filling, table_before
from tests.support.server import Server

TABLES, PHONES, MOVES, SECONDS_A_MOVE = 50, 4, 6, 5


def club_night(folder, games):
    with filling(folder / "data", games) as tables:
        chosen = islice(cycle(demos(games)), TABLES)
        plays = [table_before(tables, game, demo, left=MOVES) for _, game, demo in chosen]
    with Server(folder / "data") as server, ThreadPoolExecutor(TABLES) as pool:
        phones = [[Follower(Client(server).join(table), table) for _ in range(PHONES)] for table, _ in plays]
        process, random, memory = psutil.Process(server.process.pid), Random(1), 0
        idle = sum(process.cpu_times()[:2])
        games_played = [
            pool.submit(_play, server, at_table, script, random.uniform(0, SECONDS_A_MOVE))
            for at_table, (_, script) in zip(phones, plays, strict=True)
        ]
        while wait(games_played, 0.25).not_done:
            memory = max(memory, process.memory_info().rss)
        work = (sum(process.cpu_times()[:2]) - idle) / (TABLES * MOVES)
        errors = [each.exception() for each in games_played if each.exception()]
        errors += [error for at_table in phones for phone in at_table for error in phone.errors]
    what = f"{TABLES} tables of {PHONES} phones"
    yield Figure(f"{what}: errors", f"{len(errors)} {errors[0]!r}" if errors else "0", "", "none", not errors)
    results = [each.result() for each in games_played if not each.exception()]
    moves = p95([took for answered, _ in results for took in answered])
    slowest = max(took for _, shown in results for took in shown)
    yield Figure(f"{what}: a move, p95", ms(moves), "", "under 100 ms", moves < 0.1)
    yield Figure(f"{what}: on every phone, slowest", ms(slowest), "", "within 1.2 s", slowest <= 1.2)
    yield Figure(f"{what}: the server’s memory", f"{memory / 1e6:.0f} MB", "", "under 150 MB", memory < 150e6)
    yield Figure(f"{what}: the server’s CPU time for a move and its four pages", ms(work))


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
            sent.append((now, phone.revision))
    time.sleep(2)
    return answered, [took for phone in phones for took in delays(sent, phone.seen)]
