"""The planets in the middle: dealing, colonizing, removing and swapping."""

from collections.abc import Iterable
from typing import Literal

from referee.core.errors import BadInput, BrokenRule, Stale, needed
from referee.core.fields import Model, Name, Seat, Serial
from referee.core.language import _, ngettext
from referee.core.play import Event, Play, without
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import Action, satellites
from referee.games.tiny_epic_galaxies.features.pieces import slot_at
from referee.games.tiny_epic_galaxies.rules.empire import Satellites
from referee.games.tiny_epic_galaxies.rules.planets import Colonies, Planet, PlanetPoints, Slot
from referee.games.tiny_epic_galaxies.state import RowSlot, State
from referee.games.tiny_epic_galaxies.text import names


class AtSlot(Model):
    """With `card`, a command is refused as stale if that card has left the slot."""

    slot: Slot
    card: Serial | None = None

    def found(self, state: State) -> RowSlot:
        slot = slot_at(state, self.slot)
        if self.card not in (None, slot.card):
            raise Stale(_("That planet has just left the row. Look, and try again."))
        return slot


class WhichPlanet(Model):
    """A planet is given by its name, or by its VP alone."""

    planet: Name | None = None
    points: PlanetPoints | None = None

    def given(self, play: Play[State]) -> Planet:
        if self.planet is not None and self.points is None:
            return unowned(play, self.planet, "planet")
        if self.points is not None and self.planet is None:
            return Planet(points=self.points)
        raise BadInput(_("Say which planet it is, either by name or by VP alone."), field="planet")


def unowned(play: Play[State], name: str, field: str) -> Planet:
    planet = box.planet_named(play.box, name, field)
    for seat, player in enumerate(play.state.players):
        if planet.name in [each.name for each in player.planets]:
            said = _("{name} has {planet} already.", name=play.state.name(seat), planet=planet.name)
            raise BrokenRule(said, fix="correct", seat=seat)
    return planet


class Deal(Action, WhichPlanet, AtSlot):
    """Say which planet lies in a slot of the row."""

    type: Literal["deal"]

    def decide(self, play: Play[State]) -> None:
        self.found(play.state)
        play.emit(Dealt(slot=self.slot, planet=self.given(play)))


class Dealt(Event):
    type: Literal["dealt"] = "dealt"
    slot: Slot
    planet: Planet

    def apply(self, state: State) -> State:
        slot_at(state, self.slot)
        return state.with_slot(self.slot, planet=self.planet)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(labelled(names.in_row(self.slot), names.planet(self.planet)), kind="note")


class Colonize(Action, WhichPlanet):
    """Take a planet and its satellites. Say which it is only if the app does not know.

    A table that records little may leave out the `slot`, and says instead how many `satellites` were on it.
    """

    type: Literal["colonize"]
    player: Seat
    slot: Slot | None = None
    card: Serial | None = None
    satellites: Satellites = 0

    def decide(self, play: Play[State]) -> None:
        if self.slot is None and not play.state.follows_turns:
            play.emit(Colonized(seat=self.player, slot=None, planet=self.given(play)))
            return satellites.acquire_unplaced(play, self.player, self.satellites)
        at = AtSlot(slot=needed(self.slot, "slot"), card=self.card)
        if self.satellites:
            raise BadInput(_("The app knows the satellites on a planet of the row."), field="satellites")
        known, said = at.found(play.state).planet, (self.planet, self.points) != (None, None)
        return colonize(play, self.player, at.slot, known if known and not said else self.given(play))


def colonize(play: Play[State], seat: int, slot: int, planet: Planet) -> None:
    play.emit(Colonized(seat=seat, slot=slot, planet=planet))
    satellites.acquire(play, seat, slot, planet.name)


class Colonized(Event):
    type: Literal["colonized"] = "colonized"
    seat: Seat
    slot: Slot | None
    planet: Planet

    def apply(self, state: State) -> State:
        state = state if self.slot is None else _replaced(state, self.slot, None)
        return exchanged(state, self.seat, (self.planet,), ())

    def lines(self, state: State) -> Iterable[Line]:
        who, points, name = state.name(self.seat), self.planet.points, self.planet.name
        played = state.rogue and state.is_rival(self.seat)
        if played and self.slot is not None:
            # The player has to find the card, so one without a name goes by its place.
            name = names.in_row(self.slot, self.planet)
        if name:
            text = _("{name} takes {planet}, worth {points} VP", name=who, planet=name, points=points)
        else:
            text = _("{name} takes a planet worth {points} VP", name=who, points=points)
        yield Line(text, rule="rogue_order" if played else "planets", icon="colonize")
        yield Line(_("Send all ships on it home, and deal a new planet"), icon="spaceship")


