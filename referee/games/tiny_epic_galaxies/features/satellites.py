"""Satellites only ever move from one place to another, so none is made or lost."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.fields import Name, OptionalName, Seat
from referee.core.language import _, ngettext
from referee.core.play import Correction, Event, Play, Question, Steps, YesNo
from referee.core.wording import Line, joined, labelled
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import Action
from referee.games.tiny_epic_galaxies.features.pieces import check_expansion, slot_at
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT, Satellites, still_on_track
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.planets import Slot
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names

WEAPON, GONE, LOOSE = "weapon", "gone", "loose"
track, held, planet = "track_{}".format, "player_{}".format, "planet_{}".format


def census(state: State) -> dict[str, int]:
    """Returns every place of this game, with the satellites on it."""
    check_expansion(state)
    return {
        LOOSE: state.loose,
        **{planet(slot): each.satellites for slot, each in enumerate(state.row)},
        WEAPON: state.on_weapon,
        GONE: state.gone,
        **{track(seat): each.on_track for seat, each in enumerate(state.players)},
        **{held(seat): each.satellites for seat, each in enumerate(state.players)},
    }


def count_at(state: State, place: str) -> int:
    if place not in (counts := census(state)):
        raise BadInput(
            _("There is no place “{key}”. The places are {known}.", key=place, known=joined(counts))
        )
    return counts[place]


def move(play: Play[State], cause: Any, source: str, to: str, count: int, planet: str = "") -> None:
    if count > 0:
        play.emit(SatellitesMoved(cause=cause, source=source, to=to, count=count, planet=planet))


class SatellitesMoved(Event):
    """`planet` is the name of the planet that they left or reached, if it had one."""

    type: Literal["satellites_moved"] = "satellites_moved"
    cause: Literal["placed", "acquired", "exploited", "destroyed", "lost", "corrected"]
    source: Name
    to: Name
    count: Satellites
    planet: OptionalName = ""

    def apply(self, state: State) -> State:
        return _added(_added(state, self.source, -self.count), self.to, self.count)

    def lines(self, state: State) -> Iterable[Line]:
        """Exploiting and destroying say for themselves what happens to the satellites."""
        n = self.count
        source, to = names.place(state, self.source, self.planet), names.place(state, self.to, self.planet)
        if self.cause == "placed":
            text = _("Put the satellite on {planet}", planet=to)
            why = _("Whoever colonizes that planet acquires the satellite.")
            yield Line(text, why, "satellites", box=("satellites", "levels"), icon="satellite")
        elif self.cause == "acquired" and self.to.startswith("player_"):
            who = state.name(int(self.to.removeprefix("player_")))
            text = ngettext(
                "{name} also takes its satellite", "{name} also takes its {n} satellites", n, name=who
            )
            why = _("Each is 1 VP at the end, and does not count towards the 21.")
            rule = "satellites_stack" if n > 1 else "satellites"
            by_rogue = state.solo and self.to == held(ROGUE)
            yield Line(text, why, "rogue_satellites" if by_rogue else rule, icon="satellite")
        elif self.cause == "lost":
            yield Line(names.satellites_leave(n), rule="planet_removed", icon="satellite")
        elif self.cause == "corrected" and (state.followed or not self.source.startswith("track")):
            yield Line(labelled(names.satellites(n), f"{source} → {to}"), kind="note")


def _added(state: State, place: str, more: int) -> State:
    if (count := count_at(state, place) + more) < 0:
        raise BrokenRule(_("A satellite cannot leave a place where there is none."))
    match place.split("_"):
        case ["planet", slot]:
            return state.with_slot(int(slot), satellites=count)
        case ["player", seat]:
            return state.with_player(int(seat), satellites=count)
        case ["track", seat]:
            if count > SATELLITES_A_MAT:
                raise BrokenRule(_("A dice track holds at most 3 satellites."))
            return state.with_player(int(seat), on_track=count)
    changes: dict[str, Any] = {"on_weapon" if place == WEAPON else place: count}
    return replace(state, **changes)


def reached(state: State, owned: Box, seat: int) -> int:
    """Counts the satellites that this empire has reached, but that are still on its dice track.

    Below 0, the track lacks some.
    """
    player = state.players[seat]
    return player.on_track - still_on_track(player.level, box.satellite_levels(owned))


def unasked(play: Play[State], seat: int) -> int:
    asked = sum(each.question == AskSatellite(seat=seat) for each in play.state.questions)
    return reached(play.state, play.box, seat) - asked


def follow_level(play: Play[State], seat: int) -> None:
    """Fits the dice track to a corrected level. Satellites that leave it are not accounted for."""
    move(play, "corrected", track(seat), LOOSE, unasked(play, seat))
    move(play, "corrected", LOOSE, track(seat), min(-reached(play.state, play.box, seat), play.state.loose))


class AskSatellite(Question):
    """Which planet takes the satellite that an upgrade has reached? `no` leaves that for later."""

    type: Literal["ask_satellite"] = "ask_satellite"
    seat: Seat

    class Answer(YesNo):
        slot: Slot | None = None

    def overtaken(self, play: Play[State]) -> Steps | None:
        """An upgrade that beats the Rogue ends the game at once."""
        return [] if play.state.rogue and play.state.at_goal else None

    def answered(self, play: Play[State], answer: Answer) -> None:
        # A correction may have moved the satellite while the question was open.
        count = min(1, reached(play.state, play.box, self.seat))
        if answer.choice == "no":
            return move(play, "corrected", track(self.seat), LOOSE, count)
        slot = needed(answer.slot, "slot")
        return move(play, "placed", track(self.seat), planet(slot), count, slot_at(play.state, slot).name)


class AcquireSatellite(Action):
    """Gives this player one more satellite, at a table that records little."""

    type: Literal["acquire_satellite"]
    player: Seat

    def decide(self, play: Play[State]) -> None:
        if play.state.follows_turns:
            raise BrokenRule(_("Record the planet as colonized. Its satellites go with it."))
        acquire_unplaced(play, self.player, 1)


def acquire(play: Play[State], seat: int, slot: int, planet_name: str) -> None:
    move(play, "acquired", planet(slot), held(seat), play.state.row[slot].satellites, planet_name)


def acquire_unplaced(play: Play[State], seat: int, count: int) -> None:
    """Gives a player satellites from a planet whose place in the row the app does not know."""
    _free(play, count, ())
    move(play, "acquired", LOOSE, held(seat), count)


class CorrectSatellites(Correction):
    """Satellites by place: `track_SEAT`, `player_SEAT`, `planet_SLOT`, `weapon` and `gone`."""

    type: Literal["correct_satellites"]
    places: Annotated[dict[Name, Satellites], Field(max_length=20)] = Field(default_factory=dict)

    def decide(self, play: Play[State]) -> None:
        correct(play, self.places)


def correct(play: Play[State], counts: dict[str, int]) -> None:
    """Sets the counts of places. What one loses is not accounted for until another gains it."""
    gains = {place: count - count_at(play.state, place) for place, count in counts.items() if place != LOOSE}
    if gains.get(WEAPON, 0) > 0 and not play.state.weapons_left:
        raise BrokenRule(_("No Super Weapon is left."))
    for place, gain in gains.items():
        move(play, "corrected", place, LOOSE, -gain)
    _free(play, sum(gain for gain in gains.values() if gain > 0), counts)
    for place, gain in gains.items():
        move(play, "corrected", LOOSE, place, gain)


def _free(play: Play[State], wanted: int, given: Iterable[str]) -> None:
    """Makes sure that so many satellites are not accounted for, or refuses."""
    if wanted and not play.state.records_live:
        # A count that nobody keeps up, or that no longer matters, must not hold up one that does.
        kept = (LOOSE, *given) if play.state.scoring else (LOOSE, WEAPON, GONE, *given)
        for place, count in census(play.state).items():
            if place not in kept and not place.startswith("player"):
                move(play, "corrected", place, LOOSE, min(count, wanted - play.state.loose))
    if wanted > play.state.loose:
        total = sum(census(play.state).values())
        cause = _(
            "This game has only {total} satellites, with those on dice tracks. Check the levels and counts.",
            total=total,
        )
        raise BrokenRule(cause)
