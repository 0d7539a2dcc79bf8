"""A cellar as arches, and what an interrogation of it would come to."""

from dataclasses import dataclass

from referee.core.wording import Line
from referee.games.galileo.features.counts import CELLAR_PLACES
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import Position
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import working


def places(player: Position) -> dict[str, int]:
    """How many stand on each place that this cellar has."""
    plan = cellar.plan_of(player)
    return {
        place: player.cellar.count(figure)
        for place, figure in CELLAR_PLACES.items()
        if figure.space <= plan.rightmost and not plan.has_left(figure)
    }


@dataclass(frozen=True)
class Hearing:
    terms: list[str]
    outcome: cellar.Interrogation
    line: Line


def hearing(player: Position, rulings: Rulings) -> Hearing:
    values = [cellar.plan_of(player).value(each) for each in player.cellar]
    return Hearing(
        working.interrogation_terms(player.cellar, values),
        cellar.interrogate(player, rulings),
        working.interrogation_preview(player.name, player, rulings),
    )
