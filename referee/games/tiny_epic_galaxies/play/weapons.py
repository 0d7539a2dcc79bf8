"""The face-up Super Weapon: naming, exploiting and destroying it."""

from referee.core.errors import BrokenRule, Stale
from referee.core.fields import spelled_as
from referee.core.legacy import Play
from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies import commands as c
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.play import satellites
from referee.games.tiny_epic_galaxies.rules.weapons import (
    LONGEST_TRACK,
    WEAPON_POINTS,
    WeaponCard,
    energy_gained,
)
from referee.games.tiny_epic_galaxies.state import State


def check_face_up(state: State, left: int | None = None) -> None:
    if not state.expansion:
        raise BrokenRule("This game is played without the expansion, so it has no Super Weapons.")
    if left not in (None, state.weapons_left):
        raise Stale("That Super Weapon is no longer on the table. Look, and try again.")
    if not state.weapons_left:
        raise BrokenRule("All six Super Weapons have been destroyed.", fix="correct")


def name(play: Play[State], command: c.NameWeapon) -> None:
    key = spelled_as(command.name, play.box.keys(box.WEAPONS))
    play.emit(e.WeaponNamed(name=key))
    said = command.model_dump(include=set(WeaponCard.model_fields), exclude_defaults=True)
    card = box.weapon_card(play.box, key).model_copy(update=said)
    if card != play.box.get(box.WEAPONS, key):
        play.teach(box.WEAPONS, key, card)


def exploit(play: Play[State], command: c.Exploit) -> None:
    state, seat = play.state, command.player
    player = state.players[seat]
    if not player.satellites:
        hint = " One on the dice track cannot be used." if player.on_track else ""
        raise BrokenRule(f"{player.name} has acquired no satellite.{hint}", fix="satellites")
    if seat != state.active and not command.own_turn:
        turn = f"it is {state.players[state.active].name}’s"
        raise BrokenRule(f"A Super Weapon is exploited only in one’s own turn, and {turn}.", fix="table")
    play.emit(
        e.Exploited(seat=seat, weapon=state.weapon, ability=box.weapon_card(play.box, state.weapon).ability)
    )
    satellites.move(play, "exploited", places.held(seat), places.WEAPON, 1)
    if seat != state.active:
        play.emit(e.TurnCorrected(first=state.first, active=seat))


def move_ship(play: Play[State], command: c.MoveShip) -> None:
    state, seat = play.state, command.player
    player, length = state.players[seat], box.weapon_card(play.box, state.weapon).length
    if command.move == "land":
        if player.ship is not None:
            said = f"{player.name} has a ship on this track already, and the app follows only one."
            raise BrokenRule(said, fix="correct", seat=seat)
        play.emit(e.ShipMoved(seat=seat, space=0, length=length))
    elif player.ship is None:
        raise BrokenRule(f"{player.name} has no ship on the Super Weapon.", fix="correct", seat=seat)
    elif command.move == "leave":
        play.emit(e.ShipMoved(seat=seat, space=None))
    elif command.move not in box.advancing_dice(play.box, state.weapon):
        raise BrokenRule(f"By your box, {command.move.capitalize()} does not advance on this Super Weapon.")
    elif at_the_end(player.ship + 1, length):
        destroy(play, seat, None)
    elif player.ship == LONGEST_TRACK:
        raise BrokenRule(f"The app follows at most {LONGEST_TRACK} spaces. Record the weapon as destroyed.")
    else:
        play.emit(e.ShipMoved(seat=seat, space=player.ship + 1, length=length))


def at_the_end(space: int, length: int | None) -> bool:
    return length is not None and space >= length


def destroy(play: Play[State], seat: int, energy: int | None) -> None:
    state = play.state
    play.emit(
        e.Destroyed(
            seat=seat,
            weapon=state.weapon,
            satellites=state.on_weapon,
            energy=None if energy is None else energy_gained(state.on_weapon, energy),
            sent_home=tuple(n for n, each in enumerate(state.players) if n != seat and each.ship is not None),
            left=state.weapons_left - 1,
            total=state.players[seat].running + WEAPON_POINTS,
        )
    )
    satellites.move(play, "destroyed", places.WEAPON, places.GONE, state.on_weapon)
