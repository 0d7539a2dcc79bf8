"""The Galaxy Mat: its empire track, its resources and its satellites."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from referee.core.fields import Between


class Empire(NamedTuple):
    """`price` is paid to reach the level, all in energy or all in culture."""

    price: int
    points: int
    dice: int
    ships: int


LEVELS = {
    1: Empire(price=0, points=0, dice=4, ships=2),
    2: Empire(price=2, points=1, dice=5, ships=2),
    3: Empire(price=3, points=2, dice=5, ships=3),
    4: Empire(price=4, points=3, dice=6, ships=3),
    5: Empire(price=5, points=5, dice=6, ships=4),
    6: Empire(price=6, points=8, dice=7, ships=4),
}
TOP_LEVEL = max(LEVELS)
SATELLITE_LEVELS = (2, 4, 6)
SATELLITES_A_MAT = 3
SATELLITES = 15
FIRST_ENERGY, FIRST_CULTURE = 2, 1
RESOURCE_CAP = 7
# These two only bound what can be entered of a Rogue mat.
MOST_ROGUE_LEVELS, MOST_ROGUE_POINTS = 9, 30
# Some planets change an upgrade's price, but nobody can pay more than all of both resources.
HIGHEST_PRICE = 2 * RESOURCE_CAP

Level = Annotated[int, Between(1, TOP_LEVEL)]
RogueLevel = Annotated[int, Between(1, MOST_ROGUE_LEVELS)]
RoguePoints = Annotated[int, Between(0, MOST_ROGUE_POINTS)]
Price = Annotated[int, Between(0, HIGHEST_PRICE)]
Resource = Annotated[int, Between(0, RESOURCE_CAP)]
Satellites = Annotated[int, Between(0, SATELLITES)]


def still_on_track(level: int, satellite_levels: Sequence[int]) -> int:
    """Counts the satellites that an empire of this level has not reached yet."""
    return sum(each > level for each in satellite_levels)
