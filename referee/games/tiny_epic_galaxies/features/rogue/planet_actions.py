"""The player uses a planet's action against the Rogue."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Between, Name, OptionalName, spelled_as
from referee.core.language import _
from referee.core.play import Event, Play
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies.features import Action
from referee.games.tiny_epic_galaxies.features.rogue import colonize_arrivals, position
from referee.games.tiny_epic_galaxies.rules.planet_actions import EFFECTS, stock_after, targets
from referee.games.tiny_epic_galaxies.rules.planets import MOST_ADVANCES
from referee.games.tiny_epic_galaxies.rules.rogue import SHIPS, SoloSlot
from referee.games.tiny_epic_galaxies.rules.rogue_mats import Stock
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


class UsePlanet(Action):
    """Applies to the Rogue what a planet's action does to a rival. `slots` name its ships that move."""

    type: Literal["use_planet"]
    planet: Name
    slots: Annotated[tuple[SoloSlot, ...], Field(max_length=SHIPS)] = ()

    def decide(self, play: Play[State]) -> None:
        name, before = spelled_as(self.planet, EFFECTS), position(play.state, play.box)
        if name not in EFFECTS:
            raise BadInput(_("That planet’s action does not touch the Rogue."), field="planet")
        effect = EFFECTS[name]
        if tuple(sorted(self.slots)) not in targets(before, effect):
            raise BrokenRule(_("That would change nothing for the Rogue, or is not one of its ships."))
        energy, culture = stock_after(before, effect)
        ships = {
            slot: max(0, min((before.ships[slot] or 0) + effect.steps, MOST_ADVANCES)) for slot in self.slots
        }
        at = {slot: play.state.row[slot].name for slot in ships}
        play.emit(PlanetUsed(planet=name, energy=energy, culture=culture, ships=ships, planets=at))
        colonize_arrivals(play, ships)


class PlanetUsed(Event):
    """The Rogue's resources, and the spaces and planets of the ships that moved, after the action."""

    type: Literal["planet_used"] = "planet_used"
    planet: Name
    energy: Stock
    culture: Stock
    ships: dict[SoloSlot, Annotated[int, Between(0, MOST_ADVANCES)]]
    planets: dict[SoloSlot, OptionalName]

    def apply(self, state: State) -> State:
        state = state.with_rogue(energy=self.energy, culture=self.culture)
        for slot, space in self.ships.items():
            state = state.with_slot(slot, rogue_ship=space)
        return state

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("You use {planet}", planet=self.planet), rule="planets", kind="note")
        if own_part := names.OWN_PARTS.get(self.planet):
            yield Line(str(own_part), icon="colonize")
        for slot, space in self.ships.items():
            planet = self.planets.get(slot) or names.in_row(slot)
            moved = _("Move the Rogue’s ship at {planet} to space {space}", planet=planet, space=space)
            yield Line(moved, icon="spaceship")
        if not self.ships:
            energy, culture = self.energy, self.culture
            text = _("The Rogue has {energy} energy and {culture} culture", energy=energy, culture=culture)
            yield Line(text, icon="teg-energy")
