"""LUNA Capital's pages."""

from referee.games.luna_capital import GAME, box
from referee.games.luna_capital.play import sponsors
from referee.games.luna_capital.result import SOLO_NOTE
from referee.games.luna_capital.rules import counting, scoring, tiles, turns
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names
from referee.web.games.luna_capital import grid, scores
from referee.web.screens import Screens, Tool, nothing


def whose_turn(state: State) -> int:
    return 0 if state.played_out else state.active


SCREENS = Screens(
    game=GAME,
    folder="luna_capital",
    whose_turn=whose_turn,
    board=scores.at_table,
    pad=scores.at_table,
    sheets={
        "score": scores.at_table,
        **dict.fromkeys(("sponsor", "concessions", "correct", "table"), nothing),
    },
    tabs={"score": "Score"},
    tools={
        "score": Tool("Score", "One Settlement’s points, at the unconfirmed published values.", scores.tool)
    },
    words={
        "names": names,
        "box": box,
        "sponsors": sponsors,
        "grid": grid.rows,
        "BRUSHES": grid.BRUSHES,
        "DELIVERIES": range(turns.LEFTMOST, turns.DELIVERIES + 1),
        "ENTERED": scoring.ENTERED,
        "FRUITS": tiles.FRUITS,
        "MOST": counting.MOST,
        "PHASES": turns.PHASES,
        "PROJECTS": tiles.PROJECTS,
        "ROUNDS": range(1, turns.ROUNDS_A_PHASE + 1),
        "SHOWING": tiles.SHOWING,
        "SOLO_NOTE": SOLO_NOTE,
        "SYSTEMS": tiles.SYSTEMS,
    },
    role="Sponsor",
)
