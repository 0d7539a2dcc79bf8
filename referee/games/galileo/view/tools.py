"""The quick calculators: their forms' fields, handed to the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.core.language import _, lazy
from referee.core.wording import Line
from referee.games.galileo.features.counts import CellarPlace, cellar_of
from referee.games.galileo.rules import moon, payment
from referee.games.galileo.rules.position import Position, Reputation
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import sentences
from referee.games.galileo.view.cellar import Preview, places, preview
from referee.views.screens import Tool


class Paying(Model):
    target: payment.Target = "moon"
    moon_cost: moon.MoonCost = moon.FIRST_COST
    cost: Annotated[int, Between(1, 30)] = 5
    dice: payment.Dice = ()
    comets: payment.SpottedComets = ()

    @property
    def lines(self) -> list[Line]:
        cost = self.moon_cost if self.target == "moon" else self.cost
        return sentences.payment_lines(cost, self.target, self.dice, self.comets)


# A field that was cleared holds its seat's place, and counts nothing.
_Count = Annotated[int, Between(0, 99), BeforeValidator(lambda count: count or 0)]


class Paid(Model):
    """The observer has the first seat."""

    tile: moon.ScoringTile = "comets"
    players: Annotated[int, Between(2, 4)] = 2
    counts: Annotated[tuple[_Count, ...], Field(max_length=4)] = ()

    @property
    def names(self) -> list[str]:
        return [_("Observer"), *(_("Player {number}", number=number) for number in (2, 3, 4))]

    @property
    def lines(self) -> list[Line]:
        paid = moon.payouts(self.tile, 0, (*self.counts, 0, 0, 0, 0)[: self.players], Rulings())
        return sentences.payout_lines(self.names, 0, self.tile, paid, Rulings())


class Cellar(Model):
    bruno: bool = False
    reputation: Reputation = -3
    cellar: dict[CellarPlace, Annotated[int, Between(0, 20)]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Interrogated:
    player: Position
    preview: Preview


_PAYING, _PAID, _CELLAR = TypeAdapter(Paying), TypeAdapter(Paid), TypeAdapter(Cellar)


def paying(query: Mapping[str, Any], box: Box) -> Paying:
    return checked(_PAYING, query)


def scoring_tile(query: Mapping[str, Any], box: Box) -> Paid:
    return checked(_PAID, query)


def interrogation(query: Mapping[str, Any], box: Box) -> Interrogated:
    given = checked(_CELLAR, query)
    there = places(Position(bruno=given.bruno))
    cellar = cellar_of({place: count for place, count in given.cellar.items() if place in there})
    player = Position(bruno=given.bruno, reputation=given.reputation, cellar=cellar)
    return Interrogated(player, preview(player, Rulings()))


TOOLS = {
    "paying": Tool(lazy("Paying"), lazy("The ways to pay for an observation."), paying),
    "scoring-tile": Tool(lazy("Scoring tile"), lazy("What a Scoring tile on the Moon pays."), scoring_tile),
    "interrogation": Tool(lazy("Interrogation"), lazy("Where the Tribunal token goes."), interrogation),
}
