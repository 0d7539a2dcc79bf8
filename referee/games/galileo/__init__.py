"""Galileo Galilei, with the Luna expansion and Tycho Brahe."""

from referee.core.legacy import Calculator, Game, Seated
from referee.games.galileo import calculators as calc
from referee.games.galileo.apply import apply
from referee.games.galileo.box import SECTIONS
from referee.games.galileo.commands import Command, Setup
from referee.games.galileo.demo import DEMOS
from referee.games.galileo.events import Event
from referee.games.galileo.play.decide import decide, start
from referee.games.galileo.result import result
from referee.games.galileo.state import State
from referee.games.galileo.text.checklist import checklist
from referee.games.galileo.text.log import describe
from referee.games.galileo.text.reference import TOPICS
from referee.games.galileo.text.rulings import RULINGS
from referee.games.galileo.tycho.calculator import TychoTurnInput, tycho_turn


def seats(state: State) -> list[Seated]:
    return [Seated(each.name, each.score, state.is_tycho(seat)) for seat, each in enumerate(state.players)]


GAME = Game(
    key="galileo",
    title="Galileo Galilei",
    tagline="With Luna, and Tycho as your solo rival",
    bgg_id=393333,
    most_players=4,
    state=State,
    setup=Setup,
    command=Command,
    event=Event,
    start=start,
    decide=decide,
    apply=apply,
    seats=seats,
    describe=describe,
    result=result,
    checklist=checklist,
    sections=SECTIONS,
    topics=TOPICS,
    rulings=RULINGS,
    calculators={
        "moon-payment": Calculator("The ways to pay for the Moon.", calc.MoonPaymentInput, calc.moon_payment),
        "scoring-tile": Calculator("What a Scoring tile pays.", calc.ScoringTileInput, calc.scoring_tile),
        "interrogation": Calculator("One interrogation.", calc.InterrogationInput, calc.interrogation),
        "final-score": Calculator("Final totals and places.", calc.FinalScoreInput, calc.final_scores),
        "tycho-turn": Calculator("Steps 1 to 3 of Tycho’s turn.", TychoTurnInput, tycho_turn),
    },
    demos=DEMOS,
)
