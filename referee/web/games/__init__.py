"""The games on offer, in the order of the home page. A new game adds its module's name here."""

from importlib import import_module

from referee.core.errors import NotFound
from referee.core.game import Calculator
from referee.core.reading import clipped
from referee.web.screens import Screens

MODULES = ("galileo",)


def registered() -> list[Screens]:
    return [import_module(f"{__name__}.{name}").SCREENS for name in MODULES]


def calculator(name: str) -> Calculator:
    """By its public name, such as `galileo/interrogation`."""
    games = [screens.game for screens in registered()]
    known = {f"{game.key}/{key}": each for game in games for key, each in game.calculators.items()}
    if name not in known:
        raise NotFound(f"There is no calculator “{clipped(name)}”. The calculators are {', '.join(known)}.")
    return known[name]
