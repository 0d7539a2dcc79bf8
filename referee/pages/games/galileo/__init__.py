"""Galileo Galilei's pages."""

from referee.games.galileo import GAME, box
from referee.games.galileo.rules import practice
from referee.games.galileo.text import names
from referee.pages.games.galileo import tycho_box, tycho_tiles
from referee.pages.games.galileo.view import GalileoView
from referee.pages.screens import Screens

SCREENS = Screens(
    game=GAME,
    folder="galileo",
    view=GalileoView,
    defaults={"record": "little", "luna": True},
    exports={"names": names, "box": box, "tiles": tycho_tiles, "guide": tycho_box, "practice": practice},
    retaken=("faces",),
)
