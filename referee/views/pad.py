"""The score pad: one category at a time for everyone, or one player at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.language import _
from referee.core.prompts import Button, Input
from referee.tables.seating import NextStep, Seating


@dataclass(frozen=True)
class Category:
    """One thing that a table calls out. `points` is what it is worth so far, by seat.

    `inputs` gives a seat's fields. A `shared` one is entered once for the table. With `seats`, only those
    enter it.
    """

    id: str
    title: object
    about: object = ""
    icon: str = ""
    points: Sequence[int] = ()
    inputs: Callable[[int], Sequence[Input]] = lambda seat: ()
    shared: bool = False
    seats: Sequence[int] | None = None

    def asks(self, seat: int) -> bool:
        return not self.shared and (self.seats is None or seat in self.seats)


@dataclass(frozen=True)
class Gap:
    """A count without which the game is not scored. `label` asks for it.

    `settle` closes it in one tap, with fields for that seat's `counts` command.
    """

    category: str
    seat: int
    label: str
    settle: Button | None = None


@dataclass(frozen=True, kw_only=True)
class Pad:
    """`counts` gives the fixed fields of the command that takes a seat's entries.

    A blank number among a category's inputs is a gap by itself; `gaps` are those that the game adds.
    `not_over` takes the game back into play, where no question for the final counts is open.
    With `by_player`, it opens on the first player, and not on the first category.
    """

    categories: Sequence[Category]
    seats: Sequence[int]
    totals: Sequence[int]
    counts: Callable[[int], Mapping[str, Any]] = lambda seat: {"type": "correct", "player": seat}
    not_over: Mapping[str, Any] | None = None
    gaps: Sequence[Gap] = ()
    by_player: bool = False

    @cached_property
    def all_gaps(self) -> list[Gap]:
        return [*self.gaps, *(gap for seat in self.seats for gap in self._blanks(seat))]

    def has_gap(self, category: Category, seat: int) -> bool:
        return any((gap.category, gap.seat) == (category.id, seat) for gap in self.all_gaps)

    @property
    def has_blanks(self) -> bool:
        return bool(self.all_gaps)

    def total_so_far(self, seat: int) -> int:
        """Returns a seat's total without the categories that show no points yet."""
        open_points = (
            each.points[seat] for each in self.categories if each.points and self.has_gap(each, seat)
        )
        return self.totals[seat] - sum(open_points)

    def _blanks(self, seat: int) -> Iterator[Gap]:
        """Yields a gap for each category with a blank. One tap settles all of the seat's that may be 0."""
        blanks = [
            (category, each)
            for category in self.categories
            for each in (category.inputs(seat) if category.asks(seat) else ())
            if each.kind == "number" and each.value is None
        ]
        zeros = nested({each.name: 0 for _category, each in blanks if each.low <= 0})
        for category, each in blanks:
            settle = Button(_("All their blanks are 0"), zeros) if each.low <= 0 else None
            yield Gap(category.id, seat, _("Enter: {category}", category=category.title), settle)


def nested(values: Mapping[str, Any]) -> dict[str, Any]:
    """Turns {"a.b": 1} into {"a": {"b": 1}}."""
    data: dict[str, Any] = {}
    for name, value in values.items():
        *path, last = name.split(".")
        inner = data
        for step in path:
            inner = inner.setdefault(step, {})
        inner[last] = value
    return data


@dataclass(frozen=True)
class PadPage:
    """Where a phone is on the pad: at a `category`, or else at a `seat`.

    One that came back `for_a_gap` is not led through the rest again.
    """

    pad: Pad
    seating: Seating
    own_seat: int | None
    category: Category | None
    seat: int
    for_a_gap: bool = False

    @classmethod
    def at(
        cls, pad: Pad, seating: Seating, own: int | None, seat: int | None, query: Mapping[str, str]
    ) -> "PadPage":
        """A phone with a seat of its own, or at a table of one, goes by player unless it asks otherwise."""
        step = query.get("step")
        if step is not None or (seat is None and own is None and len(pad.seats) > 1 and not pad.by_player):
            found = next((each for each in pad.categories if each.id == step), pad.categories[0])
            return cls(pad, seating, own, found, pad.seats[0], "gap" in query)
        shown = next(each for each in (seat, own, pad.seats[0]) if each is not None)
        return cls(pad, seating, own, None, shown, "gap" in query)

    @property
    def position(self) -> int:
        return self.pad.categories.index(self.category) + 1 if self.category else 0

    @property
    def next_category(self) -> Category | None:
        later = self.pad.categories[self.position :] if self.category and not self.for_a_gap else ()
        return later[0] if later else None

    @property
    def next_step(self) -> tuple[NextStep, int]:
        if self.category:
            return ("next" if self.next_category else "score"), self.seat
        if self.for_a_gap and self.own_seat is None:
            return "score", self.seat
        return self.seating.next_step(self.seat, len(self.pad.seats), self.own_seat)

    @property
    def gap(self) -> Gap | None:
        """The first that stands in the way of this phone's last step. One page is filled before the next."""
        step, order = self.next_step[0], [each.id for each in self.pad.categories]
        gaps = sorted(
            self.pad.all_gaps, key=lambda gap: order.index(gap.category) if self.category else gap.seat
        )
        return next((gap for gap in gaps if step == "score" or (step, gap.seat) == ("done", self.seat)), None)

    @property
    def unfinished(self) -> int | None:
        """Someone who would be scored too early."""
        return next((seat for seat in self.seating.still_counting if seat != self.own_seat), None)

    @property
    def blank(self) -> int | None:
        return next((seat for seat in self.pad.seats if not self.pad.totals[seat]), None)
