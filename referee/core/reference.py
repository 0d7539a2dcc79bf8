"""A game's rules in our own words, its rulings, and its setup checklist."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.core.language import Words


@dataclass(frozen=True)
class Topic:
    """One entry of the rules reference. The first row of `table` is its heading.

    `also` holds other words by which a player may search for it.
    """

    id: str
    title: Words
    paragraphs: tuple[Words, ...]
    table: tuple[tuple[Words, ...], ...] = ()
    also: Words = ""


@dataclass(frozen=True)
class Ruling:
    """Where the rulebook is silent or has two readings. With `choices`, the first is the default."""

    id: str
    title: Words
    reason: Words
    decision: Words = ""
    choices: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True)
class SetupStep:
    """One line of a checklist. Ticks are kept by `id`, so they outlast a change of options.

    A `routine` step is the same in every game, and folds away for those who know it.
    """

    id: str
    group: str
    text: str
    detail: str = ""
    routine: bool = True
