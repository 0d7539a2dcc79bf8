"""Galileo Galilei's pages."""

from referee.core.language import lazy
from referee.games.galileo import GAME, box
from referee.games.galileo.features import corrections
from referee.games.galileo.features.astronomers import known_astronomers
from referee.games.galileo.features.counts import CELLAR_PLACES
from referee.games.galileo.rules import practice
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.payment import DIE_NAMES
from referee.games.galileo.rules.position import count_of
from referee.games.galileo.text import names, sentences
from referee.games.galileo.view import cellar, moon, options, tycho_box, tycho_tiles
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
        "names": names,
        "box": box,
        "count_of": count_of,
        "tiles": tycho_tiles,
        "guide": tycho_box,
        "practice": practice,
        "rates": moon.rates,
        "instruction": sentences.instruction,
        "plan_of": plan_of,
        "arches": cellar.arches,
        "places": cellar.places,
        "cellar_in_words": cellar.in_words,
        "brings_a_choice": cellar.brings_a_choice,
        "known_astronomers": known_astronomers,
        "proposed_astronomers": options.proposed_astronomers,
        "CELLAR_PLACES": CELLAR_PLACES,
        "CORRECTED": corrections.LABELS,
        "DIE_NAMES": DIE_NAMES,
        "track_spaces": cellar.track_spaces,
    },
)
