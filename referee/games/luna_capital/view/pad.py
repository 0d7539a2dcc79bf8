"""The score pad: its fields, and what must be said before the score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from referee.core.language import _
from referee.core.prompts import Button, Input
from referee.core.ranking import tied_seats
from referee.core.wording import joined
from referee.games.luna_capital import box
from referee.games.luna_capital.rules.counting import Count
from referee.games.luna_capital.rules.final_score import ENTERED, Part, total
from referee.games.luna_capital.rules.tiles import SYSTEMS
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names
from referee.views.pad import Gap, Pad
from referee.views.view import View


def count_input(part: Part, known: bool = True, note: object = "") -> Input:
    """Returns the field for what a category counts."""
    name = "fruit_sets" if part.category == "fruit_sets" else f"counts.{part.category}"
    value = part.count if known else None
    return Input(name, names.CATEGORIES[part.category], value=value, note=note, quick=0)


class PadView(View[State]):
    def score_pad(self) -> Pad:
        pad, state = super().score_pad(), self.state
        *categories, tie_break = pad.categories
        if self.tied:
            categories.append(replace(tie_break, seats=self.tied, points=()))
        can_go_on = self.table.row.mode == "game" and state.played_out and not state.final
        not_over = {"type": "correct_table"} if can_go_on else None
        return replace(pad, categories=categories, not_over=not_over, gaps=list(self._gaps()))

    def _gaps(self) -> Iterator[Gap]:
        for seat, player in enumerate(self.state.players):
            if player.scored_from == "grid" and not player.settlement.cards and not self.state.final:
                settle = Button(_("Enter counts instead"), {"scored_from": "counts"})
                yield Gap("hydrogen", seat, _("Draw the Settlement"), settle)
            elif self.grid_is_old(seat):
                settle = Button(_("The grid matches the table"), {"scored_from": "grid"})
                yield Gap("hydrogen", seat, _("Check the grid"), settle)
        if self.concessions_unchecked:
            yield Gap("concessions", 0, _("Check the Concessions"))

    def grid_is_old(self, seat: int) -> bool:
        """Whether a grid would score although turns have gone by unrecorded since it was last touched."""
        return self.state.players[seat].on_grid and not self.state.knows(seat, "grid")

    @property
    def concessions_unchecked(self) -> bool:
        state = self.state
        closed = all(each.claimed_by for each in state.concessions)
        return state.over and not (closed or state.concessions_checked or state.final)

    def pad_points(self, category: str) -> Sequence[int]:
        wanted = ENTERED if category == "other" else (category,)
        return [sum(part.points for part in parts if part.category in wanted) for parts in self.scores_now]

    def pad_inputs(self, category: str, seat: int) -> Sequence[Input]:
        player = self.state.players[seat]
        if category == "tie_break":
            return [Input(category, names.CATEGORIES[category], value=player.tie_break, quick=0)]
        if category == "other":
            return [
                Input(
                    f"points.{name}",
                    names.CATEGORIES[name],
                    value=player.points.get(name, 0) if self.state.knows_points(seat, name) else None,
                    low=-999,
                    high=999,
                )
                for name in ENTERED
                if name != "meteorite_place" or len(self.people) > 1
            ]
        if player.scored_from == "grid":
            return ()
        count: Count = "pear" if category == "fruit_sets" else category  # type: ignore[assignment]
        return [count_input(self.part(seat, category), self.state.knows_count(seat, count))]

    @cached_property
    def pad_totals(self) -> list[int]:
        return [total(parts) for parts in self.scores_now]

    @cached_property
    def tied(self) -> list[int]:
        """The seats that may need a tie-break."""
        tied = tied_seats(self.pad_totals) if self.state.final else ()
        return [seat for seat, player in enumerate(self.state.players) if seat in tied or player.tie_break]

    def part(self, seat: int, category: str) -> Part:
        parts: Sequence[Part] = self.scores_now[seat]
        return next(part for part in parts if part.category == category)

    @cached_property
    def values(self) -> Values:
        return box.values(self.table.game.scoring.values(self.state, self.box))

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
