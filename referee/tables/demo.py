"""Games in progress to look around in."""

from typing import Any

from referee.core.game import Demo
from referee.tables.service import Tables
from referee.tables.table import Actor, Table

_PLAYER = Actor(host=True)


def fill_with_demos(tables: Tables) -> None:
    # Backwards, so that the first game's first demo is the latest and heads the list.
    for game in reversed(list(tables.games.values())):
        for demo in reversed(game.demos):
            _play(tables, tables.start(game, demo.setup, _PLAYER, seed=demo.seed), demo)


def _play(tables: Tables, table: Table, demo: Demo[Any]) -> None:
    for number, command in enumerate(demo.commands(lambda: tables.get(table.id).state)):
        tables.command(table.id, {"id": f"demo-{number}", **command}, _PLAYER)
