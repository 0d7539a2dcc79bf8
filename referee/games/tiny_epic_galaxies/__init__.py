"""Tiny Epic Galaxies, with Satellites & Super Weapons."""

from referee.core.legacy import Calculator, Game, Seated
from referee.games.tiny_epic_galaxies.apply import apply
from referee.games.tiny_epic_galaxies.box import SECTIONS
from referee.games.tiny_epic_galaxies.calculator import ScoreInput, score
from referee.games.tiny_epic_galaxies.commands import MOST_PLAYERS, Command, Setup
from referee.games.tiny_epic_galaxies.demo import DEMOS
from referee.games.tiny_epic_galaxies.events import Event
from referee.games.tiny_epic_galaxies.play.decide import decide, start
from referee.games.tiny_epic_galaxies.result import result
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text.checklist import checklist
from referee.games.tiny_epic_galaxies.text.log import describe
from referee.games.tiny_epic_galaxies.text.reference import TOPICS
from referee.games.tiny_epic_galaxies.text.rulings import RULINGS


def seats(state: State) -> list[Seated]:
    """A seat's score is the one that counts towards 21."""
    return [Seated(each.name, each.running, state.is_rogue(seat)) for seat, each in enumerate(state.players)]


GAME = Game(
    key="tiny-epic-galaxies",
    title="Tiny Epic Galaxies",
    tagline="With Satellites & Super Weapons",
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
    calculators={"score": Calculator("Both totals, missions and places.", ScoreInput, score)},
    demos=DEMOS,
)
