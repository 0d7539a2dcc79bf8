"""The page of the calculator for one Settlement."""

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
from referee.games.luna_capital import box
from referee.games.luna_capital.rules.counting import COUNTS, Counts, FruitSets, fruits_in
from referee.games.luna_capital.rules.final_score import meteorites, own_parts, total
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.text import TEXTS
from referee.games.luna_capital.text.working import score_line
from referee.games.luna_capital.view.pad import count_input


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


def one_settlement(query: Mapping[str, Any], owned: Box) -> Calculated:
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
