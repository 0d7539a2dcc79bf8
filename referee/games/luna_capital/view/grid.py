"""A Settlement laid out for drawing, and the palette that paints it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from referee.core.language import Words, _, catalogue, plazy
from referee.core.wording import labelled
from referee.games.luna_capital.rules.settlement import Settlement, Slot, slot_of, spots_of
from referee.games.luna_capital.rules.tiles import FRUITS, PROJECTS, Site, Spot
from referee.games.luna_capital.text import names

# What is offered around the cards: places for one more card, or for Moon Paradise.
Around = Literal["cards", "paradise", "nothing"]

# Words that fit under an icon of the palette.
KEYS: dict[str, Words] = {
    "hydrogen": "H₂",
    "oxygen": "O₂",
    "water": plazy("key of 7 letters", "Water"),
    "greenhouse": plazy("key of 7 letters", "Green"),
    **names.FRUITS,
    "meteorite": plazy("key of 7 letters", "Meteor"),
    "sales_office": plazy("key of 7 letters", "Sales"),
    "hab_mod": plazy("key of 7 letters", "Hab"),
    "residential_complex": plazy("key of 7 letters", "Complex"),
    "landing_pad": plazy("key of 7 letters", "Landing"),
    "other": plazy("key of 7 letters", "Other"),
    "demolition": plazy("key of 7 letters", "Demolish"),
    "scaffolding": plazy("key of 7 letters", "Scaffold"),
    "face_down": plazy("key of 7 letters", "Face down"),
    "erase": plazy("key of 7 letters", "Erase"),
    "astroburger": plazy("key of 7 letters", "Set aside"),
    "moon_paradise": "Paradise",
}
# The palette's tiles, by the name of their icon. A greenhouse is picked by its fruit, in one tap.
TILES: dict[str, dict[str, str]] = {
    name: {"tile": kind} if name == kind else {"tile": kind, "fruit": name}
    for kind in (*PROJECTS, "other", "demolition")
    for name in (FRUITS if kind == "greenhouse" else (kind,))
}
BRUSHES = {
    **{name: {"type": "place", **tile} for name, tile in TILES.items()},
    **{mark: {"type": mark} for mark in ("scaffolding", "face_down", "erase")},
}


@dataclass(frozen=True)
class Cell:
    """`look` names the icon and the colour. `place` is the row and column, as players count them."""

    spot: Spot
    place: tuple[int, int]
    site: Site | None
    mark: str

    @property
    def look(self) -> str:
        if self.site:
            return self.site.fruit or self.site.tile
        return "moon_paradise" if self.mark == "paradise" else self.mark

    @property
    def label(self) -> str:
        what = names.tile(self.site) if self.site else names.MARKS.get(self.mark) or _("Empty")
        return labelled(where(self.place), what)


@dataclass(frozen=True)
class Place:
    """The room for a card. `cells` has None where there is no site. An `open` one can take a card.

    A `narrow` one is a single column of two sites.
    """

    slot: Slot
    place: tuple[int, int]
    card: bool
    open: bool
    narrow: bool
    cells: tuple[Cell | None, ...]


def where(place: tuple[int, int]) -> str:
    return _("Row {row}, column {column}", row=place[0], column=place[1])


def drawn_once(*key: Hashable, caller: Callable[[], str]) -> str:
    """Caches a template's `call` block that depends only on `key`. A move leaves most of a grid as it was."""
    kept = _cache_slot(catalogue.get(), *key)
    if not kept:
        kept.append(caller())
    return kept[0]


@lru_cache(maxsize=1024)
def _cache_slot(*key: Hashable) -> list[str]:
    return []


def rows(settlement: Settlement, around: Around) -> list[list[Place]]:
    open_slots = settlement.open_slots() if around == "cards" else set()
    beside = settlement.paradise_spots() if around == "paradise" else set()
    if settlement.paradise:
        beside = {settlement.paradise}
    slots = {*settlement.cards, *open_slots, *map(slot_of, beside)}
    if not slots:
        return []
    left, top = (min(axis) for axis in zip(*(settlement.cards or slots), strict=True))
    tiles = {site.spot: site for site in settlement.sites}

    def cell(spot: Spot) -> Cell:
        place = (spot[1] - 2 * top + 1, spot[0] - 2 * left + 1)
        return Cell(spot, place, tiles.get(spot), _mark(settlement, spot))

    def place(slot: Slot) -> Place:
        card = slot in settlement.cards
        cells = tuple(cell(spot) if card or spot in beside else None for spot in spots_of(slot))
        if settlement.cards:
            cells = _facing(cells, slot, settlement.cards)
        narrow = len(cells) == 2 and any(row == slot[1] for _column, row in settlement.cards)
        return Place(slot, (slot[1] - top + 1, slot[0] - left + 1), card, slot in open_slots, narrow, cells)

    columns, lines = (range(min(axis), max(axis) + 1) for axis in zip(*slots, strict=True))
    return [[place((column, row)) for column in columns] for row in lines]


def _facing(cells: tuple[Cell | None, ...], slot: Slot, cards: tuple[Slot, ...]) -> tuple[Cell | None, ...]:
    """Outside the cards' outline only the half that faces them is drawn, to save a phone's width."""
    columns, lines = zip(*cards, strict=True)
    if slot[0] < min(columns):
        return cells[1::2]
    if slot[0] > max(columns):
        return cells[::2]
    if slot[1] < min(lines):
        return cells[2:]
    return cells[:2] if slot[1] > max(lines) else cells


def _mark(settlement: Settlement, spot: Spot) -> str:
    if spot == settlement.paradise:
        return "paradise"
    if spot in settlement.scaffolding:
        return "scaffolding"
    return "face_down" if slot_of(spot) in settlement.face_down else ""
