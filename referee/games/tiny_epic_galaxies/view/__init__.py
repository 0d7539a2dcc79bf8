"""Tiny Epic Galaxies' pages."""

from referee.games.tiny_epic_galaxies import GAME, box
from referee.games.tiny_epic_galaxies.rules import empire, planets, rogue_mats, weapons
from referee.games.tiny_epic_galaxies.text import names
from referee.games.tiny_epic_galaxies.view import options, sheets
from referee.games.tiny_epic_galaxies.view.table import GalaxiesView
from referee.views.screens import Screens

SCREENS = Screens(
    game=GAME,
    view=GalaxiesView,
    defaults={"expansion": True, "record": "little", "rogue_plays": True},
    exports={
        "names": names,
        "box": box,
        "options": options,
        "empire": empire,
        "planets": planets,
        "mats": rogue_mats,
        "weapons": weapons,
        "upgrade_command": sheets.upgrade_command,
    },
)
