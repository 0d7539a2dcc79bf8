"""Setting a seat's numbers to what the table shows. Only what changes is sent and recorded."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core import record, seats
from referee.core.errors import BrokenRule
from referee.core.fields import AnyCase, Between, Distinct, Model, Name, Seat
from referee.core.language import _
from referee.core.play import Correction, Event, Play, at_seat
from referee.core.wording import Line, labelled, listed
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import planets, satellites, weapons
from referee.games.tiny_epic_galaxies.features.pieces import NO_SHIP, check_colonies
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.galaxy import MissionName
from referee.games.tiny_epic_galaxies.rules.missions import MissionPoints
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES, Colonies, Planet
from referee.games.tiny_epic_galaxies.rules.rogue_mats import column
from referee.games.tiny_epic_galaxies.rules.weapons import LONGEST_TRACK, Weapons
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names

# Planets entered by VP alone are counted under these keys.
ByPoints = Literal["vp_0", "vp_1", "vp_2", "vp_3", "vp_4", "vp_5", "vp_6", "vp_7", "vp_8", "vp_9"]
Planets = Annotated[tuple[Planet, ...], Field(max_length=MOST_COLONIES)]
_VERDICT = ("mission_met", "mission_points")
# How a correction says that there is none, since null leaves a number alone.
_NONE = {"ship": NO_SHIP, "mission": "none"}


class Facts(Model):
    """What final scoring may ask. `diplomacy` counts among the planets that were entered by VP alone."""

    energy: empire.Resource | None = None
    culture: empire.Resource | None = None
    diplomacy: Colonies | None = None
    mission_met: bool | Literal["tied"] | None = None


class Numbers(Facts):
    """`ship` is a space on the Super Weapon, or −1. `rogue_points` and `track_ended` are the Rogue's."""

    level: empire.RogueLevel | None = None
    weapons: Weapons | None = None
    ship: Annotated[int, Between(NO_SHIP, LONGEST_TRACK)] | None = None
    rogue_points: empire.RoguePoints | None = None
    track_ended: bool | None = None
    mission: Annotated[Literal[MissionName, "none"], AnyCase] | None = None
    mission_points: MissionPoints | None = None


class Counts(Numbers):
    """`planets` lists all the named ones, and `unnamed` counts the others by VP."""

    planets: Annotated[tuple[Name, ...], Field(max_length=MOST_COLONIES), Distinct] | None = None
    unnamed: dict[ByPoints, Colonies] | None = None
    satellites: empire.Satellites | None = None
    name: Name | None = None


class Correct(Correction):
    """Set a seat's numbers to what the table shows. At final scoring, `confirmed` vouches for all of them."""

    type: Literal["correct"]
    player: Seat
    counts: Counts = Field(default_factory=Counts)
    confirmed: bool = False

    def decide(self, play: Play[State]) -> None:
        was, seat, counts = play.state, self.player, self.counts
        said = counts.model_dump(include=set(Numbers.model_fields), exclude_none=True)
        if was.solo and (counts.mission not in (None, "none") or counts.mission_points is not None):
            raise BrokenRule(_("Nobody has a mission in a solo game."))
        if said.keys() & {"mission", "mission_points", *Facts.model_fields} and not was.scoring:
            raise BrokenRule(_("Missions and resources are entered only at final scoring."))
        if counts.level and was.is_rival(seat):
            said = _from_the_mat(play, counts.level) | said
        seats.rename(play, {seat: counts.name}, "counts.name")
        _correct_planets(play, seat, counts)
        set_numbers(play, seat, said)
        if 0 < play.state.weapons_left < was.weapons_left and not was.scoring:
            play.emit(weapons.WeaponLeftUp(seat=seat))
        if counts.level and was.expansion and not was.is_rival(seat):
            satellites.follow_level(play, seat)
        if not play.state.weapons_left:
            satellites.move(play, "corrected", satellites.WEAPON, satellites.GONE, was.on_weapon)
        if counts.satellites not in (None, play.state.players[seat].satellites):
            satellites.correct(play, {satellites.held(seat): counts.satellites or 0})
        only_renames = counts.model_fields_set == {"name"}
        counted = self.confirmed if was.scoring else was.follows_turns and not only_renames
        if counted and not was.kept_up(seat):
            play.emit(record.Counted(seat=seat))


