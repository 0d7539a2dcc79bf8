"""The stateless calculators. They hold no rule of their own."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from referee.core.errors import BadInput
from referee.core.fields import Model, Seat
from referee.core.language import _
from referee.core.play import at_seat
from referee.core.wording import joined, number
from referee.games.galileo.rules import cellar, moon, payment
from referee.games.galileo.rules.final_score import final_score, places
from referee.games.galileo.rules.position import Position, Subjects
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.scoring import score_lines, tie_notes
from referee.games.galileo.text import sentences

Reply = dict[str, Any]


def fits_its_cellar(player: Position) -> Position:
    rightmost = cellar.plan_of(player).rightmost
    if any(each.space > rightmost for each in player.cellar):
        raise ValueError(_("Only Bruno’s cellar has a space beyond {space}", space=rightmost))
    return player


GivenPosition = Annotated[Position, AfterValidator(fits_its_cellar)]
GivenPositions = Annotated[tuple[GivenPosition, ...], Field(max_length=4)]


class Input(Model):
    rulings: Rulings = Field(default_factory=Rulings)


class MoonPaymentInput(Input):
    cost: moon.MoonCost
    dice: payment.Dice
    comets: payment.SpottedComets = ()


class ScoringTileInput(Input):
    tile: moon.ScoringTile
    observer: Seat
    players: GivenPositions


class InterrogationInput(Input):
    player: GivenPosition


class FinalScoreInput(Input):
    subjects: Subjects
    players: GivenPositions


def moon_payment(given: MoonPaymentInput) -> Reply:
    found = payment.payments(given.cost, "moon", given.dice, given.comets)
    lines = sentences.payment_lines(given.cost, "moon", given.dice, given.comets)
    return {
        "payable": bool(found),
        "payments": [asdict(each) for each in found],
        "explanation": [line.sentence() for line in lines],
    }


def scoring_tile(given: ScoringTileInput) -> Reply:
    if not given.players:
        raise BadInput(_("There are no players to score."), field="observer")
    at_seat(given.players, given.observer, "observer")
    paid = moon.payouts(given.tile, given.observer, moon.counts_for(given.tile, given.players), given.rulings)
    lines = sentences.payout_lines(_names(given.players), given.observer, given.tile, paid, given.rulings)
    return {"points": [each.points for each in paid], "explanation": [line.sentence() for line in lines]}


def interrogation(given: InterrogationInput) -> Reply:
    player, outcome = given.player, cellar.interrogate(given.player, given.rulings)
    line = sentences.interrogation_line(
        player.name or _("The player"),
        player.cellar,
        cellar.interrogation_values(player),
        player.reputation,
        outcome.reputation,
        outcome.points,
    )
    return asdict(outcome) | {"explanation": [line.sentence()]}


def final_scores(given: FinalScoreInput) -> Reply:
    scores = [final_score(player, given.subjects) for player in given.players]
    sums = [
        _(
            "{name} scores {points}: {items}.",
            name=name,
            points=score.total,
            items=joined(f"{line.label} {number(line.points)} ({line.why})" for line in score_lines(score)),
        )
        for name, score in zip(_names(given.players), scores, strict=True)
    ]
    return {
        "totals": [score.total for score in scores],
        "places": list(places(scores)),
        "explanation": [*sums, *tie_notes(_names(given.players), scores)]
        or [_("There are no players to score.")],
    }


def _names(players: tuple[Position, ...]) -> list[str]:
    return [player.name or _("Player {number}", number=seat + 1) for seat, player in enumerate(players)]
