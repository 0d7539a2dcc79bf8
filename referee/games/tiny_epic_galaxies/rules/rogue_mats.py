"""The five Rogue mats: their figures, and their Colony actions."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from referee.core.fields import AnyCase, Between, Model
from referee.games.tiny_epic_galaxies.rules.empire import RoguePoints

# It wins on reaching the level after these.
MAT_LEVELS = 5
# Only Artemis's figures are published, so these only bound what can be entered.
MOST_DICE, HIGHEST_MAXIMUM, MOST_EFFECTS = 9, 9, 3

MatName = Literal["artemis", "rothkel", "zendica", "hades", "gamelyn"]
MATS: tuple[MatName, ...] = get_args(MatName)
ByLevel = Field(min_length=MAT_LEVELS, max_length=MAT_LEVELS)
Stock = Annotated[int, Between(0, HIGHEST_MAXIMUM)]
What = Literal[
    "lose_energy",
    "lose_culture",
    "steal_energy",
    "steal_culture",
    "steal_any",
    "gain_energy",
    "gain_culture",
    "advance",
    "back",
    "all_back",
    "fewer_dice",
]


class Figures(Model):
    """Dice and VP at levels 1 to 5, and the energy or culture at which it is full."""

    dice: Annotated[tuple[Annotated[int, Between(1, MOST_DICE)], ...], ByLevel]
    points: Annotated[tuple[RoguePoints, ...], ByLevel]
    maximum: Annotated[int, Between(1, HIGHEST_MAXIMUM)]


# So much of each: `lose` and `back` are the player's, `gain` and `advance` the Rogue's.
ColonyAction = Annotated[
    dict[Annotated[What, AnyCase], Annotated[int, Between(1, 7)]],
    Field(min_length=1, max_length=MOST_EFFECTS),
]
ColonyActions = Annotated[tuple[ColonyAction, ...], ByLevel]

ARTEMIS = Figures(dice=(5, 5, 6, 6, 7), points=(0, 1, 2, 4, 7), maximum=6)
COLONY_ACTIONS: dict[str, ColonyActions] = {
    "artemis": ({"lose_energy": 1}, {"lose_culture": 1}, {"steal_culture": 1}, {"back": 1}, {"steal_any": 2}),
    "rothkel": ({"lose_energy": 1}, {"lose_culture": 1}, {"gain_energy": 2}, {"back": 1}, {"advance": 1}),
    "zendica": ({"lose_energy": 1}, {"gain_culture": 2}, {"back": 1}, {"fewer_dice": 1}, {"all_back": 1}),
    "hades": (
        {"gain_energy": 1, "gain_culture": 1},
        {"steal_energy": 2},
        {"steal_culture": 2},
        {"advance": 2},
        {"steal_any": 3},
    ),
    "gamelyn": (
        {"lose_energy": 1, "lose_culture": 1},
        {"steal_energy": 1, "steal_culture": 1},
        {"advance": 1},
        {"advance": 1, "steal_energy": 1},
        {"advance": 2},
    ),
}


def column(level: int) -> int:
    """Returns where a mat has this level's figures. At level 6 it has won, and keeps those of level 5."""
    return min(level, MAT_LEVELS) - 1
