"""The calculator that scores Settlements without a game."""

from collections import Counter
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from referee.core.box import Box
from referee.core.fields import Model, OptionalName, Points
from referee.core.language import _
from referee.core.ranking import places
from referee.core.wording import Line, joined, labelled, number
from referee.games.luna_capital import box
from referee.games.luna_capital.rules.counting import count
from referee.games.luna_capital.rules.final_score import Part, settlement_scores, total
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.rules.tiles import Site
from referee.games.luna_capital.state import MOST_PLAYERS
from referee.games.luna_capital.text import names
from referee.games.luna_capital.text.working import score_line

# Far more than a Settlement has: the calculator does not ask whether play could reach a position.
MOST_GIVEN_SITES = 400


def _one_tile_a_site(sites: tuple[Site, ...]) -> tuple[Site, ...]:
    for (x, y), tiles in Counter(site.spot for site in sites).items():
        if tiles > 1:
            raise ValueError(_("Two tiles stand on the site at x {x}, y {y}", x=x, y=y))
    return sites


class GivenPlayer(Model):
    name: OptionalName = ""
    sites: Annotated[
        tuple[Site, ...], Field(max_length=MOST_GIVEN_SITES, fail_fast=True), AfterValidator(_one_tile_a_site)
    ] = ()
    other_points: Points = 0


class ScoreInput(Model):
    players: Annotated[tuple[GivenPlayer, ...], Field(max_length=MOST_PLAYERS, fail_fast=True)]
    rulings: Rulings = Field(default_factory=Rulings)


def score(given: ScoreInput, owned: Box) -> dict[str, Any]:
    values = box.values(owned)
    built = settlement_scores([count(player.sites) for player in given.players], values, given.rulings)
    totals, explanation = [], []
    for seat, player in enumerate(given.players):
        parts = (*built[seat], Part("other", player.other_points))
        name = player.name or _("Player {n}", n=seat + 1)
        totals.append(total(parts))
        explanation.append(Line(labelled(name, names.points(total(parts)))).sentence())
        for line in (score_line(part, values, given.rulings) for part in parts if part.points or part.count):
            explanation.append(
                Line(labelled(joined([name, line.label]), number(line.points)), line.why).sentence()
            )
    if box.unconfirmed(owned):
        explanation.append(_("Some point values are unconfirmed: they come from one unofficial source."))
    return {
        "totals": totals,
        "places": list(places([(each,) for each in totals])),
        "explanation": explanation,
    }
