"""A practice set of our own design, to try the app with. Apart from 6A, these are not the printed tiles."""

from functools import cache
from typing import Any

from referee.games.galileo.rules.faces import FACE_6A, FaceRows, Movement


def _row(condition: dict[str, int] | None = None, bonus: object = None, **effects: int) -> dict[str, Any]:
    return {"if": condition or {}, "do": [{name: n} for name, n in effects.items()], "bonus": bonus}


def _farewell_for(points: int) -> dict[str, Any]:
    return {"if": {"persuaded": 3}, "do": [{"farewell": 1}, {"points": points}]}


_TWO_DICE, _THREE_DICE = {"dice": 2}, {"dice": 3}
_TWO_FREE = {"dice": 2, "open_constellations": 2}

_ROWS = {
    "1A": [_row(_TWO_DICE, major_object=1, book=1), _row(die=2, spot_comet=1, points=2)],
    "1B": [_row(_TWO_DICE, major_object=1, book=1, points=4), _row(die=2, lecture=1, persuade=2)],
    "2A": [_row(_TWO_FREE, constellation=1, move_comet=1, lecture=1), _row(die=2, inquisitor=1, persuade=2)],
    "2B": [_row(_TWO_FREE, constellation=2, book=1), _row(die=2, spot_comet=1, points=4)],
    "3A": [
        _row(_THREE_DICE, major_object=1, lecture=1, inquisitor=1),
        _row({"comet": 1}, spot_comet=2, die=1),
        _row(die=2, book=1, points=3),
    ],
    "3B": [
        _row(_THREE_DICE, major_object=1, lecture=2),
        _row({"comet": 1}, spot_comet=2, die=2),
        _row(die=2, move_comet=2, points=5),
    ],
    "4A": [
        _row({"unpersuaded": 2}, persuade=4, die=1),
        _row(_TWO_DICE, major_object=1, move_comet=1),
        _row(die=2, inquisitor=1, persuade=3),
    ],
    "4B": [
        _row({"persuaded": 3}, farewell=1, points=8, die=1),
        _row(_TWO_DICE, major_object=1, persuade=2),
        _row(die=2, inquisitor=1, persuade=4),
    ],
    "5A": [
        _row(_THREE_DICE, major_object=1, points=3),
        _row(None, _farewell_for(6), die=1, persuade=3, card=1),
    ],
    "5B": [
        _row(_TWO_DICE, major_object=1, lecture=1),
        _row(None, _farewell_for(10), die=2, lecture=1, persuade=3),
    ],
    "6A": FACE_6A["rows"],
    "6B": [
        _row({"dice": 2, "moon": 1}, observe_moon=1, lecture=1, points=6),
        _row({"unpersuaded": 2}, persuade=4, points=4),
        _row(die=2, book=1, points=4),
    ],
}

# Six tiles for the base game, then Luna's five.
_MOVEMENT: tuple[dict[str, Any], ...] = (
    {"kind": "move", "steps": 1},
    {"kind": "move", "steps": 2},
    {"kind": "move", "steps": 3},
    {"kind": "stop", "steps": 2},
    {"kind": "stop", "steps": 4},
    {"kind": "upgrade"},
    {"kind": "move", "steps": 1, "bonus": [{"points": 2}]},
    {"kind": "move", "steps": 2, "bonus": [{"persuade": 1}]},
    {"kind": "move", "steps": 4},
    {"kind": "stop", "steps": 3, "bonus": [{"spot_comet": 1}]},
    {"kind": "move", "steps": 5, "bonus": [{"lecture": 1}]},
)


@cache
def practice_faces() -> dict[str, FaceRows]:
    return {name: FaceRows.model_validate({"rows": rows}) for name, rows in _ROWS.items()}


@cache
def practice_deck(luna: bool) -> tuple[Movement, ...]:
    return tuple(Movement.model_validate(tile) for tile in (_MOVEMENT[5:] if luna else _MOVEMENT[:6]))
