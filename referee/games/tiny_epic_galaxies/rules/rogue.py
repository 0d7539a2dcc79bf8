"""What one of the Rogue's dice does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core.fields import Between, Model
from referee.games.tiny_epic_galaxies.rules.planets import SOLO_ROW, Planet
from referee.games.tiny_epic_galaxies.rules.rogue_mats import ColonyAction, Stock, What

SHIPS, BONUS_DICE = 4, 3
# This only bounds the turns, and the rolls in each, that a setup can fix in advance.
MOST_ROLLS = 40
Face = Literal["move", "energy", "culture", "diplomacy", "economy", "colony"]
FACES: tuple[Face, ...] = get_args(Face)
SoloSlot = Annotated[int, Between(0, SOLO_ROW - 1)]
# Energy and culture.
Loot = tuple[int, int]


@dataclass(frozen=True)
class Position:
    """`ships` holds the advances made at each planet of the row. `colony` is the action of its level."""

    energy: int
    culture: int
    maximum: int
    colony: ColonyAction
    planets: Sequence[Planet | None]
    ships: Sequence[int | None]

    @property
    def out(self) -> list[int]:
        return [slot for slot, ship in enumerate(self.ships) if ship is not None]

    @property
    def at_home(self) -> int:
        return SHIPS - len(self.out)

    @property
    def leftmost_free(self) -> list[int]:
        return [self.ships.index(None)] if self.at_home else []

    def out_at(self, kind: str) -> list[int]:
        """Returns the slots of its ships on tracks of this kind, or at planets that yield this resource."""
        return [
            slot for slot in self.out if (card := self.planets[slot]) and kind in (card.track, card.yields)
        ]

    def gain(self, energy: int, culture: int) -> Loot:
        """Returns as much of each as it has room for."""
        energy, culture = min(energy, self.maximum - self.energy), min(culture, self.maximum - self.culture)
        return max(0, energy), max(0, culture)


class Outcome(Model):
    """`gained` is within its maximum. The ships in `slots` go `steps` ahead, or to the start by a Move."""

    face: Face
    gained: tuple[Stock, Stock] = (0, 0)
    slots: Annotated[tuple[SoloSlot, ...], Field(max_length=SHIPS)] = ()
    steps: Stock = 0
    # What a Colony die does to the player.
    suffered: dict[What, Stock] = Field(default_factory=dict)

    @property
    def usable(self) -> bool:
        return self.face == "colony" or bool(self.slots) or any(self.gained)


def unknown_slots(position: Position, face: Face) -> list[int]:
    """Returns the slots that this die's outcome rests on, and that are not known well enough."""
    if face == "move":
        return [slot for slot in position.leftmost_free if position.planets[slot] is None]
    full = {"energy": position.energy, "culture": position.culture}.get(face, 0) >= position.maximum
    if full or (face == "colony" and "advance" not in position.colony):
        return []
    return [slot for slot in position.out if not ((card := position.planets[slot]) and card.complete)]


def outcome(position: Position, face: Face, loot: Loot | None = None) -> Outcome:
    """Returns what a die does. `loot` is what the player could give, where that was asked."""
    match face:
        case "move":
            return Outcome(face=face, slots=tuple(position.leftmost_free))
        case "diplomacy" | "economy":
            return Outcome(face=face, slots=tuple(position.out_at(face)), steps=1)
        case "energy" | "culture":
            ships = position.at_home + len(position.out_at(face))
            return Outcome(
                face=face, gained=position.gain(ships, 0) if face == "energy" else position.gain(0, ships)
            )
    action, (energy, culture) = position.colony, loot or (0, 0)
    suffered = {what: count for what, count in action.items() if not what.startswith(("gain", "advance"))}
    if loot:
        suffered |= {"steal_any": 0, "steal_energy": energy, "steal_culture": culture}
    return Outcome(
        face=face,
        gained=position.gain(action.get("gain_energy", 0) + energy, action.get("gain_culture", 0) + culture),
        slots=tuple(position.out) if "advance" in action else (),
        steps=action.get("advance", 0),
        suffered={what: count for what, count in suffered.items() if count},
    )


def possible_loot(action: ColonyAction) -> list[Loot]:
    """Returns what it could steal, the most first. It gets only what the player has, so less is possible."""
    energy, culture, free = (action.get(what, 0) for what in ("steal_energy", "steal_culture", "steal_any"))
    pairs = [(e, c) for e in range(energy + free + 1) for c in range(culture + free + 1)]
    possible = [(e, c) for e, c in pairs if max(0, e - energy) + max(0, c - culture) <= free]
    return sorted(possible, key=lambda loot: (sum(loot), loot), reverse=True)


def loot_matters(position: Position) -> bool:
    return any(any(position.gain(*loot)) for loot in possible_loot(position.colony))


def arrivals(position: Position) -> list[tuple[int, Planet]]:
    """Returns the planets whose tracks its ships have ended, from the left."""
    return [
        (slot, card)
        for slot, (card, ship) in enumerate(zip(position.planets, position.ships, strict=True))
        if card and card.advances and ship is not None and ship >= card.advances
    ]
