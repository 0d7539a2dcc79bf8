"""Galileo Galilei's pages."""

from referee.core.language import lazy
from referee.games.galileo import GAME, box
from referee.games.galileo.features import astronomers, corrections, counts, objectives
from referee.games.galileo.rules import practice
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.objectives import LATER_POINTS
from referee.games.galileo.rules.payment import DIE_NAMES
from referee.games.galileo.rules.position import count_of
from referee.games.galileo.text import names, sentences
from referee.games.galileo.view import cellar, moon, tycho_box, tycho_tiles
from referee.games.galileo.view.table import GalileoView
from referee.games.galileo.view.tools import TOOLS
from referee.views.screens import Screens

SCREENS = Screens(
    game=GAME,
    view=GalileoView,
    defaults={"record": "little", "luna": True},
    tools=TOOLS,
    role=lazy("Astronomer"),
    exports={
        "astronomers": astronomers,
        "box": box,
        "cellar": cellar,
        "guide": tycho_box,
        "moon": moon,
        "names": names,
        "practice": practice,
        "tiles": tycho_tiles,
        "count_of": count_of,
        "holders": objectives.holders,
        "instruction": sentences.instruction,
        "plan_of": plan_of,
        "CELLAR_PLACES": counts.CELLAR_PLACES,
        "CORRECTED": corrections.LABELS,
        "DIE_NAMES": DIE_NAMES,
        "LATER_POINTS": LATER_POINTS,
    },
)
