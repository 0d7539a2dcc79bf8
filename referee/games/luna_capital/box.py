"""The point values, which no rulebook has confirmed, and the owner's Concessions."""

from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.fields import AnyCase, Distinct
from referee.core.wording import counted, listed, sentence_case
from referee.games.luna_capital.rules.tiles import PROJECTS, Project
from referee.games.luna_capital.rules.values import ByCount, Prize, Rate, SalesOffices, Values
from referee.games.luna_capital.text import names

_PUBLISHED = Values()


def _points(points: int) -> str:
    return counted(points, "point")


TABLES: Section[tuple[int, ...]] = Section(
    "tables",
    "Points by count",
    "The points for one, for two, and so on. More than are listed score as the last.",
    TypeAdapter(ByCount),
    names.table,
    keys={"groups": "A system’s largest group", "fruit_sets": "Sets of three fruits"},
    unconfirmed={"groups": _PUBLISHED.groups, "fruit_sets": _PUBLISHED.fruit_sets},
)
RATES: Section[int] = Section(
    "rates",
    "Points for each Project shown",
    "A hab mod counts its eight neighbours, and a residential complex the whole Settlement.",
    TypeAdapter(Rate),
    _points,
    keys={"hab_mods": "Hab mod", "complexes": "Residential complex"},
    unconfirmed={"hab_mods": _PUBLISHED.hab_mods, "complexes": _PUBLISHED.complexes},
)
SALES_OFFICES: Section[SalesOffices] = Section(
    "sales_offices",
    "Sales offices",
    "The same for each, or a table by count. The published value is doubtful.",
    TypeAdapter(SalesOffices),
    lambda value: names.table(value.by_count) if value.by_count else f"{_points(value.each or 0)} each",
    keys={"points": "Sales offices"},
    unconfirmed={"points": _PUBLISHED.sales_offices},
)
METEORITES: Section[int] = Section(
    "meteorites",
    "Meteorites",
    "The prize for having most. Lower places are entered as points when you score.",
    TypeAdapter(Prize),
    _points,
    keys={"most": "Most meteorites"},
    unconfirmed={"most": _PUBLISHED.meteorites},
)
SCAFFOLDING: Section[tuple[Project, ...]] = Section(
    "scaffolding",
    "Scaffolding",
    "It takes only building tiles. No source lists them, so the app goes by their names until you do.",
    TypeAdapter(
        Annotated[
            tuple[Annotated[Project, AnyCase], ...], Field(min_length=1, max_length=len(PROJECTS)), Distinct
        ]
    ),
    lambda kinds: sentence_case(listed(names.KINDS[kind] for kind in kinds)),
    keys={"buildings": "Building tiles"},
    unconfirmed={"buildings": ("sales_office", "hab_mod", "residential_complex")},
    blank=[],
)
CONCESSIONS: Section[int] = Section(
    "concessions",
    "Concessions",
    "A name of your choice, and the points on the card. Those that you name in a game are kept here.",
    TypeAdapter(Prize),
    _points,
)

SECTIONS: tuple[Section[Any], ...] = (TABLES, RATES, SALES_OFFICES, METEORITES, SCAFFOLDING, CONCESSIONS)


def values(box: Box) -> Values:
    return Values(
        groups=box.value(TABLES, "groups"),
        fruit_sets=box.value(TABLES, "fruit_sets"),
        hab_mods=box.value(RATES, "hab_mods"),
        complexes=box.value(RATES, "complexes"),
        sales_offices=box.value(SALES_OFFICES, "points"),
        meteorites=box.value(METEORITES, "most"),
    )


def buildings(box: Box) -> tuple[Project, ...]:
    return box.value(SCAFFOLDING, "buildings")
