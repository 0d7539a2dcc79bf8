"""The planets whose actions touch the Rogue, and the ways in which each can be used."""

from dataclasses import dataclass
from itertools import combinations

from referee.games.tiny_epic_galaxies.rules.rogue import Position


@dataclass(frozen=True)
class Effect:
    """What an action does to the Rogue. Up to `ships` of its ships move by `steps`, on a `track` if given."""

    energy: int = 0
    culture: int = 0
    ships: int = 0
    steps: int = 0
    track: str = ""


EFFECTS = {
    "Tifnod": Effect(ships=1, steps=-1, track="diplomacy"),
    "Vizcarra": Effect(ships=1, steps=-1, track="economy"),
    "K-Widow": Effect(ships=1, steps=-1),
    "Jorg": Effect(ships=1, steps=-2),
    "Brumbaugh": Effect(ships=2, steps=-1),
    "Terra-Bettia": Effect(ships=1, steps=1),
    "La-Torres": Effect(energy=-1),
    "CLJ-0517": Effect(culture=-1),
    "Gleam-Zanier": Effect(energy=1),
    "JAC-110912": Effect(culture=1),
    "Sargus-36": Effect(energy=1),
    "Walsfeo": Effect(culture=1),
}


def stock_after(position: Position, effect: Effect) -> tuple[int, int]:
    """Returns the Rogue's energy and culture after the action, from 0 to its maximum."""
    energy, culture = position.energy + effect.energy, position.culture + effect.culture
    return max(0, min(energy, position.maximum)), max(0, min(culture, position.maximum))


def targets(position: Position, effect: Effect) -> list[tuple[int, ...]]:
    """Returns each choice of slots with which the action changes something. Resources need no slots."""
    if not effect.ships:
        return [()] if stock_after(position, effect) != (position.energy, position.culture) else []
    slots = position.out_at(effect.track) if effect.track else position.out
    movable = [slot for slot in slots if effect.steps > 0 or position.ships[slot]]
    return list(combinations(movable, min(effect.ships, len(movable)))) if movable else []
