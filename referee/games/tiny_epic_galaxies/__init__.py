"""Tiny Epic Galaxies, with Satellites & Super Weapons."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.games.tiny_epic_galaxies import features
from referee.games.tiny_epic_galaxies.box import SECTIONS
from referee.games.tiny_epic_galaxies.calculators.rogue_turn import TurnInput, rogue_turn
from referee.games.tiny_epic_galaxies.calculators.score import ScoreInput, score
from referee.games.tiny_epic_galaxies.demo import DEMOS
from referee.games.tiny_epic_galaxies.facts import facts
from referee.games.tiny_epic_galaxies.features import pieces, setup, turns
from referee.games.tiny_epic_galaxies.features.rogue.challenge import deal
from referee.games.tiny_epic_galaxies.released import released
from referee.games.tiny_epic_galaxies.scoring import SCORING
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, State
from referee.games.tiny_epic_galaxies.text import TEXTS, names

GAME = Game(
    key="tiny-epic-galaxies",
    title="Tiny Epic Galaxies",
    tagline=lazy("With Satellites & Super Weapons"),
    rival=names.ROGUE,
    expansion=names.EXPANSION,
    most_players=MOST_PLAYERS,
    state=State,
    setup=setup.Setup,
    texts=TEXTS,
    modules=[features],
    set_up=setup.set_up,
    scoring=SCORING,
    running=lambda state, seat: state.players[seat].running,
    released=released,
    apply=pieces.apply,
    before=turns.check_in_play,
    after=turns.watch_for_the_end,
    deal=deal,
    facts=facts,
    again=setup.again,
    sections=SECTIONS,
    calculators={
        "score": Calculator("Both totals, missions and places.", ScoreInput, score, uses_box=True),
        "rogue-turn": Calculator(
            "One turn of the Rogue Galaxy, from dice already rolled.", TurnInput, rogue_turn
        ),
    },
    demos=DEMOS,
)
