"""The quick calculators: their forms' fields, handed to the rules."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.core.language import _, lazy
from referee.core.registry import adapter_of
from referee.core.wording import Line
from referee.games.galileo.features.counts import CellarPlace, cellar_of
from referee.games.galileo.rules import moon, payment
from referee.games.galileo.rules.cellar import interrogate
from referee.games.galileo.rules.position import Position, Reputation
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import sentences
from referee.games.galileo.view.cellar import Preview, places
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

    @property
    def preview(self) -> Preview:
        there = places(Position(bruno=self.bruno))
        cellar = cellar_of({place: count for place, count in self.cellar.items() if place in there})
        player = Position(bruno=self.bruno, reputation=self.reputation, cellar=cellar)
        return Preview(player, interrogate(player, Rulings()))


def _reading(model: type[Model]) -> Callable[[Mapping[str, Any], Box], Any]:
    return lambda query, box: checked(adapter_of(model), query)


TOOLS = {
    "paying": Tool(lazy("Paying"), lazy("The ways to pay for an observation."), _reading(Paying)),
    "scoring-tile": Tool(lazy("Scoring tile"), lazy("What a Scoring tile on the Moon pays."), _reading(Paid)),
    "interrogation": Tool(lazy("Interrogation"), lazy("Where the Tribunal token goes."), _reading(Cellar)),
}
