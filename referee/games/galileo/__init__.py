"""Galileo Galilei, with the Luna expansion and Tycho Brahe."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.games.galileo import calculators as calc
from referee.games.galileo import features, scoring
from referee.games.galileo.box import SECTIONS
from referee.games.galileo.calculators.tycho import TychoTurnInput, tycho_turn
from referee.games.galileo.demo import DEMOS
from referee.games.galileo.facts import facts
from referee.games.galileo.features.pieces import apply
from referee.games.galileo.features.setup import Setup, again, set_up
from referee.games.galileo.features.tycho.deal import deal
from referee.games.galileo.features.tycho.difficulties import keep_difficulties, renumber_movements
from referee.games.galileo.features.tycho.replaying import TychoReplaying
from referee.games.galileo.released import released
from referee.games.galileo.state import State
from referee.games.galileo.text import TEXTS

GAME = Game(
    key="galileo",
    title="Galileo Galilei",
    tagline=lazy("With Luna, and Tycho as your solo rival"),
    rival="Tycho",
    expansion="Luna",
    bgg_id=393333,
    most_players=4,
    state=State,
    setup=Setup,
    texts=TEXTS,
    modules=[scoring, features],
    set_up=set_up,
    scoring=scoring.GalileoScoring(),
    released=released,
    apply=apply,
    again=again,
    deal=deal,
    fit_import=keep_difficulties,
    renumber_import=renumber_movements,
    replaying=TychoReplaying(),
    facts=facts,
    sections=SECTIONS,
    calculators={
        "moon-payment": Calculator("The ways to pay for the Moon.", calc.MoonPaymentInput, calc.moon_payment),
        "scoring-tile": Calculator("What a Scoring tile pays.", calc.ScoringTileInput, calc.scoring_tile),
        "interrogation": Calculator("One interrogation.", calc.InterrogationInput, calc.interrogation),
        "final-score": Calculator("Final totals and places.", calc.FinalScoreInput, calc.final_scores),
        "tycho-turn": Calculator("Steps 1 to 3 of Tycho’s turn.", TychoTurnInput, tycho_turn),
    },
    demos=DEMOS,
)
