"""A phone's view of a game of Galileo Galilei."""

from referee.games.galileo.state import State
from referee.pages.view import View


class GalileoView(View[State]):
    @property
    def board(self) -> str:
        return "board.html" if self.state.record == "all" else "little.html"
