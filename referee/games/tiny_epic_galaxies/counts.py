"""Corrections: each field is optional, so that only what was changed is sent and recorded."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import AnyCase, Between, Distinct, Model, Name
from referee.games.tiny_epic_galaxies.rules.empire import Resource, RogueLevel, RoguePoints, Satellites
from referee.games.tiny_epic_galaxies.rules.galaxy import MissionName
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES, Colonies
from referee.games.tiny_epic_galaxies.rules.weapons import LONGEST_TRACK, Weapons

NO_SHIP = NOBODY = -1
# Planets entered by VP alone are counted under these keys.
ByPoints = Literal["vp_0", "vp_1", "vp_2", "vp_3", "vp_4", "vp_5", "vp_6", "vp_7", "vp_8", "vp_9"]
PlanetNames = Annotated[tuple[Name, ...], Field(max_length=MOST_COLONIES), Distinct]


class Facts(Model):
    """What final scoring may ask. `diplomacy` counts among the planets that were entered by VP alone."""

    energy: Resource | None = None
    culture: Resource | None = None
    diplomacy: Colonies | None = None
    mission_met: bool | Literal["tied"] | None = None


class Numbers(Facts):
    """`ship` is a space on the Super Weapon, or −1. `rogue_points` and `track_ended` are the Rogue's."""

    name: Name | None = None
    level: RogueLevel | None = None
    weapons: Weapons | None = None
    ship: Annotated[int, Between(NO_SHIP, LONGEST_TRACK)] | None = None
    rogue_points: RoguePoints | None = None
    track_ended: bool | None = None
    mission: Annotated[Literal[MissionName, "none"], AnyCase] | None = None


class Counts(Numbers):
    """`planets` lists all the named ones, and `unnamed` counts the others by VP."""

    planets: PlanetNames | None = None
    unnamed: dict[ByPoints, Colonies] | None = None
    satellites: Satellites | None = None
