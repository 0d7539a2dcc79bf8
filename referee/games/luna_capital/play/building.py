"""Cards and tiles going into a Settlement."""

from referee.core.errors import BrokenRule
from referee.core.legacy import Play
from referee.core.wording import listed
from referee.games.luna_capital import events as e
from referee.games.luna_capital.box import buildings
from referee.games.luna_capital.commands import LayCard, Place
from referee.games.luna_capital.rules.settlement import spots_of
from referee.games.luna_capital.rules.tiles import Spot, Tile
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names


def lay_card(play: Play[State], command: LayCard) -> None:
    slot = (command.column, command.row)
    play.emit(e.CardLaid(seat=command.player, slot=slot))
    if command.face_down:
        play.emit(e.Marked(seat=command.player, spot=spots_of(slot)[0], mark="face_down"))


def place_project(play: Play[State], command: Place) -> None:
    if command.tile == "sponsor":
        raise BrokenRule("A Special Sponsor tile goes into the Settlement only by being used.")
    place(play, command.player, command.spot, command.alone())


def place(play: Play[State], seat: int, spot: Spot, tile: Tile) -> None:
    if tile.tile != "demolition":
        check_scaffolding(play, seat, spot, tile)
    play.emit(e.TilePlaced(seat=seat, spot=spot, tile=tile))


def check_scaffolding(play: Play[State], seat: int, spot: Spot, tile: Tile) -> None:
    """The Settlement holds the other rules of placing. This one needs the box."""
    settlement, allowed = play.state.players[seat].settlement, buildings(play.box)
    if not settlement.tile_at(spot) and not settlement.takes(spot, tile, allowed):
        kinds = listed(names.KINDS[kind] for kind in allowed)
        reason = f"Scaffolding takes only building tiles. The app’s list has {kinds}."
        raise BrokenRule(reason, fix="scaffolding", seat=seat)
