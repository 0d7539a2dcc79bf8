"""The point values, which no rulebook has confirmed, and the owner's Concessions."""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.fields import AnyCase, Distinct
from referee.core.language import _, lazy
from referee.core.wording import joined, listed
from referee.games.luna_capital.rules.tiles import PROJECTS, Project
from referee.games.luna_capital.rules.values import ByCount, Prize, Rate, SalesOffices, Values
from referee.games.luna_capital.text import names

_PUBLISHED = Values()

TABLES: Section[tuple[int, ...]] = Section(
    "tables",
    lazy("Points by count"),
    lazy("The points for one, for two, and so on. More than are listed score as the last."),
    TypeAdapter(ByCount),
    joined,
    keys={"groups": lazy("Largest group"), "fruit_sets": lazy("Fruit sets")},
    unconfirmed={"groups": _PUBLISHED.groups, "fruit_sets": _PUBLISHED.fruit_sets},
)
RATES: Section[int] = Section(
    "rates",
    lazy("Points for each matching Project"),
    lazy("A hab mod counts its eight neighbours, and a complex the whole Settlement."),
    TypeAdapter(Rate),
    names.points,
    keys={"hab_mods": lazy("Hab mods"), "complexes": lazy("Residential complexes")},
    unconfirmed={"hab_mods": _PUBLISHED.hab_mods, "complexes": _PUBLISHED.complexes},
)
SALES_OFFICES: Section[SalesOffices] = Section(
    "sales_offices",
    lazy("Sales offices"),
    lazy("The same for each, or a table by count. The published value is doubtful."),
    TypeAdapter(SalesOffices),
    lambda value: joined(value.by_count) if value.by_count else _("{n} each", n=value.each),
    keys={"points": lazy("Sales offices")},
    unconfirmed={"points": _PUBLISHED.sales_offices},
)
METEORITES: Section[int] = Section(
    "meteorites",
    lazy("Meteorites"),
    lazy("The prize for having most. Lower places are entered as points when you score."),
    TypeAdapter(Prize),
    names.points,
    keys={"most": lazy("Most meteorites")},
    unconfirmed={"most": _PUBLISHED.meteorites},
)
SCAFFOLDING: Section[tuple[Project, ...]] = Section(
    "scaffolding",
    lazy("Scaffolding"),
    lazy("It takes only building tiles, which have a mark at their top right."),
    TypeAdapter(
        Annotated[
            tuple[Annotated[Project, AnyCase], ...],
            Field(min_length=1, max_length=len(PROJECTS), fail_fast=True),
            Distinct,
        ]
    ),
    lambda kinds: listed(names.KINDS[kind] for kind in kinds),
    keys={"buildings": lazy("Building tiles")},
    unconfirmed={"buildings": ("sales_office", "hab_mod", "residential_complex", "landing_pad")},
    blank=[],
)
CONCESSIONS: Section[int] = Section(
    "concessions",
    lazy("Concessions"),
    lazy("A name of your choice, and the points on the card. Those that you name in a game are kept here."),
    TypeAdapter(Prize),
    names.points,
)

VALUE_SECTIONS: tuple[Section[Any], ...] = (TABLES, RATES, SALES_OFFICES, METEORITES)
SECTIONS = (*VALUE_SECTIONS, SCAFFOLDING, CONCESSIONS)


def values(box: Box) -> Values:
    return Values(
        groups=box.value(TABLES, "groups"),
        fruit_sets=box.value(TABLES, "fruit_sets"),
        hab_mods=box.value(RATES, "hab_mods"),
        complexes=box.value(RATES, "complexes"),
        sales_offices=box.value(SALES_OFFICES, "points"),
        meteorites=box.value(METEORITES, "most"),
    )


def unconfirmed(box: Box) -> bool:
    """Whether any point value is still the published one, which the owner has not checked."""
    return any(box.source(each, key) != "yours" for each in VALUE_SECTIONS for key in box.keys(each))


def buildings(box: Box) -> tuple[Project, ...]:
    return box.value(SCAFFOLDING, "buildings")
