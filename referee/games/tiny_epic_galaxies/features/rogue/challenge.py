"""A finished game against the Rogue, as a deal that a friend can play again."""

from collections.abc import Sequence
from typing import Any

from referee.core.box import Box
from referee.core.game import Deal
from referee.core.play import Event
from referee.games.tiny_epic_galaxies.box import PLANETS, ROGUE_COLONIES, ROGUE_MATS
from referee.games.tiny_epic_galaxies.features import planets
from referee.games.tiny_epic_galaxies.features.rogue import dice, turn
from referee.games.tiny_epic_galaxies.rules.planets import SOLO_ROW, Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.rogue import MOST_ROLLS, Face
from referee.games.tiny_epic_galaxies.state import State


def deal(events: Sequence[Event], state: State, box: Box) -> Deal | None:
    rogue = state.rogue
    if rogue is None or rogue.figures is None or state.pad:
        return None
    row = _starting_row(events)
    setup = {
        "rogue_plays": True,
        "rogue": rogue.mat,
        "harder": rogue.harder,
        "expansion": state.expansion,
        "rulings": state.rulings.model_dump(),
        "row": [_as_option(planet) for planet in row],
        "rogue_rolls": _rolls(events, state.seed),
    }
    entries: dict[str, dict[str, Any]] = {
        ROGUE_MATS.name: {rogue.mat: ROGUE_MATS.plain(rogue.figures)},
        ROGUE_COLONIES.name: {rogue.mat: ROGUE_COLONIES.plain(box.value(ROGUE_COLONIES, rogue.mat))},
    }
    own_planets = {
        planet.name: PLANETS.plain(PlanetCard(**planet.model_dump(exclude={"name"})))
        for planet in row
        if planet and planet.name and box.source(PLANETS, planet.name) != "rulebook"
    }
    return Deal(setup, entries | {PLANETS.name: own_planets} if own_planets else entries)


def _starting_row(events: Sequence[Event]) -> list[Planet | None]:
    """Returns the first card of each slot, as it was last entered before it left the row."""
    row: dict[int | None, Planet] = {}
    replaced: set[int | None] = set()
    for event in events:
        if isinstance(event, planets.Dealt | planets.Colonized) and event.slot not in replaced:
            # A card that was discarded may turn up again, but a setup can hold it only once.
            row = {
                slot: each for slot, each in row.items() if not each.name or each.name != event.planet.name
            }
            row[event.slot] = event.planet
        if isinstance(event, planets.Colonized | planets.Removed | planets.Swapped):
            replaced.add(event.slot)
    return [row.get(slot) for slot in range(SOLO_ROW)]


def _as_option(planet: Planet | None) -> dict[str, Any] | None:
    if planet is None:
        return None
    return {"planet": planet.name} if planet.name else {"points": planet.points}


def _rolls(events: Sequence[Event], seed: int) -> list[list[Face]]:
    """Returns the faces of each of the Rogue's turns, or none if the seed gives them all."""
    turns: list[list[Face]] = []
    for event in events:
        if isinstance(event, turn.DiceTaken):
            turns.append([])
        elif isinstance(event, dice.Rolled) and turns:
            turns[-1].append(event.face)
    seeded = all(
        face == dice.seeded_face(seed, 2 * round, number)
        for round, faces in enumerate(turns, 1)
        for number, face in enumerate(faces)
    )
    return [] if seeded else [faces[:MOST_ROLLS] for faces in turns[:MOST_ROLLS]]
