"""The base of commands and events about one player, and the checks on a player's pieces."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from referee.core.errors import BrokenRule
from referee.core.fields import Seat
from referee.core.language import _
from referee.core.play import Correction, Event, Play, at_seat, with_item
from referee.core.record import Counted
from referee.core.wording import Line
from referee.games.luna_capital.rules import counting
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.state import Player, State


class Entry(Correction):
    """Enters what lies before a player. It still works after the final score."""

    player: Seat


class PlayerEvent(Event):
    """A change to one player's Settlement or Special Sponsor tile."""

    # Building ends the moment in which a Special Sponsor tile can be used.
    builds: ClassVar[bool] = False
    seat: Seat

    @abstractmethod
    def changed(self, player: Player, state: State) -> Player: ...

    @abstractmethod
    def describe(self, name: str) -> Iterable[Line]: ...

    def apply(self, state: State) -> State:
        player = self.changed(at_seat(state.players, self.seat), state)
        built = state.built or (self.builds and state.has_delivery(self.seat))
        if player.settlement != state.players[self.seat].settlement:
            state = state.with_entered(self.seat, "grid")
        return checked_players(
            replace(state, built=built, players=with_item(state.players, self.seat, player))
        )

    def lines(self, state: State) -> Iterable[Line]:
        return self.describe(state.name(self.seat))


def keep_grid_up(play: Play[State], seat: int) -> None:
    """Notes that a grid matches the table again."""
    if play.state.grid_is_behind(seat):
        play.emit(Counted(seat=seat))


def checked_players(state: State) -> State:
    """Refuses pieces that no table could show, in an imported game too."""
    for player in state.players:
        _check_sponsor(player)
        if counting.sites_needed(player.counts) > MOST_SITES:
            raise BrokenRule(_("That is more tiles than the {n} sites of a full Settlement.", n=MOST_SITES))
    return state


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
