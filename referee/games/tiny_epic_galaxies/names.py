"""The game's things, in words."""

from collections.abc import Mapping, Sequence

from referee.core.language import Words, _, lazy, ngettext
from referee.core.wording import joined, listed
from referee.games.tiny_epic_galaxies.rules.empire import Empire
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard
from referee.games.tiny_epic_galaxies.state import ROGUE_NAME, State

ROGUE, EXPANSION, WEAPON = lazy("Rogue Galaxy"), lazy("Satellites & Super Weapons"), lazy("Super Weapon")
NO_SOLO_RULE = lazy("No solo rule for the expansion is known. If your box has one, follow it.")
TRACK_ENDED = lazy("The Rogue has reached the end of its empire track, which wins whatever the VP.")
TRACKS = {"diplomacy": lazy("Diplomacy"), "economy": lazy("Economy")}
RESOURCES = {"energy": lazy("Energy"), "culture": lazy("Culture")}
DICE = {"either": lazy("Diplomacy or Economy"), **TRACKS}
CONDITIONS = {
    "charger": lazy("Most energy"),
    "seeker": lazy("Most culture"),
    "conqueror": lazy("Most planets"),
    "hermit": lazy("Fewest planets"),
    "noble": lazy("Most Diplomacy planets"),
    "trader": lazy("Most Economy planets"),
    "equalizer": lazy("As its card says"),
    "elder": lazy("Triggered the end"),
    "hoarder": lazy("3 or more of each resource"),
    "industrialist": lazy("Empire at level 6"),
    "orbiter": lazy("Every ship at home"),
    "explorer": lazy("No ship at home"),
}
# As printed on the cards, in every language.
MISSIONS: Mapping[str, Words] = {key: key.capitalize() for key in CONDITIONS}
OUTCOMES: Mapping[str, Words] = {"met": lazy("Met"), "tied": lazy("Tied"), "missed": lazy("Not met")}
NUMBERS = {
    **RESOURCES,
    "name": lazy("Name"),
    "level": lazy("Empire level"),
    "planets": lazy("Planets"),
    "weapons": lazy("Super Weapons destroyed"),
    "ship": lazy("Ship on the Super Weapon"),
    "rogue_points": lazy("VP on its mat"),
    "track_ended": lazy("At the end of its track"),
    "mission": lazy("Secret Mission"),
    "mission_met": lazy("Mission met"),
    "diplomacy": lazy("Diplomacy planets among the unnamed"),
}


def labelled(label: object, value: object) -> str:
    return _("{label}: {value}", label=label, value=value) if value else str(label)


def of(galaxy: Galaxy) -> str:
    return str(ROGUE) if galaxy.rogue_points is not None and galaxy.name == ROGUE_NAME else galaxy.name


def seat(state: State, at: int) -> str:
    """A checklist's old moves may name a seat that it no longer has."""
    return of(state.players[at]) if at < len(state.players) else _("Player {number}", number=at + 1)


def whose(state: State, at: int, number: str) -> str:
    return _("Who reached 21 VP first?") if number == "ender" else f"{seat(state, at)} · {NUMBERS[number]}"


def vp(points: int) -> str:
    return _("{points} VP", points=points)


def level(number: int) -> str:
    return _("Level {level}", level=number)


def satellites(n: int) -> str:
    return ngettext("{n} satellite", "{n} satellites", n)


def satellites_leave(n: int) -> str:
    return ngettext("Take its satellite out of the game", "Take its {n} satellites out of the game", n)


def planet(card: Planet) -> str:
    return card.name or _("Planet ({points} VP)", points=card.points)


def in_row(slot: int, card: Planet | None = None) -> str:
    return card.name if card and card.name else _("Planet {number}", number=slot + 1)


def empire(new: Empire) -> str:
    dice, ships = ngettext("{n} die", "{n} dice", new.dice), ngettext("{n} ship", "{n} ships", new.ships)
    return joined([vp(new.points), dice, ships])


def advances(n: int | None) -> str:
    return ngettext("{n} advance", "{n} advances", n) if n else ""


def planet_card(card: PlanetCard) -> str:
    parts = (
        vp(card.points),
        advances(card.advances),
        TRACKS.get(card.track or ""),
        RESOURCES.get(card.yields or ""),
    )
    return joined(filter(None, parts))


def weapon_card(card: WeaponCard) -> str:
    parts = advances(card.length), DICE.get(card.die or ""), card.ability
    return joined(filter(None, parts)) or _("Nothing entered yet")


def mission_card(card: MissionCard) -> str:
    tied = _("{points} VP, or {tied} if tied", points=card.points, tied=card.tied)
    return labelled(vp(card.points) if card.tied is None else tied, card.condition)


def place(state: State, key: str, planet_name: str = "") -> str:
    match key.split("_"):
        case ["track", at]:
            return _("Dice track of {name}", name=seat(state, int(at)))
        case ["player", at]:
            return seat(state, int(at))
        case ["planet", at]:
            return planet_name or in_row(int(at))
    return {"weapon": str(WEAPON), "gone": _("Out of the game")}.get(key, _("Not accounted for"))


def last_turns(state: State, active: int, still_to_play: Sequence[int]) -> str:
    if not still_to_play:
        return _("{name} has the last turn", name=seat(state, active))
    return _("Still to play after this turn: {names}", names=listed(seat(state, at) for at in still_to_play))
