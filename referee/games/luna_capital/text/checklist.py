"""The setup, step by step."""

from referee.core.box import Box
from referee.core.reference import SetupStep
from referee.games.luna_capital.state import MOST_PLAYERS, State

_TABLE, _PLAYERS = "On the table", "Each player"

_SORT = SetupStep("sort", _TABLE, "Sort the Project tiles by phase: A, B and C", "There are 55 of each.")
_LEAVE_OUT = SetupStep(
    "leave-out",
    _TABLE,
    "Leave out the tiles that are not for your number of players",
    "The app does not know which they are: see your rulebook.",
)
_LAY_OUT = (
    SetupStep("cards", _TABLE, "Shuffle the Construction cards, and deal three to each player"),
    SetupStep("deliveries", _TABLE, "Lay out four Deliveries", "Each is one card and one tile of phase A."),
    SetupStep("marker", _TABLE, "Put the Last Delivery marker on the leftmost Delivery"),
    SetupStep("concessions", _TABLE, "Turn up two short-term Concessions and one long-term"),
)
_SOLO = SetupStep(
    "solo",
    _TABLE,
    "If you play against the solo rival, set it up from your rulebook",
    "The app does not know the rival, and scores your game without one.",
)
_TOKENS = SetupStep("sponsor", _PLAYERS, "Take a Sponsor card and its three tokens")
_PROMO = (
    SetupStep("blind", _PLAYERS, "Get your Sponsor blind, instead of choosing it"),
    _TOKENS,
    SetupStep("special", _PLAYERS, "Put your Sponsor’s Special Sponsor tile on its card"),
)


def checklist(state: State, box: Box) -> list[SetupStep]:
    players = len(state.players)
    return [
        _SORT,
        *([_LEAVE_OUT] if players < MOST_PLAYERS else []),
        *_LAY_OUT,
        *([_SOLO] if players == 1 else []),
        *(_PROMO if state.promo else [_TOKENS]),
    ]
