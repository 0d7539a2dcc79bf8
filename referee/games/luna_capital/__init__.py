"""LUNA Capital, with the Special Sponsor tiles."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.games.luna_capital import box, demo, facts, features
from referee.games.luna_capital.calculators.score import ScoreInput, score
from referee.games.luna_capital.features import pieces, setup
from referee.games.luna_capital.released import released
from referee.games.luna_capital.scoring import LunaScoring, follow_the_box
from referee.games.luna_capital.state import MOST_PLAYERS, State
from referee.games.luna_capital.text import TEXTS

_SCORING = LunaScoring()

GAME = Game(
    key="luna-capital",
    title="LUNA Capital",
    tagline=lazy("With the Special Sponsor tiles"),
    expansion=lazy("Special Sponsor tiles"),
    most_players=MOST_PLAYERS,
    state=State,
    setup=setup.Setup,
    texts=TEXTS,
    modules=[features],
    set_up=setup.set_up,
    scoring=_SCORING,
    running=_SCORING.running,
    released=released,
    apply=pieces.apply,
    before=follow_the_box,
    again=setup.again,
    facts=facts.facts,
    sections=box.SECTIONS,
    calculators={
        "score": Calculator("Final totals from the tiles on each grid.", ScoreInput, score, uses_box=True)
    },
    demos=demo.DEMOS,
)
