"""What the rows measure on: data folders filled ahead of time, the baseline server and a browser."""

import sys
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from referee.core.box import Box
from referee.store.database import Store
from referee.tables.service import Tables
from referee.tables.table import Actor
from tests.benchmarks.speed.client import Client
from tests.support.phone import launch
from tests.support.routes import HOST, unsynced
from tests.support.server import Server

# A guest's answers stay at their table, so that every demo meets an empty box.
GUEST = Actor()
# For each game, a move that can be made any number of times. A new game needs a line here.
FILLERS = {
    "galileo": lambda n: {"type": "add_points", "player": 0, "points": -1 if n % 2 else 1},
    "luna-capital": lambda n: {"type": "correct", "player": 0, "tie_break": n % 2},
    "tiny-epic-galaxies": lambda n: {"type": "correct", "player": 0, "counts": {"level": 1}},
}


@contextmanager
def filling(folder, games):
    """The folder's tables, before its server starts. Only these preparations go unsynced."""
    with closing(Store(folder)) as store:
        yield Tables(unsynced(store), games)


def demos(games):
    """Each demo of each game, with a name for it."""
    for game in games:
        for demo in game.demos:
            players = len(demo.setup["players"])
            how = ("solo" if players == 1 else f"{players} players", demo.setup.get("record", "all"))
            yield f"{game.title}, {', '.join(how)}", game, demo


def table_before(tables, game, demo, *, length=0, left=None):
    """A table that is `length` moves long before the demo begins, and the demo's commands still to come.

    All but the last `left` of them are played already.
    """
    table = tables.start(game, demo.setup, HOST, seed=demo.seed)
    for number in range(length):
        tables.command(table.id, {"id": f"filler-{number}", **FILLERS[game.key](number)}, HOST)
    script = _script(game, demo)
    played = 0 if left is None else max(0, len(script) - left)
    for number, command in enumerate(script[:played]):
        tables.command(table.id, {"id": f"demo-{number}", **command}, GUEST)
    return tables.get(table.id), script[played:]


def _script(game, demo):
    """A demo reads the state to choose its commands. With its seed, they come out the same each time."""
    state = game.empty(demo.seed, "game")
    state = game.fold(state, game.start(state, game.setups.validate_python(demo.setup), Box(), "game"))
    script = []

    def now():
        return state

    for command in demo.commands(now):
        events = game.decide(state, game.commands.validate_python(command), Box())
        state = game.fold(state, events)
        script.append(command)
    return script


def bare_server(folder):
    return Server(folder / "bare", program=(sys.executable, "-m", "tests.benchmarks.speed.bare"))


@contextmanager
def bare_running(folder):
    server = bare_server(folder).launch()
    try:
        Client(server).first_reply("/")
        yield server
    finally:
        server.stop()


@contextmanager
def chromium():
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        yield browser


def admitted(browser, server, table):
    """A phone's browser that holds the table's invitation, and nothing in its cache."""
    context = browser.new_context(viewport={"width": 390, "height": 664}, user_agent="Mobile")
    name, _, value = Client(server).join(table).cookie.partition("=")
    context.add_cookies([{"name": name, "value": value, "url": server.url}])
    return context
