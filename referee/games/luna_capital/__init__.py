"""LUNA Capital, with the Special Sponsor tiles."""

from referee.core.legacy import Calculator, Game, Seated
from referee.games.luna_capital.apply import apply
from referee.games.luna_capital.box import SECTIONS
from referee.games.luna_capital.calculators import ScoreInput, score
from referee.games.luna_capital.commands import Command, Setup
from referee.games.luna_capital.demo import DEMOS
from referee.games.luna_capital.events import Event
from referee.games.luna_capital.play.decide import decide, start
from referee.games.luna_capital.result import result, scores_now
from referee.games.luna_capital.rules.scoring import total
from referee.games.luna_capital.state import MOST_PLAYERS, State
from referee.games.luna_capital.text.checklist import checklist
from referee.games.luna_capital.text.log import describe
from referee.games.luna_capital.text.reference import RULINGS, TOPICS


def seats(state: State) -> list[Seated]:
    """Nothing is scored before the end, so until then this is what the game would score now."""
    scores = state.final or scores_now(state, state.values)
    return [Seated(player.name, total(parts)) for player, parts in zip(state.players, scores, strict=True)]


GAME = Game(
    key="luna-capital",
    title="LUNA Capital",
    tagline="With the Special Sponsor tiles",
    most_players=MOST_PLAYERS,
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
    calculators={"score": Calculator("Final totals from the tiles on each grid.", ScoreInput, score)},
    demos=DEMOS,
)
