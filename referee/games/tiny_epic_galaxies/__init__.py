"""Tiny Epic Galaxies, with Satellites & Super Weapons."""

from referee.core.game import Calculator, Game
from referee.core.language import lazy
from referee.core.seats import Seated
from referee.games.tiny_epic_galaxies import features, names
from referee.games.tiny_epic_galaxies.box import SECTIONS
from referee.games.tiny_epic_galaxies.calculators.rogue_turn import TurnInput, rogue_turn
from referee.games.tiny_epic_galaxies.calculators.score import ScoreInput, score
from referee.games.tiny_epic_galaxies.demo import DEMOS
from referee.games.tiny_epic_galaxies.features import every_move, setup
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, State
from referee.games.tiny_epic_galaxies.text import TEXTS
from referee.games.tiny_epic_galaxies.text.checklist import checklist
from referee.games.tiny_epic_galaxies.text.result import result


def seats(state: State) -> list[Seated]:
    """A seat's score is the one that counts towards 21."""
    return [
        Seated(names.of(each), each.running, state.is_rogue(seat), each.kept or bool(state.final))
        for seat, each in enumerate(state.players)
    ]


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
    old_score=result,
    old_seats=seats,
    apply=every_move.apply,
    before=every_move.before,
    after=every_move.after,
    old_counting=lambda state: state.counting,
    again=setup.again,
    old_checklist=checklist,
    sections=SECTIONS,
    calculators={
        "score": Calculator("Both totals, missions and places.", ScoreInput, score),
        "rogue-turn": Calculator(
            "One turn of the Rogue Galaxy, from dice already rolled.", TurnInput, rogue_turn
        ),
    },
    demos=DEMOS,
)
