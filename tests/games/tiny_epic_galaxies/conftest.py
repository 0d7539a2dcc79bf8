from functools import partial

import pytest

from referee.games.tiny_epic_galaxies import GAME
from tests.support.rules import Played


@pytest.fixture
def start():
    return partial(Played, GAME, players=("Ada", "Bo", "Cy"), expansion=True)


@pytest.fixture
def game(start):
    """Three players with the expansion, and Gort (7), Maia (5) and Jorg (3) in the first slots."""
    game = start()
    for slot, planet in enumerate(("Gort", "Maia", "Jorg")):
        game.do("deal", slot=slot, planet=planet)
    return game
