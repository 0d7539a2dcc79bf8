"""The face-up Super Weapon: naming, exploiting and destroying it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from referee.core.errors import BrokenRule, Stale
from referee.core.fields import Name, OptionalName, OptionalText, Seat, spelled_as
from referee.core.language import _
from referee.core.play import Event, Play
from referee.core.turns import correct_turn
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import Action, satellites
from referee.games.tiny_epic_galaxies.features.pieces import check_expansion
from referee.games.tiny_epic_galaxies.rules.empire import Resource, Satellites
from referee.games.tiny_epic_galaxies.rules.weapons import (
    LONGEST_TRACK,
    Space,
    WeaponCard,
    Weapons,
    energy_gained,
)
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


def face_up(state: State, left: int | None = None) -> State:
    """Returns the state, or refuses unless a Super Weapon lies face up: the one that the sender saw."""
    check_expansion(state)
    if left not in (None, state.weapons_left):
        raise Stale(_("That Super Weapon is no longer on the table. Look, and try again."))
    if not state.weapons_left:
        raise BrokenRule(_("No Super Weapon is left."), fix="correct")
    return state


class AtWeapon(Action):
    """With `left`, the command is refused as stale unless that many Super Weapons are left."""

    left: Weapons | None = None


class NameWeapon(AtWeapon, WeaponCard):
    """Say which Super Weapon lies face up. What is given of its card goes into the box."""

    type: Literal["name_weapon"]
    name: Name

    def decide(self, play: Play[State]) -> None:
        face_up(play.state, self.left)
        key = spelled_as(self.name, play.box.keys(box.WEAPONS))
        play.emit(WeaponNamed(name=key, again=key.casefold() in map(str.casefold, play.state.destroyed)))
        said = self.model_dump(include=set(WeaponCard.model_fields), exclude_defaults=True)
        card = box.weapon_card(play.box, key).model_copy(update=said)
        if card != play.box.get(box.WEAPONS, key):
            play.teach(box.WEAPONS, key, card)


class WeaponNamed(Event):
    """`again`: one of that name has been destroyed in this game."""

    type: Literal["weapon_named"] = "weapon_named"
    name: Name
    again: bool = False

    def apply(self, state: State) -> State:
        return replace(face_up(state), weapon=self.name)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(labelled(names.WEAPON, self.name), kind="note")
        if self.again:
            yield Line(
                _("{name} has been destroyed already. Is it really this one?", name=self.name), kind="warning"
            )


class Exploit(AtWeapon):
    """Put an acquired satellite on the Super Weapon. `own_turn` first corrects whose turn it is."""

    type: Literal["exploit"]
    player: Seat
    own_turn: bool = False

    def decide(self, play: Play[State]) -> None:
        state, seat = face_up(play.state, self.left), self.player
        untracked = not state.follows_turns and not state.players[seat].satellites
        if untracked:
            satellites.correct(play, {satellites.held(seat): 1})
        if not play.state.players[seat].satellites:
            said = _("Exploiting takes an acquired satellite. One on the dice track cannot be used.")
            raise BrokenRule(said, fix="satellites")
        out_of_turn = seat != state.active and state.follows_turns
        if out_of_turn and (not self.own_turn or (state.rogue and state.rogue.playing)):
            raise BrokenRule(_("A Super Weapon is exploited only in one’s own turn."), fix="turns")
        ability = box.weapon_card(play.box, state.weapon).ability
        play.emit(Exploited(seat=seat, ability=ability, untracked=untracked))
        satellites.move(play, "exploited", satellites.held(seat), satellites.WEAPON, 1)
        if out_of_turn:
            correct_turn(play, active=seat)


class Exploited(Event):
    """`untracked`: the app knew of no satellite that this player had acquired."""

    type: Literal["exploited"] = "exploited"
    seat: Seat
    ability: OptionalText
    untracked: bool = False

    def apply(self, state: State) -> State:
        return face_up(state)

    def lines(self, state: State) -> Iterable[Line]:
        if self.untracked:
            text = _("The satellite must be one that came with a planet. If there is none, tap Undo")
            yield Line(text, rule="exploit", kind="warning", icon="satellite")
        text = _("{name}: put an acquired satellite on the Super Weapon", name=state.name(self.seat))
        yield Line(text, _("That takes no action, but costs 1 VP at the end."), "exploit", icon="satellite")
        yield Line(labelled(_("Use its ability"), self.ability), icon="super-weapon")


class MoveShip(AtWeapon):
    """Land a ship on the Super Weapon's track, advance it by a die, or take it away."""

    type: Literal["move_ship"]
    player: Seat
    move: Literal["land", "diplomacy", "economy", "leave"]

    def decide(self, play: Play[State]) -> None:
        state, seat = face_up(play.state, self.left), self.player
        ship, length = state.players[seat].ship, box.weapon_card(play.box, state.weapon).length
        if self.move == "land":
            if ship is not None:
                raise BrokenRule(_("The app follows only one ship a player here."), fix="correct", seat=seat)
            play.emit(ShipMoved(seat=seat, space=0))
        elif ship is None:
            raise BrokenRule(_("That player has no ship on the Super Weapon."), fix="correct", seat=seat)
        elif self.move == "leave":
            play.emit(ShipMoved(seat=seat, space=None))
        elif self.move not in box.advancing_dice(play.box, state.weapon):
            raise BrokenRule(_("By your box, that die does not advance on this Super Weapon."))
        elif length is not None and ship + 1 >= length:
            _destroy(play, seat, None)
        elif ship == LONGEST_TRACK:
            raise BrokenRule(_("No track is that long. Record the weapon as destroyed."))
        else:
            play.emit(ShipMoved(seat=seat, space=ship + 1))


