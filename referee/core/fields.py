"""The bounded field types from which commands, events and box files are built."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import GroupedMetadata
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from referee.core import limits
from referee.core.language import _

CLOSED = ConfigDict(extra="forbid", defer_build=True)


class Model(BaseModel):
    """Immutable, and closed to unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _no_bool(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_("Must be a whole number, not true or false"))
    return value.strip().replace("−", "-") if isinstance(value, str) else value


@dataclass(frozen=True)
class Between(GroupedMetadata):
    """`Annotated[int, Between(0, 7)]`: both ends included; digits in quotes are read, booleans are not."""

    low: int
    high: int

    def __iter__(self) -> Iterator[object]:
        yield Field(ge=self.low, le=self.high)
        yield BeforeValidator(_no_bool)


def _printable(text: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError(_("Must be one line of text, without control characters"))
    return text


def _distinct(items: tuple[Any, ...]) -> tuple[Any, ...]:
    seen = set()
    for item in items:
        if item in seen:
            raise ValueError(_("Holds “{item}” twice, but each must be different", item=item))
        seen.add(item)
    return items


def _words(length: int, least: int = 1) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=least, max_length=length)


def spelled_as(word: str, spellings: Iterable[str]) -> str:
    """The known spelling of a word typed in any case and with stray spaces, else the word itself."""
    word = word.strip()
    return next((known for known in spellings if known.casefold() == word.casefold()), word)


Distinct = AfterValidator(_distinct)
# For fixed words that people type by hand in box files.
AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

Name = Annotated[str, _words(limits.NAME_LENGTH), AfterValidator(_printable)]
OptionalName = Annotated[str, _words(limits.NAME_LENGTH, 0), AfterValidator(_printable)]
Text = Annotated[str, _words(limits.TEXT_LENGTH), AfterValidator(_printable)]
OptionalText = Annotated[str, _words(limits.TEXT_LENGTH, 0), AfterValidator(_printable)]
Points = Annotated[int, Between(-limits.POINTS, limits.POINTS)]
Score = Annotated[int, Between(-limits.SCORE, limits.SCORE)]
Seat = Annotated[int, Between(0, 9)]
# Turns, questions and versions are numbered from 1.
Serial = Annotated[int, Between(0, 1_000_000)]
