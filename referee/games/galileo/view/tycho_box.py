"""The guided run through an owner's components, before the first solo game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from referee.core.box import Box, Section
from referee.games.galileo import box as boxed
from referee.games.galileo.rules.faces import ACTION_TILES, FACE_IDS, MOVEMENT_DECK

# In the order of the run. A difficulty has no key yet: its owner names it.
_STOPS: list[tuple[Section[Any], str]] = [
    *((boxed.FACES, key) for key in Box().keys(boxed.FACES) if key not in boxed.FACES.rulebook),
    *((boxed.MOVEMENTS, key) for key in Box().keys(boxed.MOVEMENTS)),
    (boxed.DIFFICULTIES, ""),
    *((boxed.MOON_REWARDS, key) for key in Box().keys(boxed.MOON_REWARDS)),
]


@dataclass(frozen=True)
class Stop:
    section: str
    key: str
    label: str


@dataclass(frozen=True)
class Run:
    """Where the run stands in its section, and where Save and the two kinds of Skip lead. None: it ends."""

    at: int
    of: int
    following: Stop | None
    next_section: Stop | None


def first_stop(box: Box) -> Stop | None:
    """Returns the first entry that the box lacks."""
    return _missing(box, 0)


def run(box: Box, section: str, key: str) -> Run | None:
    places = [(each.name, name) for each, name in _STOPS]
    if (section, key) not in places:
        return None
    own = [at for at, place in enumerate(places) if place[0] == section]
    here = places.index((section, key))
    return Run(here - own[0] + 1, len(own), _missing(box, here + 1), _missing(box, own[-1] + 1))


def _missing(box: Box, start: int) -> Stop | None:
    for section, key in _STOPS[start:]:
        if box.get(section, key) is None if key else _can_name_a_difficulty(box):
            return Stop(section.name, key, section.label(key) or str(section.title))
    return None


def _can_name_a_difficulty(box: Box) -> bool:
    return not box.known(boxed.DIFFICULTIES) and len(box.known(boxed.MOVEMENTS)) >= MOVEMENT_DECK


def welcomes(box: Box, query: Mapping[str, Any]) -> bool:
    """Whether the example comes before the keyboard: for an owner's first face, and when asked for."""
    return bool(query["example"] == "1" if "example" in query else not box.entries.get(boxed.FACES.name))


def lacks_faces(box: Box) -> bool:
    """Whether the box lacks a face of the base game, which every owner has."""
    return any(box.get(boxed.FACES, key) is None for key in FACE_IDS[: 2 * ACTION_TILES])
