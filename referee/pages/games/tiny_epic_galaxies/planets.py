"""The sheets about one planet of the row, and the planets that can still be picked."""

from pydantic import TypeAdapter

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.errors import Stale
from referee.games.tiny_epic_galaxies.box import PLANETS
from referee.games.tiny_epic_galaxies.features.planets import AtSlot
from referee.games.tiny_epic_galaxies.state import State
from referee.pages.screens import Context, View

_AT_SLOT = TypeAdapter(AtSlot)


def choices(state: State, box: Box, seat: int | None = None) -> dict[int, list[str]]:
    """Names by VP: those not on the table, or for a seat's counts, those that no other seat has."""
    taken = {each.name for at, player in enumerate(state.players) if at != seat for each in player.planets}
    points = {name: card.points for name, card in box.known(PLANETS).items()}
    if seat is None:
        taken |= {slot.planet.name for slot in state.row if slot.planet}
    else:
        points |= {each.name: each.points for each in state.players[seat].planets}
    values = {*points.values(), *(each.points for player in state.players for each in player.planets)}
    return {
        value: sorted(name for name in points.keys() - taken - {""} if points[name] == value)
        for value in sorted(values)
    }


def planet(view: View[State]) -> Context:
    return {"slot": _slot(view)}


def deal(view: View[State]) -> Context:
    """Goes on from one empty slot to the next, so that a whole row is entered without leaving the sheet."""
    at, row = _slot(view), view.state.row
    if "card" in view.query:
        return {"slot": at, "more": False}
    empty = [slot for slot in (*range(at, len(row)), *range(at)) if row[slot].planet is None]
    if not empty:
        raise Stale("Every planet of the row has been entered.")
    return {"slot": empty[0], "more": len(empty) > 1}


def colonize(view: View[State]) -> Context:
    """While nothing tells the slots apart, there is no need to ask which it was."""
    alike = not any(slot.planet or slot.satellites for slot in view.state.row)
    return {"slot": _slot(view) if alike or "slot" in view.query else None}


def _slot(view: View[State]) -> int:
    at = checked(_AT_SLOT, {"slot": view.query.get("slot", 0), "card": view.query.get("card")})
    at.found(view.state)
    return at.slot
