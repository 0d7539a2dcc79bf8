"""What a player can gain, in one vocabulary for the Moon tiles and the Bonus Board."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field, with_config
from typing_extensions import TypedDict

from referee.core.fields import CLOSED, Between, Text
from referee.games.galileo.rules.parts import OneEntry, PrintedPoints, Times, unpack


@with_config(CLOSED)
class RewardPart(TypedDict, total=False):
    """What an owner can record. Dice, Quadrants and "other" are spelled out; the rest is applied."""

    points: PrintedPoints
    persuade: Times
    lecture: Times
    upgrade: Times
    comet: Times
    inquisitor: Times
    card: Times
    constellation: Times
    write: Times
    farewell: Times
    die: Times
    quadrant: Times
    other: Text


Reward = Annotated[RewardPart, OneEntry]
Rewards = Annotated[tuple[Reward, ...], Field(max_length=8)]

RewardKind = Literal[
    "points",
    "persuade",
    "lecture",
    "upgrade",
    "comet",
    "inquisitor",
    "card",
    "constellation",
    "write",
    "farewell",
    "die",
    "quadrant",
    "other",
    # Only the Bonus Board and Bruno's cellar give these.
    "two_dice_showing_2",
    "die_showing_5",
    "cheap_constellation",
    "book_row_again",
    "any_action_tile",
    "swap_action_tiles",
    "telescope_jump",
    "straight_to_rightmost",
    "rightmost_book",
    "university_again",
    "partial_write",
    "die_or_points",
    # The three icons that no source shows.
    "4B",
    "7A",
    "objective",
]
Icon = Literal["4B", "7A", "objective"]
ICONS: tuple[Icon, ...] = get_args(Icon)

Side = Literal["A", "B"]
BonusSpace = Annotated[int, Between(1, 9)]
SHARED_SPACE = 9
SHARED_SPACE_POINTS = 4

BONUS_BOARD: dict[Side, dict[int, tuple[tuple[RewardKind, int], ...]]] = {
    "A": {
        1: (("two_dice_showing_2", 1),),
        2: (("cheap_constellation", 1),),
        3: (("lecture", 1), ("die", 1)),
        4: (("persuade", 3),),
        5: (("book_row_again", 1),),
        6: (("any_action_tile", 1),),
        7: (("7A", 1), ("swap_action_tiles", 1)),
        8: (("points", 1), ("comet", 1)),
        9: (("points", SHARED_SPACE_POINTS),),
    },
    "B": {
        1: (("die_showing_5", 1),),
        2: (("upgrade", 1),),
        3: (("telescope_jump", 1),),
        4: (("4B", 4),),
        5: (("straight_to_rightmost", 1),),
        6: (("rightmost_book", 1),),
        7: (("university_again", 1),),
        8: (("points", 3), ("partial_write", 3)),
        9: (("points", SHARED_SPACE_POINTS),),
    },
}


def free_spaces(taken: Iterable[int]) -> list[int]:
    """Spaces 1 to 8 hold one figure, and space 9 any number."""
    return sorted({*range(1, SHARED_SPACE)} - {*taken} | {SHARED_SPACE})


def printed_points(rewards: Iterable[Reward]) -> int:
    return sum(number for kind, number, _ in map(unpack, rewards) if kind == "points")
