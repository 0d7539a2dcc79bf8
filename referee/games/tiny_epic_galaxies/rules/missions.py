"""Secret Missions: what each needs to know, and whether it is met."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from referee.core.fields import Between, Model, OptionalText
from referee.games.tiny_epic_galaxies.rules.empire import TOP_LEVEL
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy, MissionName
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings

HOARD = 3
MissionPoints = Annotated[int, Between(0, 9)]


class MissionCard(Model):
    """With a `condition` of the owner's, the table is asked whether it is met."""

    points: MissionPoints
    tied: MissionPoints | None = None
    condition: OptionalText = ""


CONTESTS: tuple[MissionName, ...] = ("charger", "seeker", "conqueror", "hermit", "noble", "trader")
_FEATS: tuple[MissionName, ...] = ("elder", "hoarder", "industrialist", "orbiter", "explorer")
MISSIONS: dict[str, MissionCard] = {
    **{name: MissionCard(points=3, tied=2) for name in CONTESTS},
    "equalizer": MissionCard(points=3),
    **{name: MissionCard(points=2) for name in _FEATS},
}


class Fact(NamedTuple):
    """Something that only the table can tell: a field of this seat's galaxy, or who ended the game."""

    seat: int
    name: Literal["energy", "culture", "diplomacy", "mission_met", "ender"]


class Verdict(Model):
    """`counts` are what was compared, by seat or, for Equalizer, by track. `told`: the table judged it."""

    mission: MissionName | None
    outcome: Literal["met", "tied", "missed"]
    points: MissionPoints
    counts: Annotated[tuple[Annotated[int, Between(0, 99)], ...], Field(max_length=5)] = ()
    told: bool = False


@dataclass(frozen=True)
class Ending:
    """All that final scoring looks at. `recorded_ender` is who was seen to trigger the end."""

    galaxies: Sequence[Galaxy]
    rulings: Rulings
    cards: Mapping[str, MissionCard]
    recorded_ender: int | None = None

    @property
    def at_goal(self) -> list[int]:
        return [seat for seat, galaxy in enumerate(self.galaxies) if galaxy.at_goal]

    @property
    def ender(self) -> int | None:
        if self.recorded_ender is None and len(self.at_goal) == 1:
            return self.at_goal[0]
        return self.recorded_ender


def facts_needed(ending: Ending, seat: int) -> list[Fact]:
    """Returns the facts that this seat's mission rests on, whether they are known already or not."""
    mission, seats = ending.galaxies[seat].mission, range(len(ending.galaxies))
    if ending.galaxies[seat].mission_points is not None:
        return []
    if _table_judges(ending, seat):
        return [Fact(seat, "mission_met")]
    match mission:
        case "charger":
            return [Fact(each, "energy") for each in seats]
        case "seeker":
            return [Fact(each, "culture") for each in seats]
        case "noble" | "trader":
            return [Fact(each, "diplomacy") for each in seats if ending.galaxies[each].on(None)]
        case "equalizer" if ending.galaxies[seat].on(None):
            return [Fact(seat, "diplomacy")]
        case "hoarder":
            return [Fact(seat, "energy"), Fact(seat, "culture")]
        case "elder" if seat in ending.at_goal or ending.ender is not None:
            return [Fact(seat, "ender")]
    return []


def judge(ending: Ending, seat: int) -> Verdict | None:
    galaxy = ending.galaxies[seat]
    if galaxy.mission_points is not None:
        return _as_told(ending, galaxy.mission, galaxy.mission_points)
    if (mission := galaxy.mission) is None:
        return None
    card, told = ending.cards[mission], _table_judges(ending, seat)
    counts: tuple[int, ...] = ()
    tied = False
    if told:
        met, tied = bool(galaxy.mission_met), galaxy.mission_met == "tied"
    elif mission in CONTESTS:
        counts = tuple(_count(mission, each, ending.rulings) for each in ending.galaxies)
        met = counts[seat] == (min(counts) if mission == "hermit" else max(counts))
        tied = met and counts.count(counts[seat]) > 1
    elif mission == "equalizer":
        counts = galaxy.by_track
        met = len(set(counts)) == 1
    elif mission == "hoarder":
        met = min(galaxy.energy or 0, galaxy.culture or 0) >= HOARD
    elif mission == "industrialist":
        met = galaxy.level == TOP_LEVEL
    else:
        met = ending.ender == seat
    if not met:
        return Verdict(mission=mission, outcome="missed", points=0, counts=counts, told=told)
    points = card.tied if tied and card.tied is not None else card.points
    return Verdict(
        mission=mission, outcome="tied" if tied else "met", points=points, counts=counts, told=told
    )


def _as_told(ending: Ending, mission: MissionName | None, points: int) -> Verdict:
    if not points:
        return Verdict(mission=mission, outcome="missed", points=0, told=True)
    tied = mission is not None and points == ending.cards[mission].tied
    return Verdict(mission=mission, outcome="tied" if tied else "met", points=points, told=True)


def _table_judges(ending: Ending, seat: int) -> bool:
    galaxy = ending.galaxies[seat]
    if galaxy.mission is None:
        return False
    if galaxy.mission in ("elder", "equalizer") and galaxy.mission_met is not None:
        return True
    return galaxy.mission in ("orbiter", "explorer") or bool(ending.cards[galaxy.mission].condition)


def _count(mission: MissionName, galaxy: Galaxy, rulings: Rulings) -> int:
    """Returns what a contest compares."""
    diplomacy, economy = galaxy.by_track
    counts = {"charger": galaxy.energy, "seeker": galaxy.culture, "noble": diplomacy, "trader": economy}
    return counts.get(mission, galaxy.planet_count(rulings)) or 0


def held_twice(galaxies: Sequence[Galaxy]) -> list[MissionName]:
    """Returns the missions that several players claim. There is only one card of each."""
    held = [galaxy.mission for galaxy in galaxies if galaxy.mission]
    return [mission for mission in dict.fromkeys(held) if held.count(mission) > 1]
