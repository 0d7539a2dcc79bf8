"""From the command to the home page, and from Ctrl-C to the end."""

import signal
import sys
import time
from statistics import median

from referee.tables.demo import fill_with_demos
from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, timed
from tests.benchmarks.speed.following import Follower
from tests.benchmarks.speed.stage import bare_server, filling
from tests.support.server import Server

STARTS = 5
PHONES = 20


def first_page(folder, games):
    with filling(folder / "data", games) as tables:
        fill_with_demos(tables)
        table = tables.get(tables.summaries()[0].row.id)
    servers = Server(folder / "data", public=False), bare_server(folder)
    ours, bare = map(median, zip(*([_start(each) for each in servers] for _ in range(STARTS)), strict=True))
    yield Figure(
        "From the command to the first page, median",
        ms(ours),
        f"{ms(bare)}, bare Flask",
        "under 1 s",
        ours < 1,
    )
    # Windows cannot send Ctrl-C to one process.
    if sys.platform != "win32":
        slowest = max(_stop(servers[0], table) for _ in range(3))
        yield Figure(
            f"Ctrl-C with {PHONES} phones waiting, slowest", ms(slowest), "", "within 1 s", slowest <= 1
        )


def _stop(server, table):
    with server:
        for _ in range(PHONES):
            Follower(Client(server).join(table), table)
        time.sleep(0.3)
        return timed(server.stop, signal.SIGINT)


def _start(server):
    try:
        return timed(lambda: Client(server.launch()).first_reply("/"))
    finally:
        server.stop()