class RemovePlanet(Action, AtSlot):
    """Discard an uncolonized planet. A new one is dealt."""

    type: Literal["remove_planet"]

    def decide(self, play: Play[State]) -> None:
        planet = self.found(play.state).planet
        play.emit(Removed(slot=self.slot, planet=planet, passed_on=_passed_on(play.state, self.slot)))
        _lose_satellites(play, self.slot)


class Removed(Event):
    """`passed_on` counts the satellites that stay for its replacement. `corrected`: a player has it."""

    type: Literal["removed"] = "removed"
    slot: Slot
    planet: Planet | None
    passed_on: Satellites
    corrected: bool = False

    def apply(self, state: State) -> State:
        return _replaced(state, self.slot, None)

    def lines(self, state: State) -> Iterable[Line]:
        text = _("Replace {planet} with a new planet", planet=names.in_row(self.slot, self.planet))
        yield Line(text, rule="planets", kind="note" if self.corrected else "do")
        yield from _passing_on(self.passed_on)


class SwapPlanet(Action, AtSlot):
    """Exchange a planet of the row for one of the player's. `colony` is its index in their planets."""

    type: Literal["swap_planet"]
    player: Seat
    colony: Colonies

    def decide(self, play: Play[State]) -> None:
        seat, took, player = self.player, self.found(play.state).planet, play.state.players[self.player]
        if took is None:
            raise BrokenRule(_("Enter which planet lies there before swapping it."))
        if self.colony >= len(player.planets):
            said = _("{name} has no such planet.", name=play.state.name(seat))
            raise BrokenRule(said, fix="correct", seat=seat)
        gave, passed_on = player.planets[self.colony], _passed_on(play.state, self.slot)
        play.emit(Swapped(seat=seat, slot=self.slot, gave=gave, took=took, passed_on=passed_on))
        _lose_satellites(play, self.slot)


class Swapped(Event):
    """Two planets changed places. For its satellites, the one in the row counts as removed."""

    type: Literal["swapped"] = "swapped"
    seat: Seat
    slot: Slot
    gave: Planet
    took: Planet
    passed_on: Satellites

    def apply(self, state: State) -> State:
        return exchanged(_replaced(state, self.slot, self.gave), self.seat, (self.took,), (self.gave,))

    def lines(self, state: State) -> Iterable[Line]:
        who, gave, took = state.name(self.seat), names.planet(self.gave), names.planet(self.took)
        text = _("{name} swaps {gave} for {took}", name=who, gave=gave, took=took)
        yield Line(text, f"{names.vp(self.gave.points)} → {names.vp(self.took.points)}", "planets")
        yield from _passing_on(self.passed_on)


def exchanged(state: State, seat: int, added: tuple[Planet, ...], removed: tuple[Planet, ...]) -> State:
    planets = state.players[seat].planets
    for planet in removed:
        if planet not in planets:
            raise BrokenRule(_("{name} has no such planet.", name=state.name(seat)))
        planets = without(planets, planet)
    if any(planet.track is None for planet in (*added, *removed)):
        state = state.with_player(seat, diplomacy=None)
    return state.with_player(seat, planets=(*planets, *added))


def _replaced(state: State, slot: int, planet: Planet | None) -> State:
    return state.with_slot(slot, planet=planet, card=slot_at(state, slot).card + 1, rogue_ship=None)


def _passed_on(state: State, slot: int) -> int:
    return state.row[slot].satellites if state.rulings.planet_removed == "replacement" else 0


def _passing_on(n: int) -> Iterable[Line]:
    if n:
        text = ngettext(
            "Move its satellite to the new planet", "Move its {n} satellites to the new planet", n
        )
        yield Line(text, rule="planet_removed", icon="satellite")


def _lose_satellites(play: Play[State], slot: int) -> None:
    lost = play.state.row[slot].satellites - _passed_on(play.state, slot)
    satellites.move(play, "lost", satellites.planet(slot), satellites.GONE, lost)
