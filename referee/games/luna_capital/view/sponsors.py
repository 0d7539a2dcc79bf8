"""What can be done with a Special Sponsor tile, and how the screens offer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.core.language import _, lazy, pgettext
from referee.games.luna_capital.features.sponsors import why_not_place_set_aside, why_not_use
from referee.games.luna_capital.rules.turns import can_set_aside
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names

GISTS = {
    "moon_paradise": lazy("Adds a site for any tile"),
    "luna_taxis": lazy("Moves one placed tile"),
    "astroburger": lazy("Keeps a tile for later"),
    "space_royal_cruise": lazy("Takes a Delivery’s card"),
}


@dataclass(frozen=True)
class Use:
    """The sheet's `command`, if anything is left to tell. `slots` label the sites to tap, in order."""

    command: str = ""
    button: str = ""
    slots: Sequence[str] = ()
    hint: str = ""
    caution: str = ""
    sets_aside: bool = False
    reminder: str = ""
    takes_card: bool = False


def use(state: State, seat: int, in_play: bool) -> Use:
    player = state.players[seat]
    reason = why_not_use(state, seat)
    slots = [pgettext("on a site", "Here")] if player.settlement.cards and not player.sponsor_on_grid else []
    hints = [_("Tap the site for your Special Sponsor tile.")] if slots else []
    if player.sponsor == "luna_taxis" and player.settlement.sites and not player.tile_moved:
        slots += [pgettext("on a site", "From"), pgettext("on a site", "To")]
        hints.append(_("To move a tile, tap it and then its new site."))
    hint, burger = " ".join(hints), player.sponsor == "astroburger"

    if player.sponsor_used:
        if player.sponsor_on_grid:
            return Use("move_tile", _("Move a tile"), slots, hint) if slots else Use()
        return Use("record_sponsor", _("Put it on the grid"), slots, hint) if slots else Use()
    if reason or not in_play:
        return Use("record_sponsor", _("Record it as used"), slots, hint, reason if in_play else "", burger)
    now, first_round = Use("use_sponsor", _("Use the tile"), slots, hint), str(names.NOTHING_TO_SET_ASIDE)
    if not state.follows_turns:
        return replace(now, sets_aside=True, reminder=first_round) if burger else now
    if burger and not can_set_aside(state.round):
        return replace(now, caution=first_round)
    return replace(now, sets_aside=burger, takes_card=player.sponsor == "space_royal_cruise")


def offer(state: State) -> str:
    """Returns what the player whose turn it is can do with their Special Sponsor tile just now."""
    player = state.players[state.active]
    if state.promo and not why_not_use(state, state.active):
        return names.SPONSORS[player.sponsor] if player.sponsor else str(names.KINDS["sponsor"])
    if player.sponsor_turn == state.turn and use(state, state.active, True).command == "move_tile":
        return _("Move a tile")
    return "" if why_not_place_set_aside(state, state.active) else _("Place the tile set aside")


def can_lay_paradise(state: State, seat: int) -> bool:
    """Whether that player's grid may still get Moon Paradise."""
    player, dealt = state.players[seat], [each.sponsor for each in state.players]
    may_hold = player.sponsor == "moon_paradise" if player.sponsor else "moon_paradise" not in dealt
    return state.promo and may_hold and bool(player.settlement.cards) and not player.settlement.paradise
