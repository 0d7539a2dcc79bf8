from pathlib import Path

from referee.core.language import _
from referee.pages.app import create_pages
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


SCREENS = Screens(game=GAME, folder="stargazer", view=StargazerView, retaken=["stars"])


def stargazer_pages(store, hosting):
    """A real game is found in referee/pages/games/, and its templates in templates/."""
    app = create_pages(store, hosting, {GAME.key: SCREENS})
    app.jinja_loader.searchpath.append(str(Path(__file__).with_name("templates")))
    return app
