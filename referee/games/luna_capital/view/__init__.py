"""LUNA Capital's pages."""

from referee.core.language import lazy
from referee.games.luna_capital import GAME, box
from referee.games.luna_capital.rules import tiles, turns, values
from referee.games.luna_capital.text import names, working
from referee.games.luna_capital.view import examples, grid, sponsors, tools
from referee.games.luna_capital.view.table import LunaView
from referee.views.screens import Screens, Tool

SCREENS = Screens(
    game=GAME,
    view=LunaView,
    defaults={"record": "little", "promo": True},
    tools={
        "score": Tool(
            lazy("One Settlement"), lazy("Count its tiles, and see what it scores"), tools.one_settlement
        )
    },
    exports={
        "names": names,
        "box": box,
        "grid": grid,
        "example": examples.example,
        "BOX_ENTRIES": working.BOX_ENTRIES,
        "GISTS": sponsors.GISTS,
        "DELIVERIES": {each: each for each in range(turns.LEFTMOST, turns.DELIVERIES + 1)},
        "MOST_PRIZE": values.MOST_PRIZE,
        "MOST_RATE": values.MOST_RATE,
        "PHASES": turns.PHASES,
        "PROJECTS": {kind: names.KINDS[kind] for kind in tiles.PROJECTS},
        "ROUNDS": range(1, turns.ROUNDS_A_PHASE + 1),
        "round_at": turns.round_at,
    },
    role=lazy("Sponsor"),
)
