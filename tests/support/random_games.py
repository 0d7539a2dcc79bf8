"""What must hold for a random game of any kind. Each game brings its own random player and piece counts."""

import json
from random import Random

from referee.core.errors import Refusal
from referee.store.database import Store
from referee.tables.game_file import export_game
from referee.tables.importing import import_as_new
from referee.tables.service import Tables
from referee.tables.table import Actor
from tests.support.routes import unsynced
from tests.support.rules import rule_ids

HOST = Actor(host=True)
MOST_TRIES = 3000


def check_random_game(folder, game, options, seed, next_command, check_pieces):
    """`next_command(random, state, box)` may suggest what the rules refuse: that must change nothing."""
    tables = Tables(Store(folder), [game])
    unsynced(tables.store)
    table = tables.start(game, options, HOST, seed=seed)
    states, random = [table.state], Random(seed)
    rules = rule_ids(game)

    for number in range(MOST_TRIES):
        if table.result and not table.state.questions:
            break
        command = next_command(random, table.state, tables.boxes.box(game))
        try:
            table = tables.command(table.id, {"id": str(number), **command}, HOST)
        except Refusal:
            assert tables.get(table.id).state == states[-1]
            continue
        states.append(table.state)
        check_pieces(table.state)
        assert {line.rule for line in table.lines(table.latest[-1])} <= rules
    assert table.result, "the game did not end"
    for standing in table.result.standings:
        assert sum(line.points for line in standing.lines) == standing.total
        assert sum(line.points for line in standing.sources or standing.lines) == standing.total
        assert {line.rule for line in standing.lines} <= rules

    restarted = Tables(tables.store, [game])
    assert restarted.get(table.id).state == states[-1]
    copy = import_as_new(restarted, json.loads(json.dumps(export_game(restarted, table.id))))
    assert (copy.state, copy.version) == (states[-1], table.version)

    final = table.state
    for number, earlier in enumerate(reversed(states[:-1])):
        table = tables.command(
            table.id, {"id": f"undo {number}", "type": "undo", "version": table.version}, HOST
        )
        assert table.state == earlier
    assert not table.can_undo
    tables.store.close()
    return final
