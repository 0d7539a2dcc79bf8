"""What the referee says. Events hold data; these are made from them when a page is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

# do: hands must move something. announce: the whole table should hear it. note: only for the record.
# piece: a move of a rival's own pieces, listed for players who keep them on the table. warning: unusual.
LineKind = Literal["do", "announce", "note", "piece", "warning"]


@dataclass(frozen=True)
class Line:
    """What to move, and one tap below it why.

    `rule` is a topic or ruling of the game's reference. `box` is the section and key of a box entry
    that the line rests on, offered for recording or confirming until the owner has done so.
    """

    text: str
    why: str = ""
    rule: str = ""
    kind: LineKind = "do"
    box: tuple[str, str] | None = None

    def sentence(self) -> str:
        return f"{self.text.rstrip('.')}. {self.why}".strip()


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count)} {one if abs(count) == 1 else many or one + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
