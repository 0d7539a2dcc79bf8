"""Galileo Galilei's pages."""

from referee.games.galileo import GAME, box
from referee.games.galileo.features.counts import CELLAR_PLACES
from referee.games.galileo.rules import cellar, moon, position, rewards
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.practice import practice_deck, practice_faces
from referee.games.galileo.state import BASE_ASTRONOMERS, State
from referee.games.galileo.text import names
from referee.pages.games.galileo import advice, board, tools
from referee.pages.screens import Screens, Tool, nothing

SCREENS = Screens(
    game=GAME,
    folder="galileo",
    board=board.board,
    pad=board.pad,
    sheets={
        **dict.fromkeys(("major-object", "constellation", "lecture", "write", "persuade", "points"), nothing),
        **dict.fromkeys(("bonus", "correct", "table", "layout"), nothing),
        "moon": board.moon_sheet,
        "phase": board.phase_sheet,
        "claim": board.objectives,
        "tycho": board.tycho,
        "advice": advice.advice,
    },
    tabs={"advice": "Advice"},
    tools={
        "paying": Tool("Paying", "The Moon’s cost, and the ways to pay for any observation.", tools.paying),
        "scoring-tile": Tool("Scoring tile", "What a Scoring tile on the Moon pays.", tools.scoring_tile),
        "interrogation": Tool("Interrogation", "Where the Tribunal token goes.", tools.interrogation),
    },
    words={
        "names": names,
        "box": box,
        "most": State.most,
        "plan_of": cellar.plan_of,
        "free_spaces": rewards.free_spaces,
        "unpack": unpack,
        "practice_faces": practice_faces,
        "practice_deck": practice_deck,
        "ASTRONOMERS": BASE_ASTRONOMERS,
        "BONUS_BOARD": rewards.BONUS_BOARD,
        "CELLAR_PLACES": CELLAR_PLACES,
        "NUMERALS": moon.NUMERALS,
        "REPUTATION_TRACK": position.REPUTATION_TRACK,
    },
    role="Astronomer",
)
