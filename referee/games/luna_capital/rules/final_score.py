"""From counts to points. The grid, the score pad and the calculator all end here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from referee.core.fields import CLOSED, Between, Score
from referee.games.luna_capital.rules.counting import Count, counted_tiles, of_type
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.rules.tiles import FRUITS, SYSTEMS, Site, Spot, System
from referee.games.luna_capital.rules.values import Values, by_count

# No value is known for these, so the table works them out and enters the points.
Entered = Literal["hand", "landing_pads", "meteorite_place", "other"]
ENTERED: tuple[Entered, ...] = get_args(Entered)
Category = Literal[
    System, "fruit_sets", "hab_mods", "complexes", "sales_offices", "meteorites", "concessions", Entered
]


@dataclass(frozen=True)
class Part:
    """One line of a score. `leaders` is how many players have the most meteorites, if this one does."""

    __pydantic_config__ = CLOSED

    category: Category
    points: Score
    count: Annotated[int, Between(0, 9999)] = 0
    leaders: Annotated[int, Between(0, 4)] = 0


def total(parts: Sequence[Part]) -> int:
    return sum(part.points for part in parts)


def settlement_scores(
    players: Sequence[Mapping[Count, int]], values: Values, rulings: Rulings
) -> list[tuple[Part, ...]]:
    everyone = [counts["meteorites"] for counts in players]
    return [
        (*own_parts(counts, values), meteorites(counts["meteorites"], everyone, values, rulings))
        for counts in players
    ]


def own_parts(counts: Mapping[Count, int], values: Values) -> tuple[Part, ...]:
    """Returns the parts that do not depend on the other players."""
    sets = min(counts[fruit] for fruit in FRUITS)
    return (
        *(Part(system, by_count(values.groups, counts[system]), counts[system]) for system in SYSTEMS),
        Part("fruit_sets", by_count(values.fruit_sets, sets), sets),
        Part("hab_mods", values.hab_mods * counts["hab_mods"], counts["hab_mods"]),
        Part("complexes", values.complexes * counts["complexes"], counts["complexes"]),
        Part("sales_offices", values.sales_offices.points(counts["sales_offices"]), counts["sales_offices"]),
    )


def meteorites(own: int, everyone: Sequence[int], values: Values, rulings: Rulings) -> Part:
    """The prize goes to whoever has most, if that is at least one."""
    if own == 0 or own < max(everyone):
        return Part("meteorites", 0, own)
    leaders = everyone.count(own)
    shares = leaders if rulings.meteorite_tie == "split" else 1
    return Part("meteorites", values.meteorites // shares, own, leaders)


def earned_by(sites: Sequence[Site]) -> dict[str, set[Spot]]:
    """Returns the tiles behind each category: for hab mods and complexes, they and what they score for."""
    counted = counted_tiles(sites)
    sets = min(len(counted[fruit]) for fruit in FRUITS)
    tiles: dict[str, set[Spot]] = {name: set(spots) for name, spots in counted.items()}
    tiles["fruit_sets"] = {spot for fruit in FRUITS for spot in list(counted[fruit])[:sets]}
    tiles["hab_mods"].update(of_type(sites, "hab_mod"))
    tiles["complexes"].update(of_type(sites, "residential_complex"))
    tiles["landing_pads"] = set(of_type(sites, "landing_pad"))
    return tiles
