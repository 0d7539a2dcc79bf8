"""What the pieces in the box allow, whatever was played or imported."""

from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Event
from referee.games.luna_capital.rules import counting
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.state import Player, State


def apply(state: State, event: Event) -> State:
    """Applies an event, and refuses one that leaves pieces which no table could show."""
    after: State = event.apply(state)
    for player in after.players:
        _check_sponsor(player)
        if counting.sites_needed(player.counts) > MOST_SITES:
            raise BrokenRule(_("That is more tiles than the {n} sites of a full Settlement.", n=MOST_SITES))
    return after


def check_promo(state: State) -> None:
    if not state.promo:
        raise BrokenRule(_("This game is played without the Special Sponsor tiles."))


def _check_sponsor(player: Player) -> None:
    used = player.sponsor if player.sponsor_used else None
    tiles, paradise = counting.of_type(player.settlement.sites, "sponsor"), player.settlement.paradise
    if player.sponsor_used and not player.sponsor:
        raise BrokenRule(_("The app does not know {name}’s Sponsor yet.", name=player.name))
    if len(tiles) > 1:
        raise BrokenRule(_("Each player has only one Special Sponsor tile."))
    if (tiles and used in (None, "moon_paradise")) or (paradise and used != "moon_paradise"):
        raise BrokenRule(_("That Special Sponsor tile is on the grid. Erase it there first."))
    if player.set_aside and (used != "astroburger" or player.set_aside.tile == "sponsor"):
        raise BrokenRule(_("Only a player who has used Astroburger can set aside a Project tile."))
