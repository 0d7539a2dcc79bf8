"""The score pad's fields, and the calculator's page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.fields import Between, Model
from referee.core.prompts import Input
from referee.core.registry import adapter_of
from referee.core.result import ScoreLine
from referee.core.wording import joined
from referee.games.luna_capital import box
from referee.games.luna_capital.rules.counting import COUNTS, Counts, FruitSets, fruits_in
from referee.games.luna_capital.rules.scoring import Part, meteorites, own_parts, total
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.rules.tiles import SYSTEMS
from referee.games.luna_capital.rules.values import Rulings, Values
from referee.games.luna_capital.text import TEXTS, names
from referee.games.luna_capital.text.working import score_line


def count_input(part: Part, known: bool = True, note: object = "") -> Input:
    """Returns the field for what a category counts."""
    name = "fruit_sets" if part.category == "fruit_sets" else f"counts.{part.category}"
    value = part.count if known else None
    return Input(name, names.CATEGORIES[part.category], value=value, note=note, quick=0)


def worth(values: Values) -> dict[str, str]:
    """Returns what each category pays, in short."""
    return {
        **dict.fromkeys(SYSTEMS, joined(values.groups)),
        "fruit_sets": joined(values.fruit_sets),
        "hab_mods": f"× {values.hab_mods}",
        "complexes": f"× {values.complexes}",
        "sales_offices": joined(values.sales_offices.by_count or [f"× {values.sales_offices.each}"]),
        "meteorites": str(values.meteorites),
    }


class OneSettlement(Model):
    counts: Counts = Field(default_factory=dict)
    fruit_sets: FruitSets | None = None
    rival_meteorites: Annotated[int, Between(0, MOST_SITES)] = 0


@dataclass(frozen=True)
class Calculated:
    inputs: list[Input]
    rival_meteorites: int
    total: int
    lines: list[ScoreLine]
    unconfirmed: bool


def tool(query: Mapping[str, Any], owned: Box) -> Calculated:
    given, values, rulings = checked(adapter_of(OneSettlement), query), box.values(owned), Rulings()
    counts = dict.fromkeys(COUNTS, 0) | given.counts | fruits_in(given.fruit_sets)
    own = counts["meteorites"]
    parts = (*own_parts(counts, values), meteorites(own, (own, given.rival_meteorites), values, rulings))
    about = {each.id: each.about for each in TEXTS.game.categories}
    return Calculated(
        inputs=[count_input(part, note=about[part.category]) for part in parts],
        rival_meteorites=given.rival_meteorites,
        total=total(parts),
        lines=[score_line(part, values, rulings) for part in parts if part.count],
        unconfirmed=box.unconfirmed(owned),
    )
