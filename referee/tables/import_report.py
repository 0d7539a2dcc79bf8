"""What an import changes, and where this device and the file differ."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from referee.store.edits import Subject

# "both" is only for a game that went on differently on the two sides.
Side = Literal["ours", "theirs", "both"]
# A value, its words, and when it was last changed: None if nobody has set it, and 0 if that is not known.
Value = tuple[object, str, float | None]


@dataclass(frozen=True)
class Difference:
    """Something that both sides have changed, in words. `later` is the side that did so last."""

    id: str
    subject: str
    ours: str
    theirs: str
    later: Side
    can_keep_both: bool = False


@dataclass(frozen=True)
class Arrival:
    """Something that only the file has changed, in words."""

    subject: str
    value: str


def keep_ours(difference: Difference) -> Side:
    """Chooses where nobody is asked: nothing that is here changes."""
    return "both" if difference.can_keep_both else "ours"


@dataclass
class Report:
    """`tables` holds the id under which each of the file's games is here.

    `overruled` holds the moments of the file's later changes that were turned down.
    """

    choose: Callable[[Difference], Side] = keep_ours
    new: int = 0
    continued: int = 0
    known: int = 0
    tables: list[str] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    chosen: dict[str, Side] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    overruled: dict[Subject, float] = field(default_factory=dict)

    @property
    def changes_something(self) -> bool:
        return bool(self.new or self.continued or self.arrivals or self.differences)

    def ask(
        self, about: object, subject: str, ours: str, theirs: str, later: Side, both: bool = False
    ) -> Side:
        """Returns the person's choice. `about` holds both values, so a choice lapses when either changes."""
        difference = Difference(
            hashlib.sha256(repr(about).encode()).hexdigest()[:12], subject, ours, theirs, later, both
        )
        if difference.id not in self.chosen:
            self.differences.append(difference)
            self.chosen[difference.id] = self.choose(difference)
        return self.chosen[difference.id]

    def takes(self, subject: str, edit: Subject, ours: Value, theirs: Value) -> bool:
        """Whether the file's value is taken. `subject` names it in words, and `edit` in the store."""
        if ours[0] == theirs[0] or theirs[2] is None:
            return False
        if ours[2] is None:
            if (arrival := Arrival(subject, theirs[1])) not in self.arrivals[-1:]:
                self.arrivals.append(arrival)
            return True
        later: Side = "theirs" if theirs[2] > ours[2] else "ours"
        side = self.ask((edit, ours[0], theirs[0]), subject, ours[1], theirs[1], later)
        if (side, later) == ("ours", "theirs"):
            self.overruled[edit] = theirs[2]
        return side == "theirs"
