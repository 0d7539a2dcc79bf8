"""Galileo Galilei's pages."""

from referee.games.galileo import GAME
from referee.pages.screens import Screens

SCREENS = Screens(game=GAME, folder="galileo")
