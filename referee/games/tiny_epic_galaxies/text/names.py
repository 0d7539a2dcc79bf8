"""The game's things, in words."""

from collections.abc import Sequence

from referee.core.wording import counted, listed
from referee.games.tiny_epic_galaxies.rules.empire import Empire
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL, Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import Fact, MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard

EXPANSION = "Satellites & Super Weapons"
NO_SOLO_RULE = "No solo rule for the expansion is known. If your box has one, follow it."
DICE = {"either": "Diplomacy or Economy", "diplomacy": "Diplomacy", "economy": "Economy"}
CONDITIONS = {
    "charger": "most energy",
    "seeker": "most culture",
    "conqueror": "most planets",
    "hermit": "fewest planets",
    "noble": "most Diplomacy planets",
    "trader": "most Economy planets",
    "equalizer": "as its card says",
    "elder": "triggered the end",
    "hoarder": "3 or more of each resource",
    "industrialist": "empire at level 6",
    "orbiter": "every ship at home",
    "explorer": "no ship at home",
}


def seat(players: Sequence[Galaxy], at: int) -> str:
    """A checklist's old moves may name a seat that it no longer has."""
    return players[at].name if at < len(players) else f"Player {at + 1}"


def planet(card: Planet) -> str:
    return card.name or f"a {card.points} VP planet"


def in_row(slot: int, name: str = "") -> str:
    return name or f"planet {slot + 1}"


def fleet(empire: Empire) -> str:
    return f"{empire.dice} dice, {empire.ships} ships"


def weapon(name: str) -> str:
    return name or "the Super Weapon"


def planet_card(card: PlanetCard) -> str:
    advances = counted(card.advances, "advance") if card.advances else ""
    track = " by ".join(filter(None, [advances, DICE.get(card.track or "")]))
    return ", ".join(filter(None, [f"{card.points} VP", track, card.yields and f"yields {card.yields}"]))


def weapon_card(card: WeaponCard) -> str:
    length = counted(card.length, "advance") if card.length else "Track length not entered"
    return f"{length}{f' by {DICE[card.die]}' if card.die else ''}. {card.ability}".strip()


def mission_card(card: MissionCard) -> str:
    tied = "" if card.tied is None else f", or {card.tied} if tied"
    return f"{card.points} VP{tied}{f': {card.condition}' if card.condition else ''}"


def place(key: str, players: Sequence[Galaxy], planet_name: str = "") -> str:
    match key.split("_"):
        case ["track", at]:
            return f"{seat(players, int(at))}’s dice track"
        case ["player", at]:
            return seat(players, int(at))
        case ["planet", at]:
            return in_row(int(at), planet_name)
    return {"weapon": "the Super Weapon", "gone": "out of the game"}.get(key, "not accounted for")


def fact(needed: Fact, players: Sequence[Galaxy]) -> str:
    name = players[needed.seat].name
    return {
        "ender": f"who reached {GOAL} VP first",
        "mission_met": f"whether {name}’s mission is met",
        "diplomacy": f"how many of {name}’s unnamed planets advance by Diplomacy",
    }.get(needed.name, f"{name}’s {needed.name}")


def last_turns(players: Sequence[Galaxy], active: int, still_to_play: Sequence[int]) -> str:
    if not still_to_play:
        return f"{seat(players, active)}’s turn is the last."
    waiting = listed(seat(players, each) for each in still_to_play)
    have = "has" if len(still_to_play) == 1 else "have"
    return f"{seat(players, active)} finishes this turn, and {waiting} still {have} one."
