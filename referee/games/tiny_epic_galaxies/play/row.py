"""The planets in the middle: dealing, colonizing, removing and swapping."""

from referee.core.errors import BadInput, BrokenRule, Stale
from referee.core.legacy import Play
from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies import commands as c
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.pieces import slot_at
from referee.games.tiny_epic_galaxies.play import satellites
from referee.games.tiny_epic_galaxies.rules.planets import Planet
from referee.games.tiny_epic_galaxies.state import RowSlot, State


def deal(play: Play[State], command: c.Deal) -> None:
    checked_slot(play.state, command)
    play.emit(e.Dealt(slot=command.slot, planet=_given(play, command)))


def colonize(play: Play[State], command: c.Colonize) -> None:
    seat, slot = command.player, checked_slot(play.state, command)
    said = command.planet is not None or command.points is not None
    planet = slot.planet if slot.planet and not said else _given(play, command)
    total = play.state.players[seat].running + planet.points
    play.emit(e.Colonized(seat=seat, slot=command.slot, planet=planet, total=total))
    satellites.move(
        play, "acquired", places.planet(command.slot), places.held(seat), slot.satellites, planet.name
    )


def remove(play: Play[State], command: c.RemovePlanet) -> None:
    slot = checked_slot(play.state, command)
    play.emit(e.Removed(slot=command.slot, planet=slot.planet, passed_on=_passed_on(play.state, slot)))
    _lose_satellites(play, command.slot, slot)


def swap(play: Play[State], command: c.SwapPlanet) -> None:
    """A swap is no colonization: for the satellites, the planet is removed and replaced."""
    slot, player = checked_slot(play.state, command), play.state.players[command.player]
    if slot.planet is None:
        raise BrokenRule("Enter which planet lies there before swapping it.")
    if command.colony >= len(player.planets):
        raise BrokenRule(f"{player.name} has no such planet to give.", fix="correct", seat=command.player)
    gave = player.planets[command.colony]
    play.emit(
        e.Swapped(
            seat=command.player,
            slot=command.slot,
            gave=gave,
            took=slot.planet,
            passed_on=_passed_on(play.state, slot),
            total=player.running - gave.points + slot.planet.points,
        )
    )
    _lose_satellites(play, command.slot, slot)


def check_not_owned(state: State, planet: Planet) -> Planet:
    for seat, player in enumerate(state.players):
        if planet.name and planet.name in [each.name for each in player.planets]:
            raise BrokenRule(f"{player.name} has {planet.name} already.", fix="correct", seat=seat)
    return planet


def checked_slot(state: State, command: c.AtSlot) -> RowSlot:
    slot = slot_at(state, command.slot)
    if command.card not in (None, slot.card):
        raise Stale("That planet has just left the row. Look, and try again.")
    return slot


def _given(play: Play[State], command: c.NamesPlanet) -> Planet:
    if command.planet is not None and command.points is None:
        return check_not_owned(play.state, box.planet_named(play.box, command.planet, "planet"))
    if command.points is not None and command.planet is None:
        return Planet(points=command.points)
    raise BadInput("planet: say which planet it is, either by name or by VP alone.", field="planet")


def _passed_on(state: State, slot: RowSlot) -> int:
    return slot.satellites if state.rulings.planet_removed == "replacement" else 0


def _lose_satellites(play: Play[State], at: int, slot: RowSlot) -> None:
    lost = slot.satellites - _passed_on(play.state, slot)
    satellites.move(play, "lost", places.planet(at), places.GONE, lost)
