"""Seeded random games: each ends, replays, exports, undoes to its start and keeps its pieces."""

from contextlib import suppress
from random import Random

import pytest

from referee.core.errors import Refusal
from referee.games.galileo import GAME
from referee.games.galileo.calculators.forecast import forecast
from tests.games.galileo import random_player as table
from tests.support.random_games import MOST_TRIES, check_random_game
from tests.support.rules import Played, rule_ids

HABITS = {
    "honest": (table.honest_command, table.check_nothing_is_lost),
    "careless": (table.careless_command, table.check_limits),
}
TABLES = [(1, "own"), (1, "practice"), (2, "own"), (3, "own"), (4, "own")]
# Storing is slow, so each table meets both habits and both boxes in two games, not four.
STORED = [
    (players, tiles, (at + turn) % 2 == 0, habit)
    for at, (players, tiles) in enumerate(TABLES)
    for turn, habit in enumerate(HABITS)
]


@pytest.mark.parametrize(("players", "tiles", "luna", "habit"), STORED)
def test_a_random_game_at_a_stored_table(tmp_path, players, tiles, luna, habit):
    seed = Random(f"{players} {tiles} {luna} {habit}").randrange(10**6)
    options = table.random_options(Random(seed), players, luna) | {"tiles": tiles}
    final = check_random_game(tmp_path, GAME, options, seed, *HABITS[habit])
    assert len(final.final) == max(players, 2)


def play_to_the_end(seed):
    """With no storage, which is fast enough for many more games."""
    random = Random(seed)
    next_command, check_pieces = HABITS[random.choice(list(HABITS))]
    options = table.random_options(random, random.choice((1, 1, 1, 2, 3, 4)), random.random() < 0.75)
    game = Played(GAME, seed=seed, **options)
    for _ in range(MOST_TRIES):
        if game.result and not game.question:
            return game
        with suppress(Refusal):
            game.do(**next_command(random, game.state, game.box))
        check_pieces(game.state)
        if game.state.tycho and not game.question and random.random() < 0.1:
            ahead = forecast(game.state, game.box)
            assert ahead is None or sum(tiles for _, tiles in ahead.outcomes) == len(ahead.tiles)
    raise AssertionError(f"game {seed} did not end")


def test_every_kind_of_event_comes_up_is_stored_whole_and_can_be_worded():
    rules, seen = rule_ids(GAME), set()
    for game in map(play_to_the_end, range(60)):
        events = tuple(event for move in game.log for event in move)
        stored = GAME.events.validate_json(GAME.events.dump_json(events, by_alias=True))
        assert GAME.fold(GAME.state(seed=game.state.seed), stored) == game.state
        seen |= set(map(type, stored))
        for line in (line for event in stored for line in GAME.lines(event, game.state)):
            assert line.text and line.rule in rules, line
            assert not any(slip in line.sentence() for slip in ("None", "{", "_", "  ")), line
            assert line.box is None or line.box[1] in game.box.keys(GAME.section(line.box[0]))
    # These need a challenge, or a table that tells things late or counts twice, and have tests of their own.
    rare = {"paid_late", "draws_given", "tycho_was_later", "counted_late", "counts_restored"}
    assert seen >= {kind for name, kind in GAME.features.events.items() if name not in rare}
