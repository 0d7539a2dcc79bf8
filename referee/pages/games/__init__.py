"""The games on offer: every package in this folder, by its `SCREENS`, in the order of their names."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from referee.core.checking import clipped
from referee.core.errors import NotFound
from referee.core.game import Calculator
from referee.core.language import _
from referee.pages.screens import Screens


@cache
def registered() -> tuple[Screens, ...]:
    return tuple(import_module(f"{__name__}.{found.name}").SCREENS for found in iter_modules(__path__))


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
