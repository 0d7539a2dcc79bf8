"""The Advice tab."""

from operator import attrgetter
from typing import Annotated, Literal

from pydantic import TypeAdapter

from referee.core.checking import checked
from referee.core.fields import Between
from referee.games.galileo import advice as adviser
from referee.games.galileo.features.ending import scores_now
from referee.games.galileo.result import result_of
from referee.games.galileo.state import State
from referee.pages.games.galileo import board, tools
from referee.pages.screens import Context, View

_TOPIC: TypeAdapter[str] = TypeAdapter(Literal["standings", "moon", "paying", "persuading"])
_PERSUADES: TypeAdapter[int] = TypeAdapter(Annotated[int, Between(1, adviser.MOST_PERSUADES)])


def advice(view: View[State]) -> Context:
    topic = checked(_TOPIC, view.query.get("on", "standings"), within="on")
    return {"topic": topic, **_TOPICS[topic](view)}


def _standings(view: View[State]) -> Context:
    return {"now": result_of(view.state, scores_now(view.state, view.box)), **board.objectives(view)}


def _moon(view: View[State]) -> Context:
    offers = adviser.moon_offers(view.state, view.box, view.seat)
    return {
        "by_gain": sorted(offers, key=attrgetter("gain", "lead"), reverse=True),
        "by_lead": sorted(offers, key=attrgetter("lead", "gain"), reverse=True),
        "grand_cost": adviser.grand_inquisitor_cost(view.state, view.box, view.seat),
    }


def _paying(view: View[State]) -> Context:
    given = {name: value for name, value in view.query.items() if name not in ("on", "seat")}
    start = {"moon_cost": view.state.moon_cost} if view.state.luna else {"target": "orange"}
    return tools.paying(start | given)


def _persuading(view: View[State]) -> Context:
    persuades = checked(_PERSUADES, view.query.get("persuades", 2), within="persuades")
    return {"persuades": persuades, "plans": adviser.persuading(view.state, view.box, view.seat, persuades)}


_TOPICS = {"standings": _standings, "moon": _moon, "paying": _paying, "persuading": _persuading}
