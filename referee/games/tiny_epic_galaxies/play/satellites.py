"""Moving satellites, in play and by correction."""

from typing import Any

from referee.core.box import Box
from referee.core.errors import BrokenRule
from referee.core.legacy import Play
from referee.core.wording import counted
from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies.events import SatellitesMoved
from referee.games.tiny_epic_galaxies.rules.empire import still_on_track
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskSatellite


def move(play: Play[State], cause: Any, source: str, to: str, count: int, planet: str = "") -> None:
    if count > 0:
        play.emit(SatellitesMoved(cause=cause, source=source, to=to, count=count, planet=planet))


def reached(play: Play[State], seat: int) -> int:
    """Satellites that this empire has reached, but that are still on its dice track."""
    return _surplus(play.state.players[seat], play.box)


def short_tracks(state: State, owned: Box) -> list[Galaxy]:
    """Those whose dice track lacks a satellite, as after a level that was corrected downwards."""
    return [player for player in state.people if state.expansion and _surplus(player, owned) < 0]


def _surplus(player: Galaxy, owned: Box) -> int:
    return player.on_track - still_on_track(player.level, box.satellite_levels(owned))


def unasked(play: Play[State], seat: int) -> int:
    return reached(play, seat) - sum(
        each.question == AskSatellite(seat=seat) for each in play.state.questions
    )


def follow_level(play: Play[State], seat: int) -> None:
    """After a corrected level the app cannot know where the satellites went, so it does not guess."""
    move(play, "corrected", places.track(seat), places.LOOSE, unasked(play, seat))
    move(play, "corrected", places.LOOSE, places.track(seat), min(-reached(play, seat), play.state.loose))


def correct(play: Play[State], counts: dict[str, int]) -> None:
    """What a place loses is not accounted for until another gains it."""
    gains = {place: count - places.count_at(play.state, place) for place, count in counts.items()}
    gains.pop(places.LOOSE, None)
    if gains.get(places.WEAPON, 0) > 0 and not play.state.weapons_left:
        raise BrokenRule("No Super Weapon is left for a satellite to be on.")
    for place, gain in gains.items():
        move(play, "corrected", place, places.LOOSE, -gain)
    wanted = sum(gain for gain in gains.values() if gain > 0)
    if play.state.scoring:
        _gather(play, wanted, keep={*counts, *map(places.held, range(len(play.state.players)))})
    if wanted > play.state.loose:
        total = counted(sum(places.census(play.state).values()), "satellite")
        raise BrokenRule(f"This game has only {total}. Lower the count where that one came from, too.")
    for place, gain in gains.items():
        move(play, "corrected", places.LOOSE, place, gain)


def _gather(play: Play[State], wanted: int, keep: set[str]) -> None:
    """At the end only acquired satellites matter, so a stale count elsewhere must not hold up the score."""
    for place, count in places.census(play.state).items():
        if place != places.LOOSE and place not in keep:
            move(play, "corrected", place, places.LOOSE, min(count, wanted - play.state.loose))
