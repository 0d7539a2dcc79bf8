"""A Rogue Galaxy that the app plays: its mat, its dice and its turn."""

from collections.abc import Container

from referee.core.box import Box
from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Play, Question, Steps
from referee.games.tiny_epic_galaxies.box import ROGUE_COLONIES
from referee.games.tiny_epic_galaxies.features.planets import colonize
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.rogue import Position, arrivals
from referee.games.tiny_epic_galaxies.rules.rogue_mats import Figures, column
from referee.games.tiny_epic_galaxies.state import State


def figures(state: State) -> Figures:
    if (known := state.played_rogue.figures) is None:
        raise BrokenRule(_("Enter the figures of the Rogue’s mat first."))
    return known


def position(state: State, box: Box) -> Position:
    rogue = state.played_rogue
    colony = box.value(ROGUE_COLONIES, rogue.mat)[column(state.players[ROGUE].level)]
    planets, ships = [slot.planet for slot in state.row], [slot.rogue_ship for slot in state.row]
    return Position(rogue.energy, rogue.culture, figures(state).maximum, colony, planets, ships)


def stopped(state: State) -> bool:
    """Whether the game is won or being scored. A win stops the Rogue even between two dice."""
    return state.scoring or state.solo_won or bool(state.at_goal)


def colonize_arrivals(play: Play[State], moved: Container[int]) -> None:
    """Gives the Rogue each planet whose track one of the ships that moved has ended, until it has won."""
    for slot, planet in arrivals(position(play.state, play.box)):
        if slot in moved and not stopped(play.state):
            colonize(play, ROGUE, slot, planet)


class RogueQuestion(Question):
    def overtaken(self, play: Play[State]) -> Steps | None:
        return [] if stopped(play.state) or self.settled(play) else None

    def settled(self, play: Play[State]) -> bool:
        return False
