"""Project tiles, and the sites that they stand on."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, model_validator

from referee.core.fields import AnyCase, Between, Model
from referee.core.language import _

System = Literal["hydrogen", "oxygen", "water", "greenhouse"]
Project = Literal[System, "meteorite", "sales_office", "hab_mod", "residential_complex", "landing_pad"]
# `other` and `sponsor` fill a site, and are of no type in scoring.
Kind = Literal[Project, "other", "sponsor", "demolition"]
Fruit = Literal["pear", "apple", "lemon"]

SYSTEMS: tuple[System, ...] = get_args(System)
PROJECTS: tuple[Project, ...] = get_args(Project)
FRUITS: tuple[Fruit, ...] = get_args(Fruit)
SHOWING: tuple[Project, ...] = ("hab_mod", "residential_complex")

Coordinate = Annotated[int, Between(-999, 999)]


def _from_text(given: Any) -> Any:
    return given.split(",") if isinstance(given, str) else given


# A site as [x, y] or "x,y", on one grid across all cards. x grows to the right and y downwards.
Spot = Annotated[
    tuple[Coordinate, Coordinate], BeforeValidator(_from_text, json_schema_input_type=tuple[int, int] | str)
]


class Tile(Model):
    tile: Annotated[Kind, AnyCase]
    fruit: Annotated[Fruit, AnyCase] | None = None
    shows: Annotated[Project, AnyCase] | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.tile == "greenhouse") != bool(self.fruit):
            raise ValueError(_("A greenhouse needs its fruit, and no other tile has one"))
        if (self.tile in SHOWING) != bool(self.shows):
            raise ValueError(
                _("A hab mod or complex needs the type that it shows, and no other tile has one")
            )
        return self

    def alone(self) -> "Tile":
        return Tile(tile=self.tile, fruit=self.fruit, shows=self.shows)

    def on(self, spot: Spot) -> "Site":
        return Site(tile=self.tile, fruit=self.fruit, shows=self.shows, x=spot[0], y=spot[1])


class Site(Tile):
    """A site with a Project on it, whether a tile or printed on the card."""

    x: Coordinate
    y: Coordinate

    @property
    def spot(self) -> Spot:
        return self.x, self.y


SPONSOR_TILE = Tile(tile="sponsor")


def sides(spot: Spot) -> set[Spot]:
    x, y = spot
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def neighbours(spot: Spot) -> set[Spot]:
    """Returns all eight neighbours: the sides and the corners."""
    x, y = spot
    return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {spot}


def groups(spots: set[Spot]) -> list[set[Spot]]:
    """Returns the spots, split into groups joined side to side."""
    left, found = set(spots), []
    for start in sorted(spots):
        group: set[Spot] = set()
        edge = {start} & left
        while edge:
            group |= edge
            left -= edge
            edge = {side for spot in edge for side in sides(spot)} & left
        if group:
            found.append(group)
    return found
