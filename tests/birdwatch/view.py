from referee.views.screens import Screens
from tests.birdwatch import GAME

SCREENS = Screens(game=GAME)
