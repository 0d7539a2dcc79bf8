"""The same evening at the same table, once with all recorded and once with little."""

from collections import Counter
from random import Random

from referee.games.galileo import GAME
from tests.games.galileo.evening import Evening


def played(seed, record):
    random = Random(f"rulings {seed}")
    rulings = {
        each.id: random.choice(list(each.choices)) for each in GAME.texts.rulings.values() if each.choices
    }
    return Evening(seed, record, moon_chance=0.25, luna=seed % 4 > 0, rulings=rulings).play()


def test_his_moves_and_his_final_score_do_not_depend_on_how_much_is_recorded():
    asked = Counter()
    for seed in range(40):
        full, little = played(seed, "all"), played(seed, "little")
        assert little.his_moves() == full.his_moves(), seed
        assert little.game.state.final[1] == full.game.state.final[1], seed
        assert not full.asked.keys() & {"ask_first", "ask_moon_board"}
        asked += little.asked
    assert min(asked["ask_first"], asked["ask_moon_board"]) > 20
    assert not asked.keys() & {"ask_cellar", "ask_objective", "ask_reward"}
