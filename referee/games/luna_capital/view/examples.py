"""A few tiles for each category of the score pad, to show what is counted. The rules work out the answer."""

from dataclasses import dataclass
from functools import cache

from referee.games.luna_capital.rules.counting import count
from referee.games.luna_capital.rules.final_score import earned_by, own_parts
from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.view.grid import Cell

_TILES = {
    "H": Tile(tile="hydrogen"),
    "O": Tile(tile="oxygen"),
    "W": Tile(tile="water"),
    "p": Tile(tile="greenhouse", fruit="pear"),
    "a": Tile(tile="greenhouse", fruit="apple"),
    "l": Tile(tile="greenhouse", fruit="lemon"),
    "h": Tile(tile="hab_mod", shows="water"),
    "c": Tile(tile="residential_complex", shows="water"),
    "S": Tile(tile="sales_office"),
    "M": Tile(tile="meteorite"),
}
_ROWS = {
    "hydrogen": ("HH.H", ".HW."),
    "oxygen": ("O.OO", "WO.O"),
    "water": ("WW.W", "WWH."),
    "greenhouse": ("pa.p", ".lO."),
    "fruit_sets": ("p.al", ".Op."),
    "hab_mods": ("WhOW", "..W."),
    "complexes": ("WcOW", "..W."),
    "sales_offices": ("S.O.", ".W.S"),
    "meteorites": ("M..M", ".MH."),
}


@dataclass(frozen=True)
class Example:
    """Two rows of four sites, each with whether it is lit."""

    cells: list[tuple[Cell, bool]]
    count: int


@cache
def example(category: str) -> Example:
    letters = {(x, y): letter for y, row in enumerate(_ROWS[category]) for x, letter in enumerate(row)}
    sites = {spot: _TILES[letter].on(spot) for spot, letter in letters.items() if letter in _TILES}
    counts, lit = count([*sites.values()]), earned_by([*sites.values()])[category]
    counted: dict[str, int] = {part.category: part.count for part in own_parts(counts, Values())}
    return Example(
        [(Cell(spot, spot, sites.get(spot), ""), spot in lit) for spot in letters],
        counted.get(category, counts["meteorites"]),
    )
