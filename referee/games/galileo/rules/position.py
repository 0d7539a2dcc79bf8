"""One player's pieces, as far as they turn into points."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, with_config

from referee.core.fields import CLOSED, Between, Distinct, OptionalName, Score
from referee.core.language import _
from referee.core.wording import joined

COMETS = 7
CONSTELLATION_TOKENS = 7
ACTION_TILES = 6
ACHIEVEMENT_TOKENS = 4
GRAND_INQUISITORS = 9
# The rules set no limit on these. No real game comes near.
MOST_CARDS = 60
MOST_BOOK_SPACES = 99
MOST_INQUISITORS = 40
MOST_SCALE_ROWS = 8

REPUTATION_TRACK = (-10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 10)

Subject = Literal["major_objects", "library", "inquisitors", "upgrades", "comets", "constellations"]
SUBJECTS: tuple[Subject, ...] = get_args(Subject)
Subjects = Annotated[tuple[Subject, ...], Field(min_length=4, max_length=4), Distinct]


def _on_the_track(number: int) -> int:
    if number not in REPUTATION_TRACK:
        raise ValueError(
            _("Must be a number on the Reputation track: {track}", track=joined(REPUTATION_TRACK))
        )
    return number


Reputation = Annotated[int, Between(-10, 10), AfterValidator(_on_the_track)]
Space = Annotated[int, Between(1, 5)]
Upgrades = Annotated[int, Between(0, ACTION_TILES + 1)]
Comets = Annotated[int, Between(0, COMETS)]
Constellations = Annotated[int, Between(0, CONSTELLATION_TOKENS)]
Cards = Annotated[int, Between(0, MOST_CARDS)]
BookSpaces = Annotated[int, Between(0, MOST_BOOK_SPACES)]
Achievements = Annotated[int, Between(0, ACHIEVEMENT_TOKENS + 1)]
University = Annotated[tuple[Annotated[int, Between(0, 4)], ...], Field(min_length=4, max_length=4)]
ScaleRow = Annotated[int, Between(0, MOST_SCALE_ROWS)]
Pips = Annotated[int, Between(0, 24)]
Quadrants = Annotated[int, Between(0, 99)]


@with_config(CLOSED)
@dataclass(frozen=True, order=True)
class Inquisitor:
    space: Space
    grand: bool = False


Cellar = Annotated[tuple[Inquisitor, ...], Field(max_length=MOST_INQUISITORS)]


@with_config(CLOSED)
@dataclass(frozen=True, kw_only=True)
class Position:
    """A player's pieces. `comets` and `constellations` are off the board; `book` is the leftmost token."""

    name: OptionalName = ""
    bruno: bool = False
    score: Score = 0
    reputation: Reputation = -3
    cellar: Cellar = ()
    upgrades: Upgrades = 0
    comets: Comets = 0
    constellations: Constellations = 0
    major_objects: Cards = 0
    book: BookSpaces = 0
    university: University = (0, 0, 0, 0)
    achievements: Achievements = 0
    pips: Pips = 0
    quadrants: Quadrants = 0

    def count(self, subject: Subject) -> int:
        """Returns what a Subject counts. A Grand Inquisitor is one Inquisitor."""
        return len(self.cellar) if subject == "inquisitors" else int(getattr(self, count_of(subject)))


def count_of(subject: Subject) -> str:
    """Returns the name of the player's number that a Subject counts."""
    return {"library": "book", "inquisitors": "cellar"}.get(subject, subject)
