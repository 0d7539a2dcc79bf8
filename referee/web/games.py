"""The games on offer: every package in referee/games, by its view's `SCREENS`. Its name is the game's key."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import referee.games
from referee.core.checking import clipped
from referee.core.errors import NotFound
from referee.core.game import Calculator
from referee.core.language import _
from referee.core.on_demand import OnDemand
from referee.views.screens import Screens


@cache
def _imported(key: str) -> Screens:
    screens: Screens = import_module(f"referee.games.{key.replace('-', '_')}.view").SCREENS
    return screens


# A phone that comes back to one game need not wait for the others to be imported.
GAMES: Mapping[str, Screens] = OnDemand(
    (each.name.replace("_", "-") for each in iter_modules(referee.games.__path__)), _imported
)


def registered() -> tuple[Screens, ...]:
    return tuple(GAMES.values())


def calculator(name: str) -> Calculator:
    """By its public name, such as `galileo/interrogation`."""
    games = [screens.game for screens in registered()]
    known = {f"{game.key}/{key}": each for game in games for key, each in game.calculators.items()}
    if name not in known:
        cause = _(
            "There is no calculator “{name}”. The calculators are {known}.",
            name=clipped(name),
            known=", ".join(known),
        )
        raise NotFound(cause)
    return known[name]
