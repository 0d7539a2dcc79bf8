"""Super Weapons."""

from typing import Annotated, Literal

from referee.core.fields import AnyCase, Between, Model, OptionalText
from referee.games.tiny_epic_galaxies.rules.empire import RESOURCE_CAP

WEAPONS = 6
WEAPON_POINTS = 2
# No weapon is published, so this only bounds what can be entered.
LONGEST_TRACK = 20

Weapons = Annotated[int, Between(0, WEAPONS)]
Space = Annotated[int, Between(0, LONGEST_TRACK)]
WeaponDie = Annotated[Literal["either", "diplomacy", "economy"], AnyCase]


class WeaponCard(Model):
    """`length` is the advances that destroy it. `die` is given only where it differs from the others'."""

    ability: OptionalText = ""
    length: Annotated[int, Between(1, LONGEST_TRACK)] | None = None
    die: WeaponDie | None = None


def energy_gained(satellites: int, energy: int) -> int:
    """Returns one energy for each satellite on the destroyed weapon, within the cap."""
    return min(satellites, RESOURCE_CAP - energy)
