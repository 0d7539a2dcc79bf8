"""A three-player game with the expansion, a few turns from its end."""

from collections.abc import Callable, Iterator
from typing import Any

from referee.core.game import Demo
from referee.games.tiny_epic_galaxies.state import State

Command = dict[str, Any]

_ROW = ("Gort", "Helios", "Maia", "Jorg", "Tifnod")
_DECK = ("Nibiru", "Zalax", "Walsfeo", "Nagato", "Gyore", "Leandra")
_UPGRADE: Command = {"type": "upgrade"}


def _colonize(slot: int) -> Command:
    return {"type": "colonize", "slot": slot}


def _ship(move: str) -> Command:
    return {"type": "move_ship", "move": move}


# Each turn's actions, and the slot that takes a satellite if one is launched.
_TURNS: tuple[tuple[list[Command], int], ...] = (
    ([_UPGRADE], 2),
    ([_UPGRADE, _colonize(1)], 0),
    ([_UPGRADE], 2),
    ([_colonize(2), _UPGRADE], 0),
    ([_UPGRADE, _colonize(3)], 0),
    ([_colonize(0), _ship("land")], 0),
    ([{"type": "exploit"}, _UPGRADE], 1),
    ([_colonize(3), _UPGRADE], 4),
    ([{"type": "destroy"}, _UPGRADE], 0),
    ([_colonize(2), _ship("land"), _ship("economy")], 0),
)


def _commands(now: Callable[[], State]) -> Iterator[Command]:
    deck = iter(_DECK)
    for slot, planet in enumerate(_ROW):
        yield {"type": "deal", "slot": slot, "planet": planet}
    for actions, satellite in _TURNS:
        for action in actions:
            yield action | {"player": now().active}
            if action["type"] == "colonize":
                yield {"type": "deal", "slot": action["slot"], "planet": next(deck)}
            for asked in now().questions:
                yield {"type": "answer", "question": asked.id, "slot": satellite}
        yield {"type": "end_turn", "turn": now().turn}


DEMOS = (Demo({"players": ["Ada", "Bo", "Cy"], "expansion": True}, _commands),)
