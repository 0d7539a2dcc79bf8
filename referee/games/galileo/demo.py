"""Games in progress: a solo game, three players who record all, and four who record little."""

from collections.abc import Callable, Iterator
from typing import Any

from referee.core.game import Demo
from referee.games.galileo.features.deck import AskColumn
from referee.games.galileo.rules.moon import COLUMNS, SCORING
from referee.games.galileo.state import State

Command = dict[str, Any]


def _played(turns: list[list[Command]]) -> Callable[[Callable[[], State]], Iterator[Command]]:
    def commands(now: Callable[[], State]) -> Iterator[Command]:
        for turn in turns:
            for action in turn:
                yield {"player": now().active} | _on_this_table(action, now())
                yield from _answers(now)
            yield {"type": "end_turn", "turn": now().turn}
            yield from _answers(now)

    return commands


def _on_this_table(action: Command, state: State) -> Command:
    if action["type"] == "lecture":
        return action | {"subject": state.subjects[state.active]}
    if action["type"] == "observe_moon":
        return action | {"tile": COLUMNS[min(state.open_tiles)]}
    return action


def _answers(now: Callable[[], State]) -> Iterator[Command]:
    while (state := now()).questions:
        asked = state.questions[0]
        fields: Command = {"choice": "yes", "number": 4}
        if isinstance(asked.question, AskColumn):
            fields = {"tiles": [tile for tile in SCORING if tile not in state.scoring][:3]}
        yield {"type": "answer", "question": asked.id} | fields


def _only_the_sums(now: Callable[[], State]) -> Iterator[Command]:
    def observation(seat: int, tile: str, counts: tuple[int, ...]) -> Iterator[Command]:
        yield {"type": "observe_moon", "player": seat, "tile": tile}
        said = [{"player": each, "count": count} for each, count in enumerate(counts)]
        yield {"type": "answer", "question": now().questions[0].id, "tile_counts": said}

    yield from observation(0, "I", (2, 1, 1, 0))
    yield {"type": "interrogate", "player": 1, "counts": {"cellar": {"space_3": 1, "space_4": 2}}}
    yield {"type": "dividing_tile", "tiles": [tile for tile in SCORING if tile not in now().scoring][:3]}
    yield from observation(2, "V", (2, 3, 4, 1))


_COMET, _UPGRADE, _LECTURE, _MOON = (
    {"type": name} for name in ("comet", "upgrade", "lecture", "observe_moon")
)
_OBJECT = {"type": "major_object", "points": 6, "inquisitor": True}
_STARS = {"type": "constellation", "points": 2}
_PERSUADE = {"type": "persuade", "space": 1}

DEMOS = (
    Demo(
        {
            "players": ["Ada"],
            "luna": True,
            "tiles": "practice",
            "record": "little",
            "astronomers": ["Galileo"],
        },
        _played([[], [], [], [_MOON], [], [], []]),
        seed=91,
    ),
    Demo(
        {"players": ["Ada", "Bo", "Cy"], "luna": True, "astronomers": ["Galileo", "Bruno", "Kepler"]},
        _played(
            [
                [_COMET, _STARS],
                [_OBJECT],
                [_UPGRADE, _LECTURE],
                [_OBJECT, _LECTURE],
                [_COMET, _PERSUADE],
                [_OBJECT, _UPGRADE],
                [_MOON, _PERSUADE],
                [_OBJECT, _LECTURE],
            ]
        ),
        seed=2,
    ),
    Demo(
        {
            "players": ["Ada", "Bo", "Cy", "Di"],
            "luna": True,
            "record": "little",
            "astronomers": ["Galileo", "Kepler", "Copernicus", "Bruno"],
        },
        _only_the_sums,
        seed=5,
    ),
)
