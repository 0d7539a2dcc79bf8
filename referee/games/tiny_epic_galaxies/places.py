"""Where satellites can be. They only ever move from one place to another, so none is made or lost."""

from dataclasses import replace

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import with_item
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT
from referee.games.tiny_epic_galaxies.state import State

WEAPON, GONE, LOOSE = "weapon", "gone", "loose"


def track(seat: int) -> str:
    return f"track_{seat}"


def held(seat: int) -> str:
    return f"player_{seat}"


def planet(slot: int) -> str:
    return f"planet_{slot}"


def census(state: State) -> dict[str, int]:
    """Every place of this game, with the satellites on it."""
    if not state.expansion:
        return {}
    return {
        LOOSE: state.loose,
        **{planet(slot): each.satellites for slot, each in enumerate(state.row)},
        WEAPON: state.on_weapon,
        GONE: state.gone,
        **{track(seat): each.on_track for seat, each in enumerate(state.players)},
        **{held(seat): each.satellites for seat, each in enumerate(state.players)},
    }


def count_at(state: State, place: str) -> int:
    counts = census(state)
    if not counts:
        raise BrokenRule("This game is played without the expansion, so it has no satellites.")
    if place not in counts:
        raise BadInput(f"No satellite can be at “{place}”. The places are {', '.join(counts)}.")
    return counts[place]


def moved(state: State, source: str, to: str, count: int) -> State:
    if count_at(state, source) < count:
        raise BrokenRule("A satellite cannot leave a place where there is none.")
    state = _with_count(state, source, count_at(state, source) - count)
    return _with_count(state, to, count_at(state, to) + count)


def _with_count(state: State, place: str, count: int) -> State:
    match place.split("_"):
        case ["planet", slot]:
            return replace(
                state, row=with_item(state.row, int(slot), replace(state.row[int(slot)], satellites=count))
            )
        case [kind, seat]:
            if kind == "track" and count > SATELLITES_A_MAT:
                raise BrokenRule(f"A dice track holds at most {SATELLITES_A_MAT} satellites.")
            old = state.players[int(seat)]
            new = replace(old, on_track=count) if kind == "track" else replace(old, satellites=count)
            return replace(state, players=with_item(state.players, int(seat), new))
        case ["weapon"]:
            return replace(state, on_weapon=count)
        case ["gone"]:
            return replace(state, gone=count)
    return replace(state, loose=count)
