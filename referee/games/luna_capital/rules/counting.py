"""What there is to count in a Settlement, and which tiles make up each count."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from referee.core.fields import Between
from referee.core.language import _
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
            raise ValueError(_("“{count}” must be {most} or less", count=name, most=MOST[name]))
    return counts


Counts = Annotated[dict[Count, Annotated[int, Between(0, 999)]], AfterValidator(_within_bounds)]


def sites_needed(counts: Mapping[Count, int]) -> int:
    """The fewest sites on which these counts could stand."""
    greenhouses = max(counts.get("greenhouse", 0), sum(counts.get(fruit, 0) for fruit in FRUITS))
    others: tuple[Count, ...] = ("hydrogen", "oxygen", "water", "sales_offices", "meteorites")
    return greenhouses + sum(counts.get(name, 0) for name in others)


def counted_tiles(sites: Sequence[Site]) -> dict[Count, list[Spot]]:
    """A tile stands in a list once for each time that it counts."""
    found: dict[Count, list[Spot]] = {system: largest_group(sites, system) for system in SYSTEMS}
    for fruit in FRUITS:
        found[fruit] = [site.spot for site in sites if site.fruit == fruit]
    found["hab_mods"] = _shown(sites, "hab_mod", lambda hab_mod, spot: spot in neighbours(hab_mod))
    found["complexes"] = _shown(sites, "residential_complex", lambda *_: True)
    found["sales_offices"] = of_type(sites, "sales_office")
    found["meteorites"] = of_type(sites, "meteorite")
    return found


def count(sites: Sequence[Site]) -> dict[Count, int]:
    return {name: len(spots) for name, spots in counted_tiles(sites).items()}


def of_type(sites: Iterable[Site], kind: str | None) -> list[Spot]:
    return [site.spot for site in sites if site.tile == kind]


def largest_group(sites: Iterable[Site], system: System) -> list[Spot]:
    found = groups(set(of_type(sites, system)))
    largest = max(found, key=len) if found else set()
    return sorted(largest)


def _shown(sites: Sequence[Site], kind: str, reaches: Callable[[Spot, Spot], bool]) -> list[Spot]:
    return [
        spot
        for site in sites
        if site.tile == kind
        for spot in of_type(sites, site.shows)
        if reaches(site.spot, spot)
    ]
