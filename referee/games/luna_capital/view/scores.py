"""Scores for the pages: a table's as they stand, and the quick calculator's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.core.language import _
from referee.core.ranking import tied_seats
from referee.core.registry import adapter_of
from referee.core.result import ScoreLine
from referee.core.wording import joined
from referee.games.luna_capital import box
from referee.games.luna_capital.result import scores_now
from referee.games.luna_capital.rules.counting import COUNTS, Counts, FruitSets, fruits_in
from referee.games.luna_capital.rules.scoring import ENTERED, Part, earned_by, meteorites, own_parts, total
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.rules.tiles import SYSTEMS, Spot
from referee.games.luna_capital.rules.values import Rulings, Values
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names
from referee.games.luna_capital.text.names import COUNTING
from referee.games.luna_capital.text.working import BOX_ENTRIES, score_line
from referee.views.pad import Category, Pad


@dataclass(frozen=True)
class Counted:
    """A number to be counted in a Settlement, with the name of the `field` that takes it."""

    part: Part

    @property
    def field(self) -> str:
        return "fruit_sets" if self.part.category == "fruit_sets" else f"counts.{self.part.category}"

    @property
    def about(self) -> str:
        return str(COUNTING[self.part.category])


@dataclass(frozen=True)
class Scores:
    state: State
    in_box: Values

    @property
    def values(self) -> Values:
        return self.state.values if self.state.final else self.in_box

    @cached_property
    def parts(self) -> Sequence[Sequence[Part]]:
        return self.state.final or scores_now(self.state, self.values)

    @cached_property
    def totals(self) -> list[int]:
        return [total(parts) for parts in self.parts]

    @cached_property
    def tied(self) -> list[int]:
        """Who may need a tie-break."""
        tied = tied_seats(self.totals) if self.state.final else ()
        return [seat for seat, player in enumerate(self.state.players) if seat in tied or player.tie_break]

    @cached_property
    def worth(self) -> dict[str, str]:
        """What each category pays, in short."""
        values = self.values
        return {
            **dict.fromkeys(SYSTEMS, joined(values.groups)),
            "fruit_sets": joined(values.fruit_sets),
            "hab_mods": f"× {values.hab_mods}",
            "complexes": f"× {values.complexes}",
            "sales_offices": joined(values.sales_offices.by_count or [f"× {values.sales_offices.each}"]),
            "meteorites": str(values.meteorites),
        }

    def counted(self, seat: int, category: str) -> Counted:
        return next(Counted(part) for part in self.parts[seat] if part.category == category)

    def lines(self, seat: int) -> list[tuple[ScoreLine, list[Spot]]]:
        """What the Settlement scores, each line with the sites that earned it."""
        tiles = earned_by(self.state.players[seat].settlement.sites)
        return [
            (score_line(part, self.values, self.state.rulings), sorted(tiles[part.category]))
            for part in self.parts[seat]
            if part.category in COUNTING
        ]

    def pad(self, can_reopen: bool) -> Pad:
        state = self.state
        return Pad(
            categories=list(self._categories()),
            seats=range(len(state.players)),
            totals=self.totals,
            counts=lambda seat: {"type": "correct", "player": seat},
            not_over={"type": "correct_table"}
            if can_reopen and state.played_out and not state.final
            else None,
        )

    def _categories(self) -> Iterator[Category]:
        for name, about in COUNTING.items():
            yield Category(
                name, str(names.CATEGORIES[name]), str(about), names.icon(name), self._points(name)
            )
        title = str(names.CATEGORIES["concessions"])
        yield Category("concessions", title, _("Who has claimed them?"), "luna-concessions", shared=True)
        title = str(names.CATEGORIES["other"])
        yield Category("other", title, _("In points, by your rulebook"), "plus", self._points(*ENTERED))
        if self.tied:
            yield Category("tie_break", _("Tie-break"), _("The higher number wins"), "star", seats=self.tied)

    def _points(self, *categories: str) -> list[int]:
        return [sum(part.points for part in parts if part.category in categories) for parts in self.parts]


class OneSettlement(Model):
    counts: Counts = Field(default_factory=dict)
    fruit_sets: FruitSets | None = None
    rival_meteorites: Annotated[int, Between(0, MOST_SITES)] = 0


@dataclass(frozen=True)
class Calculated:
    counted: list[Counted]
    rival_meteorites: int
    total: int
    lines: list[ScoreLine]
    unconfirmed: bool


def tool(query: Mapping[str, Any], owned: Box) -> Calculated:
    given, values, rulings = checked(adapter_of(OneSettlement), query), box.values(owned), Rulings()
    counts = dict.fromkeys(COUNTS, 0) | given.counts | fruits_in(given.fruit_sets)
    own = counts["meteorites"]
    parts = (*own_parts(counts, values), meteorites(own, (own, given.rival_meteorites), values, rulings))
    return Calculated(
        counted=[Counted(part) for part in parts],
        rival_meteorites=given.rival_meteorites,
        total=total(parts),
        lines=[score_line(part, values, rulings) for part in parts if part.count],
        unconfirmed=unconfirmed(owned),
    )


def unconfirmed(owned: Box) -> bool:
    return any(key not in owned.entries.get(section, {}) for section, key in BOX_ENTRIES.values())
