"""The form shared by rewards and by Tycho's effects: one name and its number, such as {"points": 3}."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator

from referee.core.fields import Between
from referee.core.language import _

Times = Annotated[int, Between(1, 12)]
PrintedPoints = Annotated[int, Between(0, 99)]


def _one_entry(part: Mapping[str, object]) -> Mapping[str, object]:
    if len(part) != 1:
        raise ValueError(
            _("Must hold exactly one name and its number, such as {example}", example='{"points": 3}')
        )
    return part


OneEntry = AfterValidator(_one_entry)


def unpack(part: Mapping[str, Any]) -> tuple[Any, int, str]:
    """Its name, its number, and the owner's words if it is an "other"."""
    ((name, value),) = part.items()
    return (name, 1, value) if isinstance(value, str) else (name, value, "")
