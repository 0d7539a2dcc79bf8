"""Tiny Epic Galaxies' pages."""

from referee.games.tiny_epic_galaxies import GAME, box, names
from referee.games.tiny_epic_galaxies.rules import empire, planets, rogue_mats, weapons
from referee.pages.games.tiny_epic_galaxies import choices
from referee.pages.games.tiny_epic_galaxies.view import GalaxiesView
from referee.pages.screens import Screens

SCREENS = Screens(
    game=GAME,
    folder="tiny_epic_galaxies",
    view=GalaxiesView,
    defaults={"expansion": True, "record": "little", "rogue_plays": True},
    rename=lambda seat, name: {"type": "correct", "player": seat, "counts": {"name": name}},
    exports={
        "names": names,
        "box": box,
        "choices": choices,
        "empire": empire,
        "planets": planets,
        "mats": rogue_mats,
        "weapons": weapons,
    },
)
