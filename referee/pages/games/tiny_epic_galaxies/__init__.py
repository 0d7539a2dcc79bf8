"""Tiny Epic Galaxies' pages."""

from referee.games.tiny_epic_galaxies import GAME, box, names
from referee.games.tiny_epic_galaxies.features import satellites as places
from referee.games.tiny_epic_galaxies.features.turns import NOBODY
from referee.games.tiny_epic_galaxies.pieces import NO_SHIP
from referee.games.tiny_epic_galaxies.rules import empire, weapons
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL
from referee.games.tiny_epic_galaxies.rules.planets import MOST_PLANET_POINTS
from referee.pages.games.tiny_epic_galaxies import board, planets
from referee.pages.screens import Screens, nothing

SCREENS = Screens(
    game=GAME,
    folder="tiny_epic_galaxies",
    board=board.board,
    pad=board.pad,
    sheets={
        "deal": planets.deal,
        "colonize": planets.colonize,
        "planet": planets.planet,
        **dict.fromkeys(("weapon", "exploit", "destroy"), board.weapon_sheet),
        "upgrade": board.upgrade_sheet,
        "satellites": board.satellites_sheet,
        **dict.fromkeys(("correct", "table"), nothing),
    },
    words={
        "names": names,
        "box": box,
        "places": places,
        "empire": empire,
        "weapons": weapons,
        "planet_choices": planets.choices,
        "GOAL": GOAL,
        "MOST_PLANET_POINTS": MOST_PLANET_POINTS,
        "NO_SHIP": NO_SHIP,
        "NOBODY": NOBODY,
    },
)
