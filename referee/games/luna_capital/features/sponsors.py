"""The four Special Sponsor tiles."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.language import _
from referee.core.play import Play
from referee.core.wording import Line
from referee.games.luna_capital.features.base import Entry, PlayerEvent
from referee.games.luna_capital.features.building import Marked, check_scaffolding, doubt, place
from referee.games.luna_capital.features.corrections import Changes, Corrected
from referee.games.luna_capital.features.pieces import check_promo
from referee.games.luna_capital.features.setup import GiveSponsor
from referee.games.luna_capital.rules.tiles import SPONSOR_TILE, Coordinate, Spot, Tile
from referee.games.luna_capital.rules.turns import Delivery, Round, can_set_aside
from referee.games.luna_capital.state import Player, Sponsor, State
from referee.games.luna_capital.text import names

Sites = Annotated[tuple[Spot, ...], Field(max_length=3, fail_fast=True)]


class UseSponsor(Entry):
    """`sites`: where the tile goes and then, for LUNA Taxis, the sites that a tile moves from and to.

    A table without a grid leaves it out. `set_aside` is for Astroburger, `card_from` for Space Royal Cruise.
    """

    corrects: ClassVar[bool] = False
    type: Literal["use_sponsor"]
    sites: Sites = ()
    set_aside: Tile | None = None
    card_from: Delivery | None = None

    def decide(self, play: Play[State]) -> None:
        state, seat = play.state, self.player
        sponsor = _sponsor_of(state, seat)
        if reason := why_not_use(state, seat):
            raise BrokenRule(reason, fix="correct", seat=seat)
        _check_power(sponsor, "luna_taxis", self.sites[1:])
        _check_power(sponsor, "space_royal_cruise", self.card_from)
        _check_power(sponsor, "astroburger", self.set_aside)
        round = state.round if state.follows_turns else None
        if self.set_aside and round and not can_set_aside(round):
            raise BrokenRule(str(names.NOTHING_TO_SET_ASIDE), fix="table")
        play.emit(SponsorUsed(seat=seat, sponsor=sponsor, round=round, card_from=self.card_from))
        _put(play, seat, self.sites)
        if self.set_aside:
            play.emit(SetAside(seat=seat, tile=self.set_aside))


def why_not_use(state: State, seat: int) -> str:
    """Returns why the tile cannot be used just now, if it cannot."""
    if state.players[seat].sponsor_used:
        return _("That Special Sponsor tile is used already: it works once a game.")
    if state.follows_turns and (state.built or not state.has_delivery(seat)):
        return _("The tile is used right after taking a Delivery, before building.")
    return ""


class RecordSponsor(Entry):
    """The Special Sponsor tile was used earlier. `sites` is as for `use_sponsor`.

    `set_aside` is the tile that still waits on Astroburger's card.
    """

    type: Literal["record_sponsor"]
    sites: Sites = ()
    set_aside: Tile | None = None

    def decide(self, play: Play[State]) -> None:
        seat = self.player
        sponsor = _sponsor_of(play.state, seat)
        _check_power(sponsor, "luna_taxis", self.sites[1:])
        if not play.state.players[seat].sponsor_used:
            play.emit(SponsorUsed(seat=seat, sponsor=sponsor))
        elif not self.sites:
            raise BadInput(_("Its use is recorded already. Tap the site where the tile lies."))
        _put(play, seat, self.sites)
        if self.set_aside:
            play.emit(Corrected(seat=seat, was=Changes(), to=Changes(set_aside=self.set_aside)))


class LayParadise(Entry):
    """Draws Moon Paradise on a grid. It also enters that Sponsor and its use, if they are not known yet."""

    type: Literal["lay_paradise"]
    x: Coordinate
    y: Coordinate

    def decide(self, play: Play[State]) -> None:
        seat, sites = self.player, ((self.x, self.y),)
        if not play.state.players[seat].sponsor:
            GiveSponsor(type="give_sponsor", player=seat, sponsor="moon_paradise").decide(play)
        _check_power(_sponsor_of(play.state, seat), "moon_paradise", sites)
        RecordSponsor(type="record_sponsor", player=seat, sites=sites).decide(play)


class SponsorUsed(PlayerEvent):
    """`round` is None where the app does not know it."""

    type: Literal["sponsor_used"] = "sponsor_used"
    sponsor: Sponsor
    round: Round | None = None
    card_from: Delivery | None = None

    def changed(self, player: Player, state: State) -> Player:
        if player.sponsor_used or player.sponsor != self.sponsor:
            raise BrokenRule(_("{name} does not have that Special Sponsor tile to use.", name=player.name))
        return replace(player, sponsor_used=True, sponsor_turn=state.turn)

    def describe(self, name: str) -> Iterable[Line]:
        rule, sponsor = self.sponsor, names.SPONSORS[self.sponsor]
        power = " ".join(map(str, names.POWERS[self.sponsor]))
        if self.round is None:
            yield Line(_("{name} has used {sponsor}", name=name, sponsor=sponsor), power, rule, "note")
        else:
            text = _("{name} discards a tile, and plays {sponsor}", name=name, sponsor=sponsor)
            yield Line(text, power, rule, icon=f"luna-{self.sponsor}")
        if self.card_from:
            text = _(
                "Take Delivery {n}’s card into your hand, and replace it from the deck", n=self.card_from
            )
            yield Line(text, str(names.MISPRINT), rule, icon="card")
        if self.sponsor == "astroburger" and self.round and not can_set_aside(self.round):
            yield Line(str(names.NOTHING_TO_SET_ASIDE), "", rule, "warning")


def _sponsor_of(state: State, seat: int) -> Sponsor:
    check_promo(state)
    player = state.players[seat]
    if not player.sponsor:
        reason = _("The app does not know {name}’s Sponsor yet.", name=player.name)
        raise BrokenRule(reason, fix="sponsor", seat=seat)
    return player.sponsor


def _check_power(sponsor: Sponsor, whose: Sponsor, wanted: object) -> None:
    if wanted and sponsor != whose:
        raise BrokenRule(_("Only {sponsor} can do that.", sponsor=names.SPONSORS[whose]))


def _put(play: Play[State], seat: int, sites: tuple[Spot, ...]) -> None:
    if len(sites) == 2:
        raise BadInput(_("The tile that moves needs a site to move to."), field="sites")
    if sites and play.state.players[seat].sponsor == "moon_paradise":
        play.emit(Marked(seat=seat, spot=sites[0], mark="paradise"))
    elif sites:
        place(play, seat, sites[0], SPONSOR_TILE)
    if sites[1:]:
        _move(play, seat, *sites[1:])


class MoveTile(Entry):
    """LUNA Taxis' move, also once the turn's card is laid. `sites` is from and to."""

    type: Literal["move_tile"]
    sites: tuple[Spot, Spot]

    def decide(self, play: Play[State]) -> None:
        _check_power(_sponsor_of(play.state, self.player), "luna_taxis", self.sites)
        _move(play, self.player, *self.sites)


def _move(play: Play[State], seat: int, source: Spot, target: Spot) -> None:
    player = play.state.players[seat]
    if player.tile_moved or not player.sponsor_used:
        raise BrokenRule(_("LUNA Taxis moves one tile, when it is used."), fix="correct", seat=seat)
    site = player.settlement.tile_at(source)
    if not site or site.tile == "sponsor":
        raise BrokenRule(_("LUNA Taxis moves a Project tile, and there is none on that site."))
    in_doubt = check_scaffolding(play, seat, target, site)
    play.emit(TileMoved(seat=seat, source=source, target=target, tile=site.alone(), in_doubt=in_doubt))


class TileMoved(PlayerEvent):
    type: Literal["tile_moved"] = "tile_moved"
    source: Spot
    target: Spot
    tile: Tile
    in_doubt: bool = False

    def changed(self, player: Player, state: State) -> Player:
        moved = player.settlement.with_tile(self.target, self.tile).without_tile(self.source)
        return replace(player, settlement=moved, tile_moved=True)

    def describe(self, name: str) -> Iterable[Line]:
        text = _("Move this tile to its new site: {tile}", tile=names.tile(self.tile))
        yield Line(text, "", "luna_taxis", icon="luna-luna_taxis")
        if self.in_doubt:
            yield doubt()


class SetAside(PlayerEvent):
    type: Literal["set_aside"] = "set_aside"
    tile: Tile

    def changed(self, player: Player, state: State) -> Player:
        return replace(player, set_aside=self.tile, set_aside_on_turn=state.turn)

    def describe(self, name: str) -> Iterable[Line]:
        text = _("{name} sets a tile aside on the Sponsor card", name=name)
        yield Line(text, "", "astroburger", icon="luna-astroburger")


class PlaceSetAside(Entry):
    """Places Astroburger's tile. A table without a grid leaves the site out.

    `late` enters it at any time. `set_aside` says which tile it is, if that was left open.
    """

    type: Literal["place_set_aside"]
    x: Coordinate | None = None
    y: Coordinate | None = None
    late: bool = False
    set_aside: Tile | None = None

    def decide(self, play: Play[State]) -> None:
        if reason := why_not_place_set_aside(play.state, self.player, self.late):
            raise BrokenRule(reason, fix="correct", seat=self.player)
        tile = needed(self.set_aside or play.state.players[self.player].set_aside, "set_aside")
        play.emit(SetAsideTaken(seat=self.player, tile=tile))
        if (self.x, self.y) != (None, None):
            place(play, self.player, (needed(self.x, "x"), needed(self.y, "y")), tile)


def why_not_place_set_aside(state: State, seat: int, late: bool = False) -> str:
    player = state.players[seat]
    if not player.set_aside:
        return _("{name} has no tile set aside.", name=player.name)
    too_early = player.set_aside_on_turn == state.turn or not state.has_delivery(seat)
    if state.follows_turns and too_early and not late:
        return _("The tile set aside is placed on a later turn, after choosing a Delivery.")
    return ""


class SetAsideTaken(PlayerEvent):
    type: Literal["set_aside_taken"] = "set_aside_taken"
    tile: Tile

    def changed(self, player: Player, state: State) -> Player:
        return replace(player, set_aside=None)

    def describe(self, name: str) -> Iterable[Line]:
        yield Line(_("{name} places the tile set aside", name=name), "", "astroburger", "note")
