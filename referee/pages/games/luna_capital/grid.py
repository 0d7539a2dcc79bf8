"""A Settlement laid out for drawing: rows of card-sized places, each with its sites."""

from dataclasses import dataclass
from typing import Literal

from referee.games.luna_capital.rules.settlement import Settlement, Slot, slot_of, spots_of
from referee.games.luna_capital.rules.tiles import FRUITS, PROJECTS, Site, Spot
from referee.games.luna_capital.text import names

# What is offered around the cards: places for one more card, or for Moon Paradise.
Around = Literal["cards", "paradise", "nothing"]

# The palette's tiles, by the name of their icon. A greenhouse is picked by its fruit, in one tap.
BRUSHES: dict[str, dict[str, str]] = {
    name: {"tile": kind} if name == kind else {"tile": kind, "fruit": name}
    for kind in (*PROJECTS, "other", "demolition")
    for name in (FRUITS if kind == "greenhouse" else (kind,))
}


@dataclass(frozen=True)
class Cell:
    """`look` names the icon and the colour; `word` fits under it; `label` is read aloud."""

    spot: Spot
    look: str
    word: str
    label: str


@dataclass(frozen=True)
class Place:
    """`cells` has None where there is no site. An `open` place can take a card.

    A `narrow` one is a single column of two sites.
    """

    slot: Slot
    card: bool
    open: bool
    narrow: bool
    cells: tuple[Cell | None, ...]
    label: str


def rows(settlement: Settlement, around: Around) -> list[list[Place]]:
    open_slots = settlement.open_slots() if around == "cards" else set()
    beside = settlement.paradise_spots() if around == "paradise" else set()
    if settlement.paradise:
        beside = {settlement.paradise}
    slots = {*settlement.cards, *open_slots, *map(slot_of, beside)}
    if not slots:
        return []
    # Players count rows and columns from the top left card.
    corner = [min(axis) for axis in zip(*(settlement.cards or slots), strict=True)]

    def place(slot: Slot) -> Place:
        card = slot in settlement.cards
        cells = tuple(
            _cell(settlement, spot, _where(spot, 2 * corner[0], 2 * corner[1]))
            if card or spot in beside
            else None
            for spot in spots_of(slot)
        )
        if around != "nothing" and settlement.cards:
            cells = _facing(cells, slot, settlement.cards)
        narrow = len(cells) == 2 and any(row == slot[1] for _, row in settlement.cards)
        return Place(slot, card, slot in open_slots, narrow, cells, _where(slot, *corner))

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


def _where(spot: Spot, left: int, top: int) -> str:
    return f"row {spot[1] - top + 1}, column {spot[0] - left + 1}"


def _cell(settlement: Settlement, spot: Spot, where: str) -> Cell:
    if site := settlement.tile_at(spot):
        return Cell(spot, site.fruit or site.tile, _word(site), f"{where}: {names.tile(site)}")
    if spot == settlement.paradise:
        return Cell(spot, "paradise", "Paradise", f"{where}: Moon Paradise, empty")
    if spot in settlement.scaffolding:
        return Cell(spot, "scaffolding", "Scaffold", f"{where}: scaffolding")
    if slot_of(spot) in settlement.face_down:
        return Cell(spot, "face_down", "", f"{where}: card face down")
    return Cell(spot, "", "", f"{where}: empty")


def _word(site: Site) -> str:
    return names.tile(site)
