"""What can be done with a Special Sponsor tile, and how the screens offer it."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.core.language import _, lazy, pgettext
from referee.games.luna_capital.features.sponsors import against_placing_set_aside, against_use
from referee.games.luna_capital.rules.turns import can_set_aside
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names

GISTS = {
    "moon_paradise": lazy("One more site, for any tile"),
    "luna_taxis": lazy("Move one tile"),
    "astroburger": lazy("Keep a tile for a later turn"),
    "space_royal_cruise": lazy("Take a Delivery’s card"),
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


def use(state: State, seat: int, in_play: bool) -> Use:
    player = state.players[seat]
    against = against_use(state, seat)
    slots = [pgettext("on a site", "Here")] if player.settlement.cards and not player.sponsor_on_grid else []
    hints = [_("Tap its site.")] if slots else []
    if player.sponsor == "luna_taxis" and player.settlement.sites and not player.tile_moved:
        slots += [pgettext("on a site", "From"), pgettext("on a site", "To")]
        hints.append(_("To move a tile, tap it and then its new site."))
    hint, burger = " ".join(hints), player.sponsor == "astroburger"

    if player.sponsor_used:
        if player.sponsor_on_grid:
            return Use("move_tile", _("Move a tile"), slots, hint) if slots else Use()
        return Use("record_sponsor", _("Put it on the grid"), slots, hint) if slots else Use()
    if against or not in_play:
        return Use("record_sponsor", _("Record it as used"), slots, hint, against if in_play else "", burger)
    in_vain = burger and state.record == "all" and not can_set_aside(state.round)
    caution = str(names.NOTHING_TO_SET_ASIDE) if in_vain else ""
    return Use("use_sponsor", _("Use it"), slots, hint, caution, burger and not in_vain)


def offer(state: State) -> str:
    player = state.players[state.active]
    if state.promo and not against_use(state, state.active):
        return names.SPONSORS[player.sponsor] if player.sponsor else str(names.KINDS["sponsor"])
    if player.sponsor_turn == state.turn and use(state, state.active, True).command == "move_tile":
        return _("Move a tile")
    return "" if against_placing_set_aside(state, state.active) else names.set_aside(player.set_aside)
