"""Cards and tiles going into a Settlement."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from referee.core.errors import BrokenRule
from referee.core.fields import Between
from referee.core.language import _
from referee.core.play import Play
from referee.core.wording import Line, listed
from referee.games.luna_capital import box
from referee.games.luna_capital.features.base import Entry, PlayerEvent, keep_grid_up
from referee.games.luna_capital.rules.settlement import Settlement, spots_of
from referee.games.luna_capital.rules.tiles import Coordinate, Site, Spot, Tile
from referee.games.luna_capital.state import Player, State
from referee.games.luna_capital.text import names

# Cards lie on a grid of half the sites' size.
CardCoordinate = Annotated[int, Between(-99, 99)]


class LayCard(Entry):
    """The card at column c and row r has the sites x = 2c, 2c + 1 and y = 2r, 2r + 1."""

    type: Literal["lay_card"]
    column: CardCoordinate
    row: CardCoordinate
    face_down: bool = False

    def decide(self, play: Play[State]) -> None:
        slot = (self.column, self.row)
        if not play.state.players[self.player].settlement.cards:
            keep_grid_up(play, self.player)
        play.emit(CardLaid(seat=self.player, slot=slot))
        if self.face_down:
            play.emit(Marked(seat=self.player, spot=spots_of(slot)[0], mark="face_down"))


class CardLaid(PlayerEvent):
    builds: ClassVar[bool] = True
    type: Literal["card_laid"] = "card_laid"
    slot: tuple[CardCoordinate, CardCoordinate]

    def changed(self, player: Player, state: State) -> Player:
        # A player who begins a grid wants it scored.
        scored_from = player.scored_from if player.settlement.cards else "grid"
        return replace(player, settlement=player.settlement.with_card(self.slot), scored_from=scored_from)

    def describe(self, name: str) -> Iterable[Line]:
        yield Line(_("{name} lays a card", name=name), kind="note")


class Place(Entry, Site):
    """A tile, or a Project printed on the card. A demolition tile empties the site."""

    type: Literal["place"]

    def decide(self, play: Play[State]) -> None:
        if self.tile == "sponsor":
            raise BrokenRule(_("A Special Sponsor tile goes into the Settlement only by being used."))
        place(play, self.player, self.spot, self.alone())


def place(play: Play[State], seat: int, spot: Spot, tile: Tile) -> None:
    in_doubt = tile.tile != "demolition" and check_scaffolding(play, seat, spot, tile)
    play.emit(TilePlaced(seat=seat, spot=spot, tile=tile, in_doubt=in_doubt))


def check_scaffolding(play: Play[State], seat: int, spot: Spot, tile: Tile) -> bool:
    """Refuses a tile that scaffolding does not take. Returns whether the tile is in doubt there."""
    settlement, allowed = play.state.players[seat].settlement, box.buildings(play.box)
    if spot not in settlement.scaffolding or settlement.tile_at(spot):
        return False
    if tile.tile not in allowed:
        kinds = listed(names.KINDS[kind] for kind in allowed)
        reason = _("Scaffolding takes only building tiles: {kinds}.", kinds=kinds)
        raise BrokenRule(reason, fix="scaffolding", seat=seat)
    return tile.tile == "sales_office" and play.box.source(box.SCAFFOLDING, "buildings") != "yours"


def doubt() -> Line:
    return Line(str(names.OFFICE_IN_DOUBT), "", "sites", "warning", (box.SCAFFOLDING.name, "buildings"))


class TilePlaced(PlayerEvent):
    builds: ClassVar[bool] = True
    type: Literal["tile_placed"] = "tile_placed"
    spot: Spot
    tile: Tile
    in_doubt: bool = False

    def changed(self, player: Player, state: State) -> Player:
        return replace(player, settlement=player.settlement.with_tile(self.spot, self.tile))

    def describe(self, name: str) -> Iterable[Line]:
        rule = "sponsor_site" if self.tile.tile == "sponsor" else ""
        yield Line(
            _("{name} places a tile: {tile}", name=name, tile=names.tile(self.tile)), rule=rule, kind="note"
        )
        if self.in_doubt:
            yield doubt()


class Mark(Entry):
    """Draw a site's scaffolding, turn its card face down, or erase the uppermost thing there."""

    type: Literal["scaffolding", "face_down", "erase"]
    x: Coordinate
    y: Coordinate

    def decide(self, play: Play[State]) -> None:
        play.emit(Marked(seat=self.player, spot=(self.x, self.y), mark=self.type))


_MARKS = {
    "scaffolding": Settlement.with_scaffolding,
    "face_down": Settlement.with_face_down,
    "erase": Settlement.erased,
    "paradise": Settlement.with_paradise,
}


class Marked(PlayerEvent):
    type: Literal["marked"] = "marked"
    spot: Spot
    mark: Literal["scaffolding", "face_down", "erase", "paradise"]

    def changed(self, player: Player, state: State) -> Player:
        return replace(player, settlement=_MARKS[self.mark](player.settlement, self.spot))

    def describe(self, name: str) -> Iterable[Line]:
        yield Line(
            _("{name} changes the grid: {change}", name=name, change=names.MARKS[self.mark]), kind="note"
        )
