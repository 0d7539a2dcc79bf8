"""A four-player game in progress, in which every Special Sponsor tile has been used."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

from referee.core.game import Demo
from referee.games.luna_capital.rules.settlement import spots_of
from referee.games.luna_capital.rules.tiles import Spot
from referee.games.luna_capital.state import SPONSORS, State

Command = dict[str, Any]

_TURNS = 22
_SPONSOR_ROUND = 4
_CARDS = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1))
_TILES: tuple[Command, ...] = (
    *[{"tile": "oxygen"}] * 3,
    {"tile": "hab_mod", "shows": "oxygen"},
    *({"tile": "greenhouse", "fruit": fruit} for fruit in ("pear", "apple", "lemon")),
    {"tile": "meteorite"},
    *[{"tile": "water"}] * 3,
    {"tile": "sales_office"},
    *[{"tile": "hydrogen"}] * 2,
    {"tile": "residential_complex", "shows": "water"},
)
_CLAIMS = [
    {"slot": 0, "card": {"name": "Demo: three oxygen", "points": 6}, "claimed_by": [0, 2]},
    {"slot": 1, "card": {"name": "Demo: two meteorites", "points": 5}},
]


def _commands(now: Callable[[], State]) -> Iterator[Command]:
    supplies = [cycle(_TILES[4 * seat :] + _TILES[: 4 * seat]) for seat in range(len(SPONSORS))]
    for turn in range(_TURNS):
        state = now()
        by, tiles = {"player": state.active}, state.round_of_phase
        yield {"type": "take_delivery", "delivery": (turn + 1) % 4 + 1}
        if state.round == _SPONSOR_ROUND:
            power = _power(state)
            yield {"type": "use_sponsor"} | by | power
            tiles -= 2 if "set_aside" in power else 1
        column, row = _CARDS[state.round - 1]
        yield {"type": "lay_card", "column": column, "row": row} | by
        for x, y in _empty_sites(now())[:tiles]:
            yield {"type": "place", "x": x, "y": y} | by | next(supplies[state.active])
        yield {"type": "end_turn", "turn": state.turn}
        for asked in now().questions:
            yield {"type": "answer", "question": asked.id, "concessions": _CLAIMS}


def _empty_sites(state: State) -> list[Spot]:
    settlement = state.players[state.active].settlement
    return [spot for card in settlement.cards for spot in spots_of(card) if not settlement.tile_at(spot)]


def _power(state: State) -> Command:
    empty = _empty_sites(state)
    powers: dict[str | None, Command] = {
        "moon_paradise": {"sites": [(-1, 0)]},
        "luna_taxis": {"sites": [empty[-1], (2, 0), empty[-2]]},
        "astroburger": {"sites": empty[-1:], "set_aside": {"tile": "water"}},
        "space_royal_cruise": {"sites": empty[-1:], "card_from": 2},
    }
    return powers[state.players[state.active].sponsor]


DEMOS = (Demo({"players": ["Ada", "Bo", "Cy", "Dee"], "promo": True}, _commands),)
