from referee.core.language import _
from referee.core.prompts import Button, Input, Prompt
from referee.views.screens import Screens
from referee.views.view import Link, View
from tests.stargazer import GAME


class StargazerView(View):
    @property
    def more(self):
        return [Link(_("Spot a star"), "spot")]

    def sheet(self, name):
        if name != "spot":
            return super().sheet(name)
        star = Input("star", _("Star"), "text")
        command = {"type": "spot", "player": self.seat}
        return Prompt(_("Spot a star"), inputs=[star], main=Button(_("Done")), command=command)


SCREENS = Screens(game=GAME, view=StargazerView)
