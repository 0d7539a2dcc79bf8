"""Paying for an observation with dice and comets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field, with_config

from referee.core.fields import CLOSED, Between
from referee.core.language import _, lazy, ngettext
from referee.core.play import without
from referee.core.wording import listed
from referee.games.galileo.rules.position import COMETS

T = TypeVar("T", "Die", int)

Colour = Literal["red", "yellow", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
DIE_NAMES = {"red": lazy("red die"), "yellow": lazy("yellow die"), "blue": lazy("blue die")}
DICE_HELD = 4

# The Moon, the three kinds of Major Object, and constellations.
Target = Literal["moon", "orange", "green", "purple", "red", "yellow", "blue"]
COLOURS_FOR: dict[Target, tuple[Colour, ...]] = {
    "moon": COLOURS,
    "orange": ("red", "yellow"),
    "green": ("yellow", "blue"),
    "purple": ("red", "blue"),
    "red": ("red",),
    "yellow": ("yellow",),
    "blue": ("blue",),
}


@with_config(CLOSED)
@dataclass(frozen=True, order=True)
class Die:
    colour: Colour
    value: Annotated[int, Between(1, 6)]


Dice = Annotated[tuple[Die, ...], Field(max_length=2 * DICE_HELD)]
SpottedComets = Annotated[tuple[Annotated[int, Between(1, 2)], ...], Field(max_length=COMETS)]


@dataclass(frozen=True)
class Payment:
    dice: tuple[Die, ...]
    comets: tuple[int, ...]

    @property
    def worth(self) -> int:
        return sum(die.value for die in self.dice) + sum(self.comets)


def fault(payment: Payment, cost: int, target: Target) -> str | None:
    """Returns why a payment is not legal, or None if it is."""
    needed, paid = COLOURS_FOR[target], {die.colour for die in payment.dice}
    if stray := [colour for colour in COLOURS if colour in paid and colour not in needed]:
        return _("This cannot be paid with: {die}.", die=DIE_NAMES[stray[0]])
    lacks = [DIE_NAMES[colour] for colour in needed if colour not in paid]
    # Each die that is lacking would bring at least one pip.
    if (short := cost - payment.worth) > len(lacks):
        pips = ngettext("{n} pip in all", "{n} pips in all", short)
        return _("You still need: {things}.", things=listed([*lacks, pips]))
    if lacks:
        return _("You still need: {things}. Comets never stand in for a colour.", things=listed(lacks))
    if spare := [comet for comet in payment.comets if payment.worth - comet >= cost]:
        return _("The comet worth {value} is not needed, so it may not be used.", value=spare[0])
    return None


def payments(cost: int, target: Target, dice: Sequence[Die], comets: Sequence[int]) -> list[Payment]:
    """Returns every different legal payment that has no die to spare, fewest lost pips first."""

    def covers(payment: Payment) -> bool:
        return payment.worth >= cost and {die.colour for die in payment.dice} == set(COLOURS_FOR[target])

    offers = [Payment(some, helping) for some in _selections(dice) for helping in _selections(comets)]
    lean = [
        offer
        for offer in offers
        if fault(offer, cost, target) is None
        and not any(covers(Payment(without(offer.dice, die), offer.comets)) for die in offer.dice)
    ]
    return sorted(lean, key=lambda payment: (payment.worth, len(payment.comets), len(payment.dice)))


def shortfall(cost: int, target: Target, dice: Sequence[Die], comets: Sequence[int]) -> str | None:
    """Returns what is missing even with everything that could be used."""
    if payments(cost, target, dice, comets):
        return None
    usable = tuple(die for die in dice if die.colour in COLOURS_FOR[target])
    return fault(Payment(usable, tuple(comets)), cost, target)


def _selections(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    for size in range(len(items) + 1):
        yield from dict.fromkeys(combinations(sorted(items), size))
