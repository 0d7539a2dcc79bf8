"""The limits that the app sets where the rules have none. Reaching one must never stop the game."""

import pytest

from referee.core.errors import BadInput
from tests.games.galileo.tables import Galileo, face, solo


@pytest.mark.parametrize(
    ("effect", "nearly_full", "count", "most"),
    [
        ("inquisitor", {"cellar": "4 " * 39}, lambda game: len(game.tycho.cellar), 40),
        ("die", {"tycho": {"dice": 98}}, lambda game: game.state.rival.dice, 99),
        ("book", {"book": 98}, lambda game: game.tycho.book, 99),
        ("card", {"cards": 59}, lambda game: game.tycho.cards, 60),
    ],
)
def test_tycho_skips_what_would_pass_a_limit_and_ends_his_turn(effect, nearly_full, count, most):
    game = solo(face({effect: 2}), rulings={"tycho_library": "endless"}).set(1, **nearly_full).his_turn()
    assert (count(game), len(game.events("effect_shown")), game.state.round) == (most, 1, 2)


def test_a_reward_that_would_pass_a_limit_is_lost():
    game = Galileo(luna=True, box={"moon_rewards": {"I": [{"inquisitor": 2}]}}).set(cellar="4 " * 39)
    (shown,) = game.act("observe_moon", tile="I").events("reward_shown")
    assert (len(game.ada.cellar), shown.lost, shown.amount) == (40, True, 1)


def test_a_number_beyond_a_limit_is_refused():
    with pytest.raises(BadInput, match="99 or less"):
        Galileo().act("write", book=100)
