"""Setting a tracked number to what the table shows."""

from typing import Any

from referee.core.errors import BrokenRule
from referee.core.legacy import Play, at_seat
from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.commands import CorrectTable
from referee.games.tiny_epic_galaxies.counts import NO_SHIP, NOBODY, Counts, Facts, Numbers
from referee.games.tiny_epic_galaxies.play import row, satellites, turns
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES, Planet
from referee.games.tiny_epic_galaxies.state import State


def correct(play: Play[State], seat: int, counts: Counts) -> None:
    said = counts.model_dump(include=set(Numbers.model_fields), exclude_none=True)
    if counts.mission not in (None, "none") and play.state.solo:
        raise BrokenRule("Nobody has a mission in a solo game.")
    if said.keys() & {"mission", *Facts.model_fields} and not play.state.scoring:
        raise BrokenRule("Missions and resources are entered only at final scoring.")
    if counts.level and play.state.is_rogue(seat):
        said = _from_the_mat(box.rogue_mat(play.box, play.state.rogue_mat), counts.level) | said
    weapons_left = play.state.weapons_left
    _correct_planets(play, seat, counts)
    set_numbers(play, seat, said)
    if 0 < play.state.weapons_left < weapons_left and not play.state.scoring:
        play.emit(e.WeaponLeftUp(seat=seat))
    if counts.level and play.state.expansion and not play.state.is_rogue(seat):
        satellites.follow_level(play, seat)
    if not play.state.weapons_left:
        satellites.move(play, "corrected", places.WEAPON, places.GONE, play.state.on_weapon)
    if counts.satellites not in (None, play.state.players[seat].satellites):
        satellites.correct(play, {places.held(seat): counts.satellites or 0})


def _from_the_mat(mat: box.RogueMat, level: int) -> dict[str, Any]:
    """None where the box does not know."""
    return {
        "rogue_points": mat.at_the_start if level == 1 else mat.at(level),
        "track_ended": None if mat.end is None else level >= mat.end,
    }


def set_numbers(play: Play[State], seat: int, said: dict[str, Any]) -> None:
    player = at_seat(play.state.players, seat)
    now = vars(player) | {
        "ship": NO_SHIP if player.ship is None else player.ship,
        "mission": player.mission or "none",
    }
    changes = {name: value for name, value in said.items() if value is not None and value != now[name]}
    if "mission" in changes:
        # A new mission forgets whether the old one was met.
        changes["mission_met"] = said.get("mission_met")
    if changes:
        was = Numbers.model_validate({name: now[name] for name in changes})
        play.emit(e.Corrected(seat=seat, was=was, to=Numbers(**changes)))


def correct_table(play: Play[State], command: CorrectTable) -> None:
    state = play.state
    first = state.first if command.first is None else command.first
    if state.solo and first != PLAYER:
        raise BrokenRule("In a solo game the player goes first.")
    # Before anyone has ended a turn, whoever begins is also to play.
    untouched = state.turn == 1 and state.active == state.first
    active = (first if untouched else state.active) if command.active is None else command.active
    if (first, active) != (state.first, state.active):
        play.emit(e.TurnCorrected(first=first, active=active))
    if command.ender == NOBODY:
        play.emit(e.Plain(type="end_lifted"))
    elif command.ender is not None:
        turns.trigger(play, command.ender, "ender", late=state.scoring)


def _correct_planets(play: Play[State], seat: int, counts: Counts) -> None:
    player = play.state.players[seat]
    added: list[Planet] = []
    removed: list[Planet] = []
    if counts.planets is not None:
        # Planets already held keep the card they were played with, whatever the box says now.
        held = {planet.name.casefold(): planet for planet in player.planets if planet.name}
        wanted = {name.casefold(): name for name in counts.planets}
        removed += [planet for key, planet in held.items() if key not in wanted]
        new = [
            box.planet_named(play.box, name, "counts.planets")
            for key, name in wanted.items()
            if key not in held
        ]
        added += [row.check_not_owned(play.state, planet) for planet in new]
    for key, count in (counts.unnamed or {}).items():
        planet = Planet(points=int(key.removeprefix("vp_")))
        gain = count - player.unnamed(planet.points)
        added += [planet] * gain
        removed += [planet] * -gain
    if len(player.planets) + len(added) - len(removed) > MOST_COLONIES:
        raise BrokenRule(f"A player can have at most {MOST_COLONIES} planets.")
    _take_from_row(play, seat, [planet.name for planet in added if planet.name])
    if added or removed:
        play.emit(e.PlanetsCorrected(seat=seat, added=tuple(added), removed=tuple(removed)))


def _take_from_row(play: Play[State], seat: int, names: list[str]) -> None:
    """A planet that turns out to be colonized cannot lie in the row, and its satellites went with it."""
    for at, slot in enumerate(play.state.row):
        if slot.planet and slot.planet.name in names:
            play.emit(e.Removed(slot=at, planet=slot.planet, passed_on=0, corrected=True))
            satellites.move(
                play, "acquired", places.planet(at), places.held(seat), slot.satellites, slot.planet.name
            )
