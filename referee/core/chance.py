"""Shuffles that come from a game's seed, so that undo and replay give the same draw."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int, purpose: str) -> tuple[T, ...]:
    """Each `purpose` has its own order, so one shuffle never disturbs another."""
    # Only `random()` is promised to stay the same from one Python to the next; `shuffle()` is not.
    source = Random(f"{seed}:{purpose}")
    return tuple(sorted(items, key=lambda _: source.random()))
