"""What happened, as outcomes. `total` is always the seat's new VP towards 21."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import Model, Name, OptionalName, OptionalText, Seat
from referee.core.legacy import Answered, Taught
from referee.games.tiny_epic_galaxies.commands import MOST_PLAYERS, Players
from referee.games.tiny_epic_galaxies.counts import Numbers
from referee.games.tiny_epic_galaxies.rules.empire import (
    Level,
    Price,
    Resource,
    RogueLevel,
    RoguePoints,
    Satellites,
)
from referee.games.tiny_epic_galaxies.rules.final_score import FinalScore, Total
from referee.games.tiny_epic_galaxies.rules.galaxy import MissionName
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES, Planet, Slot
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import Space, Weapons
from referee.games.tiny_epic_galaxies.steps import Asked

Seats = Annotated[tuple[Seat, ...], Field(max_length=MOST_PLAYERS)]
Planets = Annotated[tuple[Planet, ...], Field(max_length=MOST_COLONIES)]


class Began(Model):
    type: Literal["began"] = "began"
    players: Players
    expansion: bool
    rulings: Rulings
    pad: bool
    rogue_mat: Name
    rogue_points: RoguePoints


class TurnEnded(Model):
    type: Literal["turn_ended"] = "turn_ended"
    seat: Seat
    next: Seat
    last: bool = False


class TurnCorrected(Model):
    type: Literal["turn_corrected"] = "turn_corrected"
    first: Seat
    active: Seat


class Dealt(Model):
    type: Literal["dealt"] = "dealt"
    slot: Slot
    planet: Planet


class Colonized(Model):
    type: Literal["colonized"] = "colonized"
    seat: Seat
    slot: Slot
    planet: Planet
    total: Total


class Removed(Model):
    """`passed_on` counts the satellites that stay for its replacement. `corrected`: a player has it."""

    type: Literal["removed"] = "removed"
    slot: Slot
    planet: Planet | None
    passed_on: Satellites
    corrected: bool = False


class Swapped(Model):
    type: Literal["swapped"] = "swapped"
    seat: Seat
    slot: Slot
    gave: Planet
    took: Planet
    passed_on: Satellites
    total: Total


class Upgraded(Model):
    type: Literal["upgraded"] = "upgraded"
    seat: Seat
    level: Level
    price: Price
    total: Total


class RogueUpgraded(Model):
    """Unless `known`, its mat's VP at this level were not given, and `points` are those that it had."""

    type: Literal["rogue_upgraded"] = "rogue_upgraded"
    level: RogueLevel
    points: RoguePoints
    track_ended: bool
    known: bool = True


class SatellitesMoved(Model):
    """`planet` is the name of the planet that they left or reached, if it had one."""

    type: Literal["satellites_moved"] = "satellites_moved"
    cause: Literal["placed", "acquired", "exploited", "destroyed", "lost", "corrected"]
    source: Name
    to: Name
    count: Satellites
    planet: OptionalName = ""


class WeaponNamed(Model):
    type: Literal["weapon_named"] = "weapon_named"
    name: Name


class Exploited(Model):
    type: Literal["exploited"] = "exploited"
    seat: Seat
    weapon: OptionalName
    ability: OptionalText


class ShipMoved(Model):
    type: Literal["ship_moved"] = "ship_moved"
    seat: Seat
    space: Space | None
    length: Space | None = None


class Destroyed(Model):
    """`energy` is what was gained within the cap, where the player's own was given."""

    type: Literal["destroyed"] = "destroyed"
    seat: Seat
    weapon: OptionalName
    satellites: Satellites
    energy: Resource | None
    sent_home: Seats
    left: Weapons
    total: Total


class WeaponLeftUp(Model):
    """A correction gave this seat a destroyed weapon, and could not tell whether it was the face-up one."""

    type: Literal["weapon_left_up"] = "weapon_left_up"
    seat: Seat


class Corrected(Model):
    type: Literal["corrected"] = "corrected"
    seat: Seat
    was: Numbers
    to: Numbers


class PlanetsCorrected(Model):
    type: Literal["planets_corrected"] = "planets_corrected"
    seat: Seat
    added: Planets
    removed: Planets


class EndTriggered(Model):
    """`late` means that it was told only at final scoring."""

    type: Literal["end_triggered"] = "end_triggered"
    seat: Seat
    active: Seat
    still_to_play: Seats
    late: bool = False


class Plain(Model):
    """`end_lifted`: nobody has triggered the end after all. `resumed`: scoring gives way to play again.

    `missions_reread`: a finished game is scored again, with the box's cards as they are now.
    """

    type: Literal["end_lifted", "resumed", "missions_reread"]


class Finished(Model):
    type: Literal["finished"] = "finished"
    scores: Annotated[tuple[FinalScore, ...], Field(min_length=2, max_length=MOST_PLAYERS)]
    missions: dict[MissionName, MissionCard] = Field(default_factory=dict)


PlanetEvent = Dealt | Colonized | Removed | Swapped | PlanetsCorrected
WeaponEvent = WeaponNamed | Exploited | ShipMoved | Destroyed | WeaponLeftUp
GalaxyEvent = Upgraded | RogueUpgraded | Corrected
TurnEvent = TurnEnded | TurnCorrected | EndTriggered | Plain | Finished
Event = (
    Began | PlanetEvent | WeaponEvent | GalaxyEvent | TurnEvent | SatellitesMoved | Asked | Answered | Taught
)
