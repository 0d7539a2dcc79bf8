"""A solo game against Artemis, and a three-player game with the expansion, both well under way."""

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
    for number, (actions, satellite) in enumerate(_TURNS):
        if number:
            yield {"type": "end_turn", "turn": now().turn}
        for action in actions:
            yield action | {"player": now().active}
            if action["type"] == "colonize":
                yield {"type": "deal", "slot": action["slot"], "planet": next(deck)}
            for asked in now().questions:
                yield {"type": "answer", "question": asked.id, "slot": satellite}


def _against_the_rogue(now: Callable[[], State]) -> Iterator[Command]:
    deck = iter(("Tifnod", "Helios", "Maia", "Nagato", *_DECK[:3], "Jorg", "Mared", "Gort", *_DECK[4:]))

    def fill_gaps() -> Iterator[Command]:
        for slot, each in enumerate(now().row):
            if each.planet is None:
                yield {"type": "deal", "slot": slot, "planet": next(deck)}

    yield from fill_gaps()
    for actions in ([_UPGRADE], [], [_colonize(2)], [_UPGRADE]):
        for action in actions:
            yield action | {"player": 0}
        yield from fill_gaps()
        yield {"type": "end_turn", "turn": now().turn}
        while now().questions:
            asked = now().questions[0]
            gap = asked.question.type == "ask_rogue_planet"
            yield from fill_gaps() if gap else [{"type": "answer", "question": asked.id, "culture": 1}]


DEMOS = (
    Demo({"players": ["Ada"], "rogue_plays": True}, _against_the_rogue, seed=108),
    Demo({"players": ["Ada", "Bo", "Cy"], "expansion": True}, _commands),
)
