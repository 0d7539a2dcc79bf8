"""The score pad's frame: one category at a time for everyone, or one player at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.tables.seating import NextStep, Seating


@dataclass(frozen=True)
class Category:
    """One thing that a table calls out. `points` is what it is worth so far, by seat.

    A `shared` one is entered once for the table. With `seats`, only those enter it.
    """

    id: str
    title: str
    about: str = ""
    icon: str = ""
    points: Sequence[int] = ()
    shared: bool = False
    seats: Sequence[int] | None = None

    def asks(self, seat: int) -> bool:
        return not self.shared and (self.seats is None or seat in self.seats)


@dataclass(frozen=True)
class Gap:
    """A count without which the game is not scored. `label` asks for it."""

    category: str
    seat: int
    label: str


@dataclass(frozen=True, kw_only=True)
class Pad:
    """`counts` gives the fixed fields of the command that takes a seat's entries.

    `finish` scores the game, where no question for the final counts is open. `not_over` takes the game
    back into play. `outdated` offers to score a finished game again, because the box has changed.
    """

    categories: Sequence[Category]
    seats: Sequence[int]
    totals: Sequence[int]
    counts: Callable[[int], Mapping[str, Any]]
    finish: Mapping[str, Any]
    not_over: Mapping[str, Any] | None = None
    outdated: bool = False
    gaps: Sequence[Gap] = ()

    def has_gap(self, category: Category, seat: int) -> bool:
        return any((gap.category, gap.seat) == (category.id, seat) for gap in self.gaps)


@dataclass(frozen=True)
class PadPage:
    """Where a phone is on the pad: at a `category`, or else at a `seat`.

    One that came back for a gap is `mending`, and is not led through the rest again.
    """

    pad: Pad
    seating: Seating
    own_seat: int | None
    category: Category | None
    seat: int
    mending: bool = False

    @classmethod
    def at(cls, pad: Pad, seating: Seating, own: int | None, seat: int | None, step: object) -> "PadPage":
        """A phone with a seat of its own, or at a table of one, goes by player unless it asks otherwise."""
        if step is not None or (seat is None and own is None and len(pad.seats) > 1):
            found = next((each for each in pad.categories if each.id == step), pad.categories[0])
            return cls(pad, seating, own, found, pad.seats[0])
        return cls(
            pad, seating, own, None, next(each for each in (seat, own, pad.seats[0]) if each is not None)
        )

    @property
    def position(self) -> int:
        return self.pad.categories.index(self.category) + 1 if self.category else 0

    @property
    def next_category(self) -> Category | None:
        later = self.pad.categories[self.position :] if self.category and not self.mending else ()
        return later[0] if later else None

    @property
    def next_step(self) -> tuple[NextStep, int]:
        if self.category:
            return ("next" if self.next_category else "score"), self.seat
        if self.mending and self.own_seat is None:
            return "score", self.seat
        return self.seating.next_step(self.seat, len(self.pad.seats), self.own_seat)

    @property
    def gap(self) -> Gap | None:
        """The first that stands in the way of this phone's last step. It mends one page before the next."""
        step, order = self.next_step[0], [each.id for each in self.pad.categories]
        gaps = sorted(self.pad.gaps, key=lambda gap: order.index(gap.category) if self.category else gap.seat)
        return next((gap for gap in gaps if step == "score" or (step, gap.seat) == ("done", self.seat)), None)

    @property
    def unfinished(self) -> int | None:
        """Someone who would be scored too early."""
        return next((seat for seat in self.seating.still_counting if seat != self.own_seat), None)

    @property
    def blank(self) -> int | None:
        return next((seat for seat in self.pad.seats if not self.pad.totals[seat]), None)