class ShipMoved(Event):
    type: Literal["ship_moved"] = "ship_moved"
    seat: Seat
    space: Space | None

    def apply(self, state: State) -> State:
        return face_up(state).with_player(self.seat, ship=self.space)

    def lines(self, state: State) -> Iterable[Line]:
        who = state.name(self.seat)
        if self.space is None:
            yield Line(_("{name} takes the ship off the Super Weapon", name=who), icon="spaceship")
        elif self.space == 0:
            text = _(
                "{name} puts a ship on the destruction track. The ship does not give the weapon’s ability",
                name=who,
            )
            yield Line(text, rule="destroy", icon="spaceship")
        else:
            text = _(
                "{name} advances the ship to space {space} of the destruction track",
                name=who,
                space=self.space,
            )
            yield Line(text, rule="destroy", box=("weapon_dice", "advance"), icon="spaceship")


class Destroy(AtWeapon):
    """With `energy`, the player's before it, the app applies the cap. `satellites` corrects those on it."""

    type: Literal["destroy"]
    player: Seat
    energy: Resource | None = None
    satellites: Satellites | None = None

    def decide(self, play: Play[State]) -> None:
        face_up(play.state, self.left)
        if self.satellites is not None:
            satellites.correct(play, {satellites.WEAPON: self.satellites})
        _destroy(play, self.player, self.energy)


def _destroy(play: Play[State], seat: int, energy: int | None) -> None:
    state = play.state
    on_it, left = state.on_weapon, state.weapons_left - 1
    gained = None if energy is None else energy_gained(on_it, energy)
    play.emit(Destroyed(seat=seat, weapon=state.weapon, satellites=on_it, energy=gained, left=left))
    satellites.move(play, "destroyed", satellites.WEAPON, satellites.GONE, on_it)


class Destroyed(Event):
    """`energy` is what was gained within the cap, where the player's own was given."""

    type: Literal["destroyed"] = "destroyed"
    seat: Seat
    weapon: OptionalName
    satellites: Satellites
    energy: Resource | None
    left: Weapons

    def apply(self, state: State) -> State:
        state = replace(state, destroyed=(*state.destroyed, self.weapon))
        return next_weapon(
            face_up(state).with_player(self.seat, weapons=state.players[self.seat].weapons + 1)
        )

    def lines(self, state: State) -> Iterable[Line]:
        who = state.name(self.seat)
        yield Line(_("Send all ships on it home"), rule="weapon_ships", icon="spaceship")
        text = _("{name}: flip the Super Weapon, and slide it under your mat", name=who)
        why = _("It lies destroyed side up under the colony actions. Its VP count towards the 21.")
        yield Line(text, why, "weapon_ends_game", icon="super-weapon")
        yield Line(_("Add 2 VP, and announce your total"), rule="destroy", kind="announce", icon="flag")
        if self.satellites:
            gain = self.satellites if self.energy is None else self.energy
            text = _("Gain {count} energy (7 is the limit)", count=gain)
            yield Line(text, _("You gain one for each satellite on it."), "destroy", icon="teg-energy")
            yield Line(names.satellites_leave(self.satellites), rule="destroy", icon="satellite")
        if self.left:
            yield Line(_("Turn up the next Super Weapon"), icon="super-weapon")
        else:
            yield Line(_("No Super Weapon is left."), rule="last_weapon")


def next_weapon(state: State) -> State:
    return replace(state, weapon="", players=tuple(replace(each, ship=None) for each in state.players))


class WeaponLeftUp(Event):
    """A correction gave this seat a destroyed weapon, and could not tell whether it was the face-up one."""

    type: Literal["weapon_left_up"] = "weapon_left_up"
    seat: Seat

    def apply(self, state: State) -> State:
        return face_up(state)

    def lines(self, state: State) -> Iterable[Line]:
        why = _("If it is the one that was destroyed, undo this and tap Destroy.")
        yield Line(_("The face-up Super Weapon stays as it was"), why, "destroy", "warning")
