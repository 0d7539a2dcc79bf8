"""The home page over a long history."""

from itertools import cycle, islice

from referee.tables.demo import fill_with_demos
from referee.tables.game_file import export_game
from referee.tables.importing import import_as_new
from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, p95, timed
from tests.benchmarks.speed.stage import filling
from tests.support.routes import finished, played_demo
from tests.support.server import Server

FEW, MANY = 100, 1000
SAMPLES = 200


def many_games(folder, games):
    for count in (FEW, MANY):
        with filling(folder / str(count), games) as tables:
            # The games to resume are the oldest, and so the hardest to find.
            fill_with_demos(tables)
            played = [finished(tables, played_demo(tables, game, game.demos[-1])) for game in games]
            exports = [export_game(tables, table.id) for table in played]
            for export in islice(cycle(exports), count - len(tables.summaries())):
                import_as_new(tables, export)
    with Server(folder / str(FEW)) as small, Server(folder / str(MANY)) as large:
        hosts = [Client(small), Client(large)]
        for host, server in zip(hosts, (small, large), strict=True):
            host.fetch(f"/host/{server.secret}")
        samples = [[timed(host.fetch, "/") for host in hosts] for _ in range(SAMPLES)]
    few, many = map(p95, zip(*samples, strict=True))
    what = f"The home page with {MANY:,} games stored, p95"
    yield Figure(
        what, f"{ms(many)}, {many / few:.2f}×", f"{ms(few)} with {FEW}", "at most 2×", many <= 2 * few
    )
