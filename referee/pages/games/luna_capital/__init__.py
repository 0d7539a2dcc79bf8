"""LUNA Capital's pages."""

from collections.abc import Iterable

from referee.games.luna_capital import GAME, box
from referee.games.luna_capital.features import sponsors
from referee.games.luna_capital.rules import counting, scoring, tiles, turns, values
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names
from referee.pages.games.luna_capital import grid, scores
from referee.pages.screens import Screens, Tool, nothing


def whose_turn(state: State) -> int:
    return 0 if state.played_out else state.active


def players(state: State) -> dict[int, str]:
    return {seat: player.name for seat, player in enumerate(state.players)}


def _own_labels(options: Iterable[object]) -> dict[object, object]:
    return {option: option for option in options}


SCREENS = Screens(
    game=GAME,
    folder="luna_capital",
    whose_turn=whose_turn,
    board=scores.at_table,
    pad=scores.pad,
    sheets={
        "score": scores.pad,
        **dict.fromkeys(("sponsor", "concessions", "correct", "table", "scaffolding"), nothing),
    },
    tabs={"score": "Score"},
    tools={
        "score": Tool("Score", "One Settlement’s points, at the unconfirmed published values.", scores.tool)
    },
    words={
        "names": names,
        "box": box,
        "sponsors": sponsors,
        "players": players,
        "grid": grid.rows,
        "BRUSHES": grid.BRUSHES,
        "DELIVERIES": _own_labels(range(turns.LEFTMOST, turns.DELIVERIES + 1)),
        "ENTERED": scoring.ENTERED,
        "FRUITS": tiles.FRUITS,
        "MOST": counting.MOST,
        "MOST_PRIZE": values.MOST_PRIZE,
        "MOST_RATE": values.MOST_RATE,
        "PHASES": _own_labels(turns.PHASES),
        "PROJECTS": {kind: names.KINDS[kind] for kind in tiles.PROJECTS},
        "ROUNDS": _own_labels(range(1, turns.ROUNDS_A_PHASE + 1)),
        "SHOWING": tiles.SHOWING,
        "SOLO_NOTE": names.NO_RIVAL,
        "SYSTEMS": tiles.SYSTEMS,
    },
    role="Sponsor",
)
