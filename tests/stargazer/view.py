from referee.core.language import _
from referee.core.pad_game import State
from referee.core.prompts import Button, Input, Prompt
from referee.views.screens import Screens
from referee.views.view import Link, View
from tests.stargazer import GAME


class StargazerView(View[State]):
    @property
    def more(self) -> list[Link]:
        return [Link(_("Spot a star"), "spot")]

    def sheet(self, name: str) -> Prompt | None:
        if name != "spot":
            return super().sheet(name)
        star = Input("star", _("Star"), "text")
        command = {"type": "spot", "player": self.seat}
        return Prompt(_("Spot a star"), inputs=[star], main=Button(_("Done")), command=command)


SCREENS = Screens(game=GAME, view=StargazerView)
