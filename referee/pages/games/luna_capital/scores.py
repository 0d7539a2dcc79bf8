"""Scores for the pages: a table's as they stand, and the quick calculator's."""

from collections.abc import Mapping
from typing import Annotated, Any

from flask import g
from pydantic import Field, TypeAdapter

from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.core.ranking import tied_seats
from referee.games.luna_capital import box
from referee.games.luna_capital.result import scores_now
from referee.games.luna_capital.rules.counting import COUNTS, Counts
from referee.games.luna_capital.rules.scoring import earned_by, meteorites, own_parts, total
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.rules.values import Rulings, Values
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text.working import score_line
from referee.pages.screens import Context, View


def at_table(view: View[State]) -> Context:
    """`lines` pairs each line of the seat's score with the sites that earned it."""
    state, in_box = view.state, box.values(view.box)
    values = state.values if state.final else in_box
    scores = state.final or scores_now(state, values)
    totals = [total(parts) for parts in scores]
    tiles = earned_by(state.players[view.seat].settlement.sites)
    return {
        "totals": totals,
        "tied": tied_seats(totals),
        "box_changed": values != in_box,
        "lines": [
            (score_line(part, values, state.rulings), sorted(tiles.get(part.category, ())))
            for part in scores[view.seat]
        ],
    }


def pad(view: View[State]) -> Context:
    # Undoing a slip of the finger must not lead away from the Settlement being entered.
    g.then = "here"
    return at_table(view)


class OneSettlement(Model):
    counts: Counts = Field(default_factory=dict)
    rival_meteorites: Annotated[int, Between(0, MOST_SITES)] = 0


_ONE_SETTLEMENT = TypeAdapter(OneSettlement)


def tool(query: Mapping[str, Any]) -> Context:
    given, values, rulings = checked(_ONE_SETTLEMENT, query), Values(), Rulings()
    counts = dict.fromkeys(COUNTS, 0) | given.counts
    own = counts["meteorites"]
    parts = (*own_parts(counts, values), meteorites(own, (own, given.rival_meteorites), values, rulings))
    return {
        "counts": counts,
        "rival_meteorites": given.rival_meteorites,
        "total": total(parts),
        "lines": [score_line(part, values, rulings) for part in parts if part.count],
    }
