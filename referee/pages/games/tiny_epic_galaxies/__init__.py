"""Tiny Epic Galaxies' pages."""

from referee.games.tiny_epic_galaxies import GAME
from referee.pages.screens import Screens

SCREENS = Screens(game=GAME, folder="tiny_epic_galaxies")
