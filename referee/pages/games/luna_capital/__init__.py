"""LUNA Capital's pages."""

from referee.games.luna_capital import GAME
from referee.pages.screens import Screens

SCREENS = Screens(game=GAME, folder="luna_capital")
