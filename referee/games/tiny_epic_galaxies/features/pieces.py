"""What the pieces in the box allow, whatever was played or imported."""

from referee.core.errors import BadInput, BrokenRule
from referee.core.language import _
from referee.core.play import Asked, Event, at_seat
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES
from referee.games.tiny_epic_galaxies.state import RowSlot, State

NO_SHIP = -1


def slot_at(state: State, slot: int) -> RowSlot:
    if slot >= len(state.row):
        raise BadInput(_("The row has slots 0 to {last}.", last=len(state.row) - 1), field="slot")
    return state.row[slot]


def check_expansion(state: State) -> None:
    if not state.expansion:
        raise BrokenRule(_("This game is played without the expansion."))


def check_solo(state: State) -> None:
    if not state.solo:
        raise BrokenRule(_("Only the Rogue Galaxy of a solo game can do that."))


def check_colonies(count: int) -> None:
    if count > MOST_COLONIES:
        raise BrokenRule(_("A player can have at most {most} planets.", most=MOST_COLONIES))


def apply(state: State, event: Event) -> State:
    """Applies an event, and refuses one that the pieces in the box do not allow."""
    fields = vars(event)
    if fields["type"] != "began":
        at_seat(state.players, fields.get("seat", 0), "seat")
        at_seat(state.players, fields.get("active", 0), "active")
    for step in event.steps if isinstance(event, Asked) else ():
        if "rogue" in step.type:
            check_solo(state)
        if "rogue_" in step.type and not state.rogue:
            raise BrokenRule(_("The app does not play a Rogue in this game."))
    return _checked(event.apply(state))


def _checked(state: State) -> State:
    for seat, player in enumerate(state.players):
        _check_galaxy(player, state.is_rival(seat))
        if player.level > state.top_level(seat):
            raise BrokenRule(_("That is past the top of the empire track."))
    if (rogue := state.rogue) and max(rogue.energy, rogue.culture) > (
        most := rogue.figures.maximum if rogue.figures else 0
    ):
        raise BrokenRule(_("The Rogue is full at {most}.", most=most))
    if any(player.weapons for player in state.players):
        check_expansion(state)
    if state.weapons_left < 0:
        raise BrokenRule(_("There are only 6 Super Weapons for all players together."))
    if not state.weapons_left and any(player.ship is not None for player in state.players):
        raise BrokenRule(_("No Super Weapon is left."))
    if len(set(names := state.planet_names)) < len(names):
        twice = max(names, key=names.count)
        raise BrokenRule(_("There is only one {planet}, and it is on the table already.", planet=twice))
    return state


def _check_galaxy(player: Galaxy, rogue: bool) -> None:
    if rogue and player.mission:
        raise BrokenRule(_("Nobody has a mission in a solo game."))
    if not rogue and (player.rogue_points is not None or player.track_ended):
        raise BrokenRule(_("Only the Rogue Galaxy of a solo game can do that."))
    check_colonies(len(player.planets))
    if player.diplomacy and player.diplomacy > player.on(None):
        raise BrokenRule(_("That is more than the planets entered by VP alone."))
