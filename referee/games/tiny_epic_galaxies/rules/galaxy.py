"""One seat's galaxy, and its two totals."""

from dataclasses import dataclass
from typing import Literal

from referee.games.tiny_epic_galaxies.rules.empire import LEVELS, Empire
from referee.games.tiny_epic_galaxies.rules.planets import Planet
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPON_POINTS

GOAL = 21

MissionName = Literal[
    "charger",
    "seeker",
    "conqueror",
    "hermit",
    "noble",
    "trader",
    "equalizer",
    "elder",
    "hoarder",
    "industrialist",
    "orbiter",
    "explorer",
]


@dataclass(frozen=True)
class Galaxy:
    name: str = ""
    level: int = 1
    planets: tuple[Planet, ...] = ()
    weapons: int = 0
    # Acquired ones, and those still on the mat's dice track.
    satellites: int = 0
    on_track: int = 0
    # The space of this seat's ship on the Super Weapon's track, 0 when it has just landed.
    ship: int | None = None

    # Only the Rogue has these: the VP that its mat shows, and whether its empire track has run out.
    rogue_points: int | None = None
    track_ended: bool = False

    # Unknown until final scoring needs them. `diplomacy` counts among the planets of unknown track.
    mission: MissionName | None = None
    mission_met: bool | Literal["tied"] | None = None
    # What the table says that the mission scores. The app then does not judge it.
    mission_points: int | None = None
    energy: int | None = None
    culture: int | None = None
    diplomacy: int | None = None

    @property
    def next_empire(self) -> Empire | None:
        """What an upgrade would cost and bring. The Rogue's mat has other figures."""
        return LEVELS.get(self.level + 1) if self.rogue_points is None else None

    @property
    def empire_points(self) -> int:
        return LEVELS[self.level].points if self.rogue_points is None else self.rogue_points

    @property
    def planet_points(self) -> int:
        return sum(planet.points for planet in self.planets)

    @property
    def weapon_points(self) -> int:
        return WEAPON_POINTS * self.weapons

    @property
    def running(self) -> int:
        """The VP that count towards 21. Satellites do not."""
        return self.empire_points + self.planet_points + self.weapon_points

    @property
    def with_satellites(self) -> int:
        return self.running + self.satellites

    @property
    def at_goal(self) -> bool:
        return self.running >= GOAL

    def planet_count(self, rulings: Rulings) -> int:
        """Returns the planets that count for missions and ties."""
        return len(self.planets) + (self.weapons if rulings.weapon_is_planet == "yes" else 0)

    def on(self, track: str | None) -> int:
        """Counts the planets that advance by this die; with None, those of which that is not known."""
        return sum(planet.track == track for planet in self.planets)

    @property
    def by_track(self) -> tuple[int, int]:
        """Its Diplomacy planets and its Economy planets, once `diplomacy` has been told."""
        diplomacy = self.on("diplomacy") + (self.diplomacy or 0)
        return diplomacy, len(self.planets) - diplomacy

    def unnamed(self, points: int) -> int:
        return sum(not planet.name and planet.points == points for planet in self.planets)
