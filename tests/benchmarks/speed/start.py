"""From the command to the home page."""

from statistics import median

from referee.tables.demo import fill_with_demos
from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, timed
from tests.benchmarks.speed.stage import bare_server, filling
from tests.support.server import Server

STARTS = 5


def first_page(folder, games):
    with filling(folder / "data", games) as tables:
        fill_with_demos(tables)
    servers = Server(folder / "data", public=False), bare_server(folder)
    ours, bare = map(median, zip(*([_start(each) for each in servers] for _ in range(STARTS)), strict=True))
    yield Figure(
        "From the command to the first page, median",
        ms(ours),
        f"{ms(bare)}, bare Flask",
        "under 1 s",
        ours < 1,
    )


def _start(server):
    try:
        return timed(lambda: Client(server.launch()).first_reply("/"))
    finally:
        server.stop()
