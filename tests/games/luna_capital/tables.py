"""Games and Settlements for tests. A Settlement is drawn as rows of letters, one a site."""

import pytest

from referee.core.errors import Refusal
from referee.games.luna_capital import GAME
from referee.games.luna_capital.rules.tiles import Site
from tests.support.rules import Played

NAMES = ("Ada", "Bo", "Cy", "Dee")
TILES = {
    "H": {"tile": "hydrogen"},
    "O": {"tile": "oxygen"},
    "W": {"tile": "water"},
    "p": {"tile": "greenhouse", "fruit": "pear"},
    "a": {"tile": "greenhouse", "fruit": "apple"},
    "l": {"tile": "greenhouse", "fruit": "lemon"},
    "M": {"tile": "meteorite"},
    "S": {"tile": "sales_office"},
    "h": {"tile": "hab_mod", "shows": "water"},
    "c": {"tile": "residential_complex", "shows": "water"},
    "L": {"tile": "landing_pad"},
    "x": {"tile": "sponsor"},
}


def drawn(*rows):
    return [
        {"x": x, "y": y, **TILES[letter]}
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter != "."
    ]


def sites(*rows):
    return [Site(**site) for site in drawn(*rows)]


def table(players=2, **options):
    return Played(GAME, NAMES[:players], **options)


def lay(played, *cards, player=0):
    for column, row in cards:
        played.do("lay_card", player=player, column=column, row=row)
    return played


def paint(played, *rows, player=0):
    for site in drawn(*rows):
        played.do("place", player=player, **site)
    return played


def end_turns(played, turns=1):
    for _ in range(turns):
        played.do("end_turn", turn=played.state.turn)
    return played


def refused(played, reason, type, **fields):
    with pytest.raises(Refusal, match=reason) as refusal:
        played.do(type, **fields)
    return refusal.value
