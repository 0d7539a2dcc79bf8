from pathlib import Path

from referee.core.language import _
from referee.pages.pad import Category, Pad
from referee.pages.screens import Screens
from referee.pages.view import View
from tests.stargazer import GAME
from tests.stargazer.state import State


class StargazerView(View[State]):
    def score_pad(self) -> Pad:
        scores = [player.score for player in self.state.players]
        return Pad(
            categories=[Category("stars", _("Stars"), points=scores)],
            seats=self.people,
            totals=scores,
            counts=lambda seat: {"type": "count", "player": seat},
            finish={"type": "finish"},
        )


SCREENS = Screens(
    game=GAME, folder="stargazer", templates=Path(__file__).with_name("templates"), view=StargazerView
)
