"""The Advice sheet."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import TypeAdapter

from referee.core.checking import checked
from referee.core.fields import Between
from referee.core.language import _
from referee.core.result import Result
from referee.games.galileo.calculators import advice
from referee.games.galileo.state import State
from referee.games.galileo.view import tools
from referee.views.view import View

_TOPIC: TypeAdapter[str] = TypeAdapter(Literal["standings", "moon", "paying", "persuading"])
_PAYING = TypeAdapter(tools.Paying)
_PERSUADES: TypeAdapter[int] = TypeAdapter(Annotated[int, Between(1, advice.MOST_PERSUADES)])


@dataclass(frozen=True)
class Advice:
    view: View[State]

    @cached_property
    def topics(self) -> dict[str, str]:
        """The standings and the Moon's ranking rest on everyone's numbers, so those must be kept up."""
        state = self.view.state
        ranked = {"standings": _("Standings"), **({"moon": _("Moon")} if state.luna else {})}
        return {**(ranked if state.all_kept_up else {}), "paying": _("Paying"), "persuading": _("Persuade")}

    @cached_property
    def topic(self) -> str:
        wanted = checked(_TOPIC, self.view.query.get("on", "standings"), within="on")
        return wanted if wanted in self.topics else "paying"

    @property
    def standings(self) -> Result:
        return self.view.table.game.scoring.result(replace(self.view.state, final=self.view.scores_now))

    def offers(self, *by: str) -> list[advice.MoonOffer]:
        offers = advice.moon_offers(self.view.state, self.view.box, self.view.seat)
        return sorted(offers, key=attrgetter(*by), reverse=True)

    @property
    def grand_cost(self) -> int:
        return advice.grand_inquisitor_cost(self.view.state, self.view.box, self.view.seat)

    @cached_property
    def paying(self) -> tools.Paying:
        state, query = self.view.state, self.view.query
        start = {"moon_cost": state.moon_cost} if state.luna else {"target": "orange"}
        given = {name: query[name] for name in tools.Paying.model_fields if name in query}
        return checked(_PAYING, start | given)

    @cached_property
    def persuades(self) -> int:
        return checked(_PERSUADES, self.view.query.get("persuades", 2), within="persuades")

    @cached_property
    def plans(self) -> advice.PersuadingAdvice | None:
        return advice.persuading(self.view.state, self.view.box, self.view.seat, self.persuades)
