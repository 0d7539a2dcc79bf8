"""LUNA Capital, with the Special Sponsor tiles."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.core.registry import Features
from referee.games.luna_capital import box, demo, features, result
from referee.games.luna_capital.calculators import ScoreInput, score
from referee.games.luna_capital.features import ending, start
from referee.games.luna_capital.state import MOST_PLAYERS, State
from referee.games.luna_capital.text import checklist, reference

GAME = Game(
    key="luna-capital",
    title="LUNA Capital",
    tagline=lazy("With the Special Sponsor tiles"),
    expansion=lazy("Special Sponsor tiles"),
    most_players=MOST_PLAYERS,
    state=State,
    setup=start.Setup,
    features=Features(features),
    set_up=start.set_up,
    score=result.result,
    seats=result.seats,
    before=ending.follow_the_box,
    after=ending.follow_corrections,
    counting=lambda state: state.played_out and not state.final,
    again=start.again,
    checklist=checklist.steps,
    sections=box.SECTIONS,
    topics=reference.TOPICS,
    rulings=reference.RULINGS,
    calculators={"score": Calculator("Final totals from the tiles on each grid.", ScoreInput, score)},
    demos=demo.DEMOS,
)
