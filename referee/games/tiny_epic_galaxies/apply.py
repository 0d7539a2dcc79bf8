"""Recording events. No rule is decided here, but what the pieces cannot do is refused."""

from dataclasses import replace
from typing import Any

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import Answered, Taught, apply_shared, at_seat, with_item, without
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies import places
from referee.games.tiny_epic_galaxies.counts import NO_SHIP
from referee.games.tiny_epic_galaxies.pieces import check_pieces, slot_at
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import Planet, row_length
from referee.games.tiny_epic_galaxies.state import ROGUE_NAME, RowSlot, State
from referee.games.tiny_epic_galaxies.steps import Asked, AskRogue


def apply(state: State, event: e.Event) -> State:
    if isinstance(event, e.Began):
        return _began(state, event)
    if not state.players:
        raise BadInput("The game has not been set up.")
    for name in ("seat", "next", "first", "active"):
        at_seat(state.players, getattr(event, name, 0), name)
    asks_rogue = isinstance(event, Asked) and any(isinstance(step, AskRogue) for step in event.steps)
    if (asks_rogue or isinstance(event, e.RogueUpgraded)) and not state.solo:
        raise BrokenRule("Only a solo game has a Rogue Galaxy.")
    if isinstance(event, Asked | Answered | Taught):
        return apply_shared(state, event, len(state.players))
    if isinstance(event, e.SatellitesMoved):
        return places.moved(state, event.source, event.to, event.count)
    if isinstance(event, e.TurnEvent):
        return _turn(state, event)
    if isinstance(event, e.PlanetEvent):
        return check_pieces(_planets(state, event))
    if isinstance(event, e.WeaponEvent):
        return check_pieces(_weapon(state, event))
    return check_pieces(_galaxy(state, event))


def _began(state: State, event: e.Began) -> State:
    solo, satellites = len(event.players) == 1, SATELLITES_A_MAT if event.expansion else 0
    people = tuple(Galaxy(name, on_track=satellites) for name in event.players)
    return State(
        seed=state.seed,
        asked=state.asked,
        players=(*people, Galaxy(ROGUE_NAME, rogue_points=event.rogue_points)) if solo else people,
        expansion=event.expansion,
        rulings=event.rulings,
        pad=event.pad,
        rogue_mat=event.rogue_mat if solo else "",
        row=(RowSlot(),) * row_length(len(people)),
        # No rule gives the Rogue satellites. A set stands aside, for an owner whose rule does.
        gone=satellites if solo else 0,
    )


def _turn(state: State, event: e.TurnEvent) -> State:
    match event:
        case e.TurnEnded():
            return replace(state, turn=state.turn + 1, active=event.next, played_out=event.last)
        case e.TurnCorrected():
            return replace(state, first=event.first, active=event.active, played_out=False)
        case e.EndTriggered():
            for seat in event.still_to_play:
                at_seat(state.players, seat, "still_to_play")
            return replace(state, ender=event.seat)
        case e.Finished():
            if len(event.scores) != len(state.players):
                raise BadInput("A final score needs one entry for each seat.")
            return replace(state, final=event.scores, missions=event.missions)
        case e.Plain(type="missions_reread"):
            return replace(state, missions={})
        case e.Plain(type="end_lifted"):
            return replace(state, ender=None)
    # Further play would make these stale.
    players = tuple(replace(each, energy=None, culture=None, mission_met=None) for each in state.players)
    return replace(state, players=players, final=(), missions={}, played_out=False)


def _planets(state: State, event: e.PlanetEvent) -> State:
    match event:
        case e.Dealt():
            slot = replace(slot_at(state, event.slot), planet=event.planet)
            return replace(state, row=with_item(state.row, event.slot, slot))
        case e.Removed():
            return _replaced(state, event.slot, None)
        case e.Colonized():
            return _exchanged(_replaced(state, event.slot, None), event.seat, (event.planet,), ())
        case e.Swapped():
            return _exchanged(
                _replaced(state, event.slot, event.gave), event.seat, (event.took,), (event.gave,)
            )
    return _exchanged(state, event.seat, event.added, event.removed)


def _replaced(state: State, slot: int, planet: Planet | None) -> State:
    old = slot_at(state, slot)
    return replace(state, row=with_item(state.row, slot, replace(old, planet=planet, card=old.card + 1)))


def _exchanged(state: State, seat: int, added: tuple[Planet, ...], removed: tuple[Planet, ...]) -> State:
    planets = state.players[seat].planets
    for planet in removed:
        if planet not in planets:
            raise BrokenRule("A player cannot give up a planet that they do not have.")
        planets = without(planets, planet)
    if any(planet.track is None for planet in (*added, *removed)):
        state = _changed(state, seat, diplomacy=None)
    return _changed(state, seat, planets=(*planets, *added))


def _weapon(state: State, event: e.WeaponEvent) -> State:
    if not state.weapons_left:
        raise BrokenRule("There is no Super Weapon on the table.")
    match event:
        case e.WeaponNamed():
            return replace(state, weapon=event.name)
        case e.ShipMoved():
            return _changed(state, event.seat, ship=event.space)
        case e.Destroyed():
            for seat in event.sent_home:
                at_seat(state.players, seat, "sent_home")
            return _next_weapon(_changed(state, event.seat, weapons=state.players[event.seat].weapons + 1))
    return state


def _next_weapon(state: State) -> State:
    return replace(state, weapon="", players=tuple(replace(each, ship=None) for each in state.players))


def _galaxy(state: State, event: e.GalaxyEvent) -> State:
    match event:
        case e.Upgraded():
            return _changed(state, event.seat, level=event.level)
        case e.RogueUpgraded():
            return _changed(
                state, ROGUE, level=event.level, rogue_points=event.points, track_ended=event.track_ended
            )
    changes = event.to.model_dump(exclude_none=True)
    if event.to.mission:
        changes = {"mission_met": None} | changes
    if event.to.mission == "none":
        changes["mission"] = None
    if event.to.ship == NO_SHIP:
        changes["ship"] = None
    after = _changed(state, event.seat, **changes)
    return _next_weapon(after) if state.weapons_left and not after.weapons_left else after


def _changed(state: State, seat: int, **changes: Any) -> State:
    return replace(state, players=with_item(state.players, seat, replace(state.players[seat], **changes)))