def _from_the_mat(play: Play[State], level: int) -> dict[str, Any]:
    """Returns what the Rogue's mat shows at that level, with None where the box does not know."""
    if rogue := play.state.rogue:
        printed = rogue.figures.points[column(level)] if rogue.figures else None
        return {"rogue_points": printed, "track_ended": level >= empire.TOP_LEVEL}
    mat = box.rogue_track(play.box, play.state.rogue_mat)
    points = mat.at_the_start if level == 1 else mat.at(level)
    return {"rogue_points": points, "track_ended": None if mat.end is None else level >= mat.end}


def set_numbers(play: Play[State], seat: int, said: dict[str, Any]) -> None:
    player = vars(at_seat(play.state.players, seat))
    now = player | {name: none for name, none in _NONE.items() if player[name] is None}
    changes = {
        name: value
        for name, value in said.items()
        if value is not None and (value != now[name] or not play.state.knows(seat, name))
    }
    if changes.get("mission", now["mission"]) != now["mission"]:
        # A new mission forgets whether the old one was met.
        changes |= {name: said.get(name) for name in _VERDICT}
    if changes:
        was = Numbers.model_validate({name: now[name] for name in changes})
        others = (each.mission for at, each in enumerate(play.state.players) if at != seat)
        twice = "mission" in changes and changes["mission"] in others
        play.emit(Corrected(seat=seat, was=was, to=Numbers(**changes), twice=twice))


class Corrected(record.Corrected):
    """`twice`: another player holds the new mission too."""

    type: Literal["corrected"] = "corrected"
    was: Numbers
    to: Numbers
    twice: bool = False

    def change(self, state: State) -> State:
        forgotten = dict.fromkeys(_VERDICT) if self.to.mission != self.was.mission else {}
        changes = forgotten | record.given(self.to)
        changes |= {name: None for name, none in _NONE.items() if changes.get(name) == none}
        after = state.with_player(self.seat, **changes)
        return weapons.next_weapon(after) if state.weapons_left and not after.weapons_left else after

    def label(self, number: str, state: State) -> object:
        return names.NUMBERS[number]

    def shown(self, number: str, value: Any) -> object:
        if isinstance(value, bool):
            return names.yes_or_no(value)
        if value == _NONE.get(number):
            return "–"
        return {"mission": names.MISSIONS, "mission_met": names.OUTCOMES}.get(number, {}).get(value, value)

    def lines(self, state: Any) -> Iterable[Line]:
        yield from super().lines(state)
        if self.twice and self.to.mission and self.to.mission != "none":
            yield Line(names.held_twice(self.to.mission), rule="missions", kind="warning")


def _correct_planets(play: Play[State], seat: int, counts: Counts) -> None:
    player = play.state.players[seat]
    added: list[Planet] = []
    removed: list[Planet] = []
    if counts.planets is not None:
        # Planets already held keep the card they were played with, whatever the box says now.
        held = {planet.name.casefold(): planet for planet in player.planets if planet.name}
        wanted = {name.casefold(): name for name in counts.planets}
        removed += [planet for key, planet in held.items() if key not in wanted]
        added += [
            planets.unowned(play, name, "counts.planets") for key, name in wanted.items() if key not in held
        ]
    for key, count in (counts.unnamed or {}).items():
        planet = Planet(points=int(key.removeprefix("vp_")))
        added += [planet for _more in range(player.unnamed(planet.points), count)]
        removed += [each for each in player.planets if not each.name and each.points == planet.points][count:]
    check_colonies(len(player.planets) + len(added) - len(removed))
    for at, slot in enumerate(play.state.row):
        # A planet that turns out to be colonized cannot lie in the row, and its satellites went with it.
        if slot.planet and slot.name and slot.name in [each.name for each in added]:
            play.emit(planets.Removed(slot=at, planet=slot.planet, passed_on=0, corrected=True))
            satellites.acquire(play, seat, at, slot.name)
    if added or removed:
        play.emit(PlanetsCorrected(seat=seat, added=tuple(added), removed=tuple(removed)))


class PlanetsCorrected(Event):
    type: Literal["planets_corrected"] = "planets_corrected"
    seat: Seat
    added: Planets
    removed: Planets

    def apply(self, state: State) -> State:
        return planets.exchanged(state, self.seat, self.added, self.removed)

    def lines(self, state: State) -> Iterable[Line]:
        for sign, cards in (("+", self.added), ("−", self.removed)):
            if cards:
                change = f"{sign} {listed(map(names.planet, cards))}"
                yield Line(labelled(names.whose(state, self.seat, "planets"), change), kind="note")
