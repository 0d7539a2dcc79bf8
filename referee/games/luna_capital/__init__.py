"""LUNA Capital, with the Special Sponsor tiles."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.games.luna_capital import box, demo, facts, features, result
from referee.games.luna_capital.calculators import ScoreInput, score
from referee.games.luna_capital.features import ending, start
from referee.games.luna_capital.state import MOST_PLAYERS, State
from referee.games.luna_capital.text import TEXTS

GAME = Game(
    key="luna-capital",
    title="LUNA Capital",
    tagline=lazy("With the Special Sponsor tiles"),
    expansion=lazy("Special Sponsor tiles"),
    most_players=MOST_PLAYERS,
    state=State,
    setup=start.Setup,
    texts=TEXTS,
    modules=[features],
    set_up=start.set_up,
    old_score=result.result,
    old_seats=result.seats,
    before=ending.follow_the_box,
    after=ending.follow_corrections,
    old_counting=lambda state: state.played_out and not state.final,
    again=start.again,
    facts=facts.facts,
    sections=box.SECTIONS,
    calculators={"score": Calculator("Final totals from the tiles on each grid.", ScoreInput, score)},
    demos=demo.DEMOS,
)
