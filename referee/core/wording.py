"""What the referee says. Events hold data; these are made from them when a page is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from referee.core.language import _, pgettext

# do: hands must move something. announce: the whole table should hear it. note: only for the record.
# piece: a move of a rival's own pieces, listed for players who keep them on the table. warning: unusual.
LineKind = Literal["do", "announce", "note", "piece", "warning"]


@dataclass(frozen=True)
class Line:
    """What to move, and one tap below it why.

    `rule` is a topic or ruling of the game's reference. `box` is the section and key of a box entry
    that the line rests on, offered for recording or confirming until the owner has done so. `icon`
    is drawn beside it.
    """

    text: str
    why: str = ""
    rule: str = ""
    kind: LineKind = "do"
    box: tuple[str, str] | None = None
    icon: str = ""

    def sentence(self) -> str:
        return _("{statement}. {reason}", statement=self.text.rstrip(".。"), reason=self.why).strip()


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def joined(items: Iterable[object]) -> str:
    """A, B, C."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def listed(items: Iterable[object]) -> str:
    """A, B and C."""
    *most, last = list(items) or [""]
    return _("{most} and {last}", most=joined(most), last=last) if most else str(last)


def either(items: Iterable[object]) -> str:
    """A, B or C."""
    *most, last = list(items) or [""]
    return _("{most} or {last}", most=joined(most), last=last) if most else str(last)


def labelled(label: object, value: object) -> str:
    """Label: value. With nothing to say, the label alone."""
    return str(label) if value in ("", None) else _("{label}: {value}", label=label, value=value)
