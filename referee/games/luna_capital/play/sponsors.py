"""The four Special Sponsor tiles."""

from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.legacy import Play
from referee.games.luna_capital import events as e
from referee.games.luna_capital.commands import Changes, PlaceSetAside, RecordSponsor, UseSponsor
from referee.games.luna_capital.play.building import check_scaffolding, place
from referee.games.luna_capital.rules.tiles import SPONSOR_TILE, Spot
from referee.games.luna_capital.state import Sponsor, State


def give(play: Play[State], seat: int, sponsor: Sponsor) -> None:
    held = [player.sponsor for player in play.state.players]
    if sponsor in held:
        held[held.index(sponsor)] = held[seat]
    held[seat] = sponsor
    play.emit(e.SponsorsDealt(sponsors=tuple(held)))


def against_use(state: State, seat: int) -> str:
    """Why the tile cannot be used just now, if it cannot."""
    player = state.players[seat]
    if player.sponsor_used:
        return f"{player.name} has used the Special Sponsor tile already: it works once a game."
    if not state.has_delivery(seat):
        return f"The tile is used right after taking a Delivery, and {player.name} has not just taken one."
    if state.built:
        return f"The tile is used right after taking a Delivery, and {player.name} has built since."
    return ""


def can_set_aside(tiles: int) -> bool:
    """One tile of the Delivery is the price, so Astroburger needs a second."""
    return tiles > 1


def use(play: Play[State], command: UseSponsor) -> None:
    state, seat = play.state, command.player
    sponsor = _sponsor_of(state, seat)
    if reason := against_use(state, seat):
        raise BrokenRule(reason, fix="correct", seat=seat)
    _check_power(state, sponsor, command)
    play.emit(e.SponsorUsed(seat=seat, sponsor=sponsor, round=state.round, card_from=command.card_from))
    if command.sites:
        _put(play, seat, command.sites[0])
    if len(command.sites) > 1:
        _taxi(play, seat, command.sites[1], command.sites[2])
    if command.set_aside:
        play.emit(e.SetAside(seat=seat, tile=command.set_aside))


def _check_power(state: State, sponsor: Sponsor, command: UseSponsor) -> None:
    if len(command.sites) > 1 and sponsor != "luna_taxis":
        raise BrokenRule("Only LUNA Taxis moves a tile.")
    if len(command.sites) == 2:
        raise BadInput("The tile that moves needs a site to move to.")
    if command.card_from and sponsor != "space_royal_cruise":
        raise BrokenRule("Only Space Royal Cruise takes a card from a Delivery.")
    if command.set_aside and sponsor != "astroburger":
        raise BrokenRule("Only Astroburger sets a tile aside.")
    if command.set_aside and not can_set_aside(state.delivery_tiles):
        raise BrokenRule("This Delivery’s only tile is the price, so none is left to set aside.", fix="table")


def record(play: Play[State], command: RecordSponsor) -> None:
    seat = command.player
    sponsor = _sponsor_of(play.state, seat)
    if not play.state.players[seat].sponsor_used:
        play.emit(e.SponsorUsed(seat=seat, sponsor=sponsor))
    elif not command.sites:
        raise BadInput("Its use is recorded already. Tap the site where the tile lies.")
    if command.sites:
        _put(play, seat, command.sites[0])
    if command.set_aside:
        play.emit(e.Corrected(seat=seat, to=Changes(set_aside=command.set_aside)))


def set_aside_earlier(state: State, seat: int) -> bool:
    player = state.players[seat]
    return player.set_aside is not None and player.set_aside_on_turn != state.turn


def against_placing_set_aside(state: State, seat: int) -> str:
    player = state.players[seat]
    if not player.set_aside:
        return f"{player.name} has no tile set aside."
    if not set_aside_earlier(state, seat):
        return "The tile was set aside this turn. It can be placed on any later turn."
    if not state.has_delivery(seat):
        return f"The tile is placed after choosing a Delivery, and {player.name} has not just taken one."
    return ""


def place_set_aside(play: Play[State], command: PlaceSetAside) -> None:
    seat = command.player
    if reason := against_placing_set_aside(play.state, seat):
        raise BrokenRule(reason, fix="correct", seat=seat)
    tile = needed(play.state.players[seat].set_aside, "set_aside")
    play.emit(e.SetAsideTaken(seat=seat, tile=tile))
    if (command.x, command.y) != (None, None):
        place(play, seat, (needed(command.x, "x"), needed(command.y, "y")), tile)


def _sponsor_of(state: State, seat: int) -> Sponsor:
    player = state.players[seat]
    if not state.promo:
        raise BrokenRule("This game is played without the Special Sponsor tiles.")
    if not player.sponsor:
        raise BrokenRule(f"The app does not know {player.name}’s Sponsor yet.", fix="sponsor", seat=seat)
    return player.sponsor


def _put(play: Play[State], seat: int, spot: Spot) -> None:
    if play.state.players[seat].sponsor == "moon_paradise":
        play.emit(e.Marked(seat=seat, spot=spot, mark="paradise"))
    else:
        place(play, seat, spot, SPONSOR_TILE)


def _taxi(play: Play[State], seat: int, source: Spot, target: Spot) -> None:
    site = play.state.players[seat].settlement.tile_at(source)
    if not site or site.tile == "sponsor":
        raise BrokenRule("LUNA Taxis moves a Project tile, and there is none on that site.")
    check_scaffolding(play, seat, target, site)
    play.emit(e.TileMoved(seat=seat, source=source, target=target, tile=site.alone()))
