"""The setup, step by step."""

from collections.abc import Iterator

from referee.core.box import Box
from referee.core.language import _
from referee.core.reference import SetupStep
from referee.games.luna_capital.state import MOST_PLAYERS, State
from referee.games.luna_capital.text import names


def steps(state: State, box: Box) -> list[SetupStep]:
    return list(_steps(state))


def _steps(state: State) -> Iterator[SetupStep]:
    table, each = _("On the table"), _("Each player")
    yield SetupStep("sort", table, _("Sort the Project tiles by phase: A, B and C"), _("Each has 55."))
    if len(state.players) < MOST_PLAYERS:
        text = _("Leave out the tiles that are not for your number of players")
        yield SetupStep("leave-out", table, text, _("See your rulebook."), routine=False)
    yield SetupStep("cards", table, _("Shuffle the Construction cards, and deal three to each player"))
    yield SetupStep("deliveries", table, _("Lay out four Deliveries, each a card and a tile of phase A"))
    yield SetupStep("marker", table, _("Put the Last Delivery marker on the leftmost Delivery"))
    yield SetupStep("concessions", table, _("Turn up two short-term Concessions and one long-term"))
    if len(state.players) == 1:
        text = _("For the solo rival, follow your rulebook")
        yield SetupStep("solo", table, text, str(names.NO_RIVAL), routine=False)
    if state.promo and not all(player.sponsor for player in state.players):
        yield SetupStep("blind", each, _("Get your Sponsor blind, instead of choosing it"), routine=False)
    yield SetupStep("sponsor", each, _("Take your Sponsor card and its three tokens"))
    if state.promo:
        yield SetupStep(
            "special", each, _("Put your Special Sponsor tile on your Sponsor card"), routine=False
        )
