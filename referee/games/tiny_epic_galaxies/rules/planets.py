"""The published planets, and how many lie in the middle."""

from typing import Annotated, Literal

from referee.core.fields import AnyCase, Between, Model, OptionalName

MOST_IN_ROW = 6
SOLO_ROW = 4
# Bounds on input: more than any game can reach.
MOST_COLONIES, MOST_PLANET_POINTS, MOST_ADVANCES = 60, 9, 20

Track = Annotated[Literal["diplomacy", "economy"], AnyCase]
Yield = Annotated[Literal["energy", "culture"], AnyCase]
Advances = Annotated[int, Between(1, MOST_ADVANCES)]
PlanetPoints = Annotated[int, Between(0, MOST_PLANET_POINTS)]
Colonies = Annotated[int, Between(0, MOST_COLONIES)]
Slot = Annotated[int, Between(0, MOST_IN_ROW - 1)]


class PlanetCard(Model):
    points: PlanetPoints
    track: Track | None = None
    advances: Advances | None = None
    yields: Yield | None = None

    @property
    def complete(self) -> bool:
        return None not in (self.track, self.advances, self.yields)


class Planet(PlanetCard):
    """A card on the table. One that was entered by VP alone has no name."""

    name: OptionalName = ""


# By VP and advances. C yields culture and E energy; d advances by Diplomacy and e by Economy.
_PRINTED = {
    (1, 2): "Birkomius Cd, Bisschop Ee, Drewkaiden Ce, Jakks Cd, Leandra Ed, Tifnod Ce, Vici-KS156 Ee, "
    "Vizcarra Ed",
    (2, 3): "CLJ-0517 Ee, Helios Cd, Hoefker Ce, La-Torres Cd, Lureena Ce, Mared Ee, MJ-120210 Ed, Zalax Cd",
    (3, 4): "Brumbaugh Ed, Jorg Cd, Nagato Ee, Nakagawakozi Ed, Omicron Fenzi Cd, Padraigin-3110 Ce, "
    "Pembertonia-Major Ee, Umbra-Forum Ce",
    (5, 5): "Andellouxian-6 Ce, BSW-10-1 Ed, Gleam-Zanier Ed, JAC-110912 Ce, Maia Cd, Sargus-36 Cd, "
    "Walsfeo Ee, Zavodnick Ee",
    (7, 6): "Aughmoore Ed, Gort Ee, Gyore Ce, K-Widow Ce, Nibiru Cd, Piedes Ee, Shouhua Ed, Terra-Bettia Ed",
}
ADVANCES_BY_POINTS = dict(_PRINTED.keys())
PLANETS = {
    name: PlanetCard(
        points=points,
        advances=advances,
        yields="culture" if code[0] == "C" else "energy",
        track="diplomacy" if code[1] == "d" else "economy",
    )
    for (points, advances), names in _PRINTED.items()
    for name, code in (entry.rsplit(" ", 1) for entry in names.split(", "))
}


def row_length(people: int) -> int:
    return SOLO_ROW if people == 1 else min(people + 2, MOST_IN_ROW)
