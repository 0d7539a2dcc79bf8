"""What there is to count in a Settlement, and which tiles make up each count."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, ValidationError

from referee.core.fields import Between
from referee.games.luna_capital.rules.settlement import MOST_SITES
from referee.games.luna_capital.rules.tiles import (
    FRUITS,
    SYSTEMS,
    Fruit,
    Site,
    Spot,
    System,
    groups,
    neighbours,
)

# A system counts its largest group. `hab_mods` and `complexes` count the Projects that they score for.
Count = Literal[System, Fruit, "hab_mods", "complexes", "sales_offices", "meteorites"]
COUNTS: tuple[Count, ...] = get_args(Count)
MOST: dict[Count, int] = {**dict.fromkeys(COUNTS, MOST_SITES), "hab_mods": 399, "complexes": 999}


def _within_bounds(counts: dict[Count, int]) -> dict[Count, int]:
    for name, count in counts.items():
        if count > MOST[name]:
            # Located like any other bound, so that it stands at its field and shows no key to a player.
            raise ValidationError.from_exception_data(
                "Counts",
                [{"type": "less_than_equal", "loc": (name,), "input": count, "ctx": {"le": MOST[name]}}],
            )
    return counts


Counts = Annotated[dict[Count, Annotated[int, Between(0, 999)]], AfterValidator(_within_bounds)]
FruitSets = Annotated[int, Between(0, MOST_SITES // len(FRUITS))]


def fruits_in(sets: int | None) -> dict[Count, int]:
    return {} if sets is None else dict.fromkeys(FRUITS, sets)


def sites_needed(counts: Mapping[Count, int]) -> int:
    """Returns the fewest sites on which these counts could stand."""
    greenhouses = max(counts.get("greenhouse", 0), sum(counts.get(fruit, 0) for fruit in FRUITS))
    others: tuple[Count, ...] = ("hydrogen", "oxygen", "water", "sales_offices", "meteorites")
    return greenhouses + sum(counts.get(name, 0) for name in others)


def counted_tiles(sites: Sequence[Site]) -> dict[Count, Counter[Spot]]:
    """Returns, for each count, how often each tile adds to it."""
    kinds = {site.spot: site.tile for site in sites}
    complexes: Counter[str | None] = Counter(
        site.shows for site in sites if site.tile == "residential_complex"
    )
    found: dict[Count, Counter[Spot]] = {
        system: Counter(max(groups(set(of_type(sites, system))), key=len, default=())) for system in SYSTEMS
    }
    for fruit in FRUITS:
        found[fruit] = Counter(site.spot for site in sites if site.fruit == fruit)
    found["hab_mods"] = Counter(
        spot
        for site in sites
        if site.tile == "hab_mod"
        for spot in neighbours(site.spot)
        if kinds.get(spot) == site.shows
    )
    found["complexes"] = Counter({spot: complexes[kind] for spot, kind in kinds.items() if kind in complexes})
    found["sales_offices"] = Counter(of_type(sites, "sales_office"))
    found["meteorites"] = Counter(of_type(sites, "meteorite"))
    return found


def count(sites: Sequence[Site]) -> dict[Count, int]:
    return {name: tiles.total() for name, tiles in counted_tiles(sites).items()}


def of_type(sites: Iterable[Site], kind: str) -> list[Spot]:
    return [site.spot for site in sites if site.tile == kind]
