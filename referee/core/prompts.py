"""Forms as data, so that a question, a sheet or a score pad needs no template of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Input:
    """One field. Its `name` is the command's, with dots where that nests. None leaves it blank.

    A number runs from `low` to `high`, and with `quick` has seven chips from that number up. `choice` is
    one of `options`, and `choices` any of them. `shown_if` is as in "luna=true _count>1".
    """

    name: str
    label: object
    kind: Literal["number", "choice", "choices", "switch", "text"] = "number"
    value: Any = None
    note: object = ""
    low: int = 0
    high: int = 99
    quick: int | None = None
    options: Mapping[Any, object] = field(default_factory=dict)
    shown_if: str = ""


@dataclass(frozen=True)
class Button:
    """One tap that sends the form, with these `fields` added to its command."""

    label: object
    fields: Mapping[str, Any] = field(default_factory=dict)
    icon: str = ""
    note: object = ""


@dataclass(frozen=True)
class Prompt:
    """One screen that asks something. `main` is its main button; without one, the `buttons` answer it.

    A sheet's `command` holds the fixed fields of what it sends; with `tracked`, only changed inputs join it.
    """

    title: object
    text: object = ""
    inputs: Sequence[Input] = ()
    buttons: Sequence[Button] = ()
    main: Button | None = None
    icon: str = ""
    rule: str = ""
    command: Mapping[str, Any] = field(default_factory=dict)
    tracked: bool = False
