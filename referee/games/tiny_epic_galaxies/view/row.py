"""The planets in the middle as they are drawn, and those that can be picked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.errors import Stale
from referee.core.language import _
from referee.core.registry import adapter_of
from referee.games.tiny_epic_galaxies.box import PLANETS
from referee.games.tiny_epic_galaxies.features.planets import AtSlot
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names

# A track runs clockwise round its planet, from the lower left to the lower right.
TRACK_DEGREES = 270
LETTERS_ON_A_CARD = 12


@dataclass(frozen=True)
class Row:
    state: State
    box: Box
    query: Mapping[str, Any]

    def name(self, at: int) -> str:
        """Returns a name that fits a card. A long one goes by its first word."""
        name = names.in_row(at, self.state.row[at].planet)
        too_long = len(self.state.row[at].name) > LETTERS_ON_A_CARD
        return re.split("[ -]", name)[0] if too_long else name

    def track(self, at: int) -> list[int]:
        """Returns the angle of each space, from the start to the end."""
        slot = self.state.row[at]
        last = max((slot.planet and slot.planet.advances) or 0, slot.rogue_ship or 0)
        return [round(TRACK_DEGREES * (space / (last or 1) - 0.5)) for space in range(last + 1)]

    @cached_property
    def points(self) -> dict[str, int]:
        return {name: card.points for name, card in self.box.known(PLANETS).items()}

    @cached_property
    def values(self) -> list[int]:
        """Every VP that a planet can have here."""
        held = (planet.points for player in self.state.players for planet in player.planets)
        return sorted({*self.points.values(), *held})

    @property
    def free(self) -> dict[str, bool]:
        """Every planet's name, and whether it can be picked. All are listed, so that each keeps its place."""
        taken = set(self.state.planet_names)
        return {name: name not in taken for name in sorted(self.points, key=str.casefold)}

    def named(self, seat: int) -> list[str]:
        return [planet.name for planet in self.state.players[seat].planets if planet.name]

    def named_points(self, seat: int) -> int:
        return sum(planet.points for planet in self.state.players[seat].planets if planet.name)

    def nameable(self, seat: int) -> dict[str, str]:
        """Returns the planets that no other seat has."""
        others = {name for at in range(len(self.state.players)) if at != seat for name in self.named(at)}
        return {name: name for name in sorted({*self.points, *self.named(seat)} - others, key=str.casefold)}

    @cached_property
    def slot(self) -> int:
        """The slot that a sheet was opened for."""
        at = checked(adapter_of(AtSlot), {"slot": self.query.get("slot", 0), "card": self.query.get("card")})
        at.found(self.state)
        return int(at.slot)

    @cached_property
    def to_deal(self) -> list[int]:
        """The gaps that the sheet goes through, so that a whole row is entered without leaving it."""
        at, row = self.slot, self.state.row
        if "card" in self.query:
            return [at]
        if gaps := [slot for slot in (*range(at, len(row)), *range(at)) if row[slot].planet is None]:
            return gaps
        raise Stale(_("Every planet of the row has been entered."))

    @property
    def to_colonize(self) -> int | None:
        """The slot being colonized, or None if that must be asked. It need not while all look alike."""
        alike = not any(slot.planet or slot.satellites for slot in self.state.row)
        return self.slot if alike or "slot" in self.query else None

    def which(self, at: int) -> dict[str, int]:
        return {"slot": at, "card": self.state.row[at].card}
