"""A phone's view of a game of Galileo Galilei."""

from referee.pages.games.galileo.tycho import TychoView


class GalileoView(TychoView):
    @property
    def board(self) -> str:
        if self.shows_tycho:
            return "tycho/board.html"
        return "board.html" if self.state.record == "all" else "little.html"
