"""A game's rules in our own words, its rulings, and its setup checklist."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Topic:
    """One entry of the rules reference. The first row of `table` is its heading."""

    id: str
    title: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Ruling:
    """Where the rulebook is silent or has two readings. With `choices`, the first is the default."""

    id: str
    title: str
    reason: str
    decision: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class SetupStep:
    """One line of a checklist. Ticks are kept by `id`, so they outlast a change of options."""

    id: str
    group: str
    text: str
    detail: str = ""
