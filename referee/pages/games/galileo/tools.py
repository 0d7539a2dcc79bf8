"""The quick calculators: their forms' fields, handed to the rules."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.games.galileo.features.counts import CELLAR_PLACES, CellarPlace
from referee.games.galileo.rules import cellar, moon, payment
from referee.games.galileo.rules.position import Position, Reputation
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import working
from referee.pages.screens import Context

_Few = Annotated[int, Between(0, 20)]


class Paying(Model):
    target: payment.Target = "moon"
    moon_cost: Annotated[int, Between(moon.FIRST_COST, moon.LAST_COST)] = moon.FIRST_COST
    cost: Annotated[int, Between(1, 30)] = 5
    dice: payment.Dice = ()
    comets: payment.SpottedComets = ()


class ScoringTile(Model):
    tile: moon.ScoringTile = "comets"
    players: Annotated[int, Between(2, 4)] = 2
    counts: Annotated[tuple[Annotated[int, Between(0, 99)], ...], Field(max_length=4)] = ()


class Interrogation(Model):
    bruno: bool = False
    reputation: Reputation = -3
    cellar: dict[CellarPlace, _Few] = Field(default_factory=dict)


_PAYING, _SCORING_TILE, _INTERROGATION = (
    TypeAdapter(Paying),
    TypeAdapter(ScoringTile),
    TypeAdapter(Interrogation),
)


def paying(query: Mapping[str, Any]) -> Context:
    given = checked(_PAYING, query)
    cost = given.moon_cost if given.target == "moon" else given.cost
    return {"given": given, "lines": working.payment_lines(cost, given.target, given.dice, given.comets)}


def scoring_tile(query: Mapping[str, Any]) -> Context:
    given = checked(_SCORING_TILE, query)
    players = ["The observer", *(f"Player {seat + 1}" for seat in range(1, given.players))]
    paid = moon.payouts(given.tile, 0, (*given.counts, 0, 0, 0, 0)[: given.players], Rulings())
    return {"given": given, "lines": working.payout_lines(players, 0, given.tile, paid, Rulings())}


def interrogation(query: Mapping[str, Any]) -> Context:
    given = checked(_INTERROGATION, query)
    rightmost = cellar.plan_of(Position(bruno=given.bruno)).rightmost
    figures = [CELLAR_PLACES[place] for place, count in given.cellar.items() for _ in range(count)]
    inside = tuple(sorted(each for each in figures if each.space <= rightmost))
    player = Position(bruno=given.bruno, reputation=given.reputation, cellar=inside)
    return {"player": player, "lines": [working.interrogation_preview("Result", player, Rulings())]}
