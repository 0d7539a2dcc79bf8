"""The point values. None is confirmed, so a game takes them all from the owner's box."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from referee.core.fields import Between, Model
from referee.core.language import _


def _from_text(given: Any) -> Any:
    return re.findall(r"[^\s,;]+", given) if isinstance(given, str) else given


# Bounds on what can be typed, far above any printed value.
MOST_RATE = 30
MOST_PRIZE = 99

Rate = Annotated[int, Between(0, MOST_RATE)]
Prize = Annotated[int, Between(0, MOST_PRIZE)]
# The points for one, for two, and so on. It may be typed as "1, 3, 6".
ByCount = Annotated[
    tuple[Annotated[int, Between(0, 999)], ...],
    Field(min_length=1, max_length=20, fail_fast=True),
    BeforeValidator(_from_text),
]


def by_count(table: tuple[int, ...], count: int) -> int:
    """Returns the points for a count. One beyond the table scores as its last entry."""
    return table[min(count, len(table)) - 1] if count else 0


class SalesOffices(Model):
    each: Rate | None = None
    by_count: ByCount | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.each is None) == (self.by_count is None):
            raise ValueError(_("Give either the points for each, or a table by count"))
        return self

    def points(self, count: int) -> int:
        return by_count(self.by_count, count) if self.by_count else count * (self.each or 0)


class Values(Model):
    groups: ByCount = (1, 3, 6, 10, 15, 20, 25, 30, 35, 40)
    fruit_sets: ByCount = (5, 12, 22)
    hab_mods: Rate = 2
    complexes: Rate = 1
    sales_offices: SalesOffices = SalesOffices(each=2)
    meteorites: Prize = 10
