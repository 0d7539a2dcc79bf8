"""The game's things, in words."""

from collections.abc import Mapping, Sequence

from referee.core.language import Words, _, lazy, ngettext, plazy
from referee.core.wording import joined, labelled, listed
from referee.games.tiny_epic_galaxies.rules.empire import Empire
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.rogue import Outcome
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS, ColonyAction, Figures
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard
from referee.games.tiny_epic_galaxies.state import ROGUE_NAME, State

ROGUE, EXPANSION, WEAPON = lazy("Rogue Galaxy"), lazy("Satellites & Super Weapons"), lazy("Super Weapon")
NO_SOLO_RULE = lazy("No solo rule for the expansion is known. If your box has one, follow it.")
TRACK_ENDED = lazy("The Rogue has reached the end of its empire track, which wins whatever the VP.")
TRACKS = {"diplomacy": lazy("Diplomacy"), "economy": lazy("Economy")}
RESOURCES = {"energy": lazy("Energy"), "culture": lazy("Culture")}
DICE = {"either": lazy("Diplomacy or Economy"), **TRACKS}
FACES = {"move": lazy("Move a Ship"), **RESOURCES, **TRACKS, "colony": lazy("Colony")}
RECORD = {"little": lazy("No turns are recorded"), "all": lazy("Every turn is recorded")}
HARDER = lazy("Harder: unusable dice are rolled again")
MAT_NAMES: Mapping[str, str] = {mat: mat.capitalize() for mat in MATS}
MAT_GRADES = dict(
    zip(MATS, (lazy("Beginner"), lazy("Easy"), lazy("Medium"), lazy("Hard"), lazy("Epic")), strict=True)
)
CONDITIONS = {
    "charger": lazy("Most energy"),
    "seeker": lazy("Most culture"),
    "conqueror": lazy("Most planets"),
    "hermit": lazy("Fewest planets"),
    "noble": lazy("Most Diplomacy planets"),
    "trader": lazy("Most Economy planets"),
    "equalizer": lazy("As many Economy as Diplomacy planets"),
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
    "name": plazy("of a player", "Name"),
    "level": lazy("Empire level"),
    "planets": lazy("Planets"),
    "weapons": lazy("Super Weapons destroyed"),
    "ship": lazy("Ship on the Super Weapon"),
    "rogue_points": lazy("VP on its mat"),
    "track_ended": lazy("At the end of its track"),
    "mission": lazy("Secret Mission"),
    "mission_met": lazy("Mission met"),
    "diplomacy": lazy("Diplomacy planets, of those entered by VP"),
}


def of(galaxy: Galaxy) -> str:
    return str(ROGUE) if galaxy.rogue_points is not None and galaxy.name == ROGUE_NAME else galaxy.name


def seat(state: State, at: int) -> str:
    """A checklist's old moves may name a seat that it no longer has."""
    return of(state.players[at]) if at < len(state.players) else _("Player {number}", number=at + 1)


def whose(state: State, at: int, number: str) -> str:
    return _("Who reached 21 VP first?") if number == "ender" else f"{seat(state, at)} · {NUMBERS[number]}"


def yes_or_no(value: bool) -> str:
    return _("Yes") if value else _("No")


def vp(points: int) -> str:
    return _("{points} VP", points=points)


def level(number: int) -> str:
    return _("Level {level}", level=number)


def satellites(n: int) -> str:
    return ngettext("{n} satellite", "{n} satellites", n)


def satellites_leave(n: int) -> str:
    return ngettext("Discard its satellite", "Discard its {n} satellites", n)


def planet(card: Planet) -> str:
    return card.name or _("Planet ({points} VP)", points=card.points)


def in_row(slot: int, card: Planet | None = None) -> str:
    return card.name if card and card.name else _("Planet {number}", number=slot + 1)


def ships(n: int) -> str:
    return ngettext("{n} ship", "{n} ships", n)


def fleet(level: Empire) -> str:
    return joined([ngettext("{n} die", "{n} dice", level.dice), ships(level.ships)])


def empire(level: Empire) -> str:
    return joined([vp(level.points), fleet(level)])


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


def held_twice(mission: str) -> str:
    return _("Two players hold {mission}, but there is only one such card.", mission=MISSIONS[mission])


def effect(what: str, n: int) -> str:
    """One part of a Colony action."""
    return {
        "lose_energy": _("You lose {count} energy", count=n),
        "lose_culture": _("You lose {count} culture", count=n),
        "steal_energy": _("It steals {count} energy", count=n),
        "steal_culture": _("It steals {count} culture", count=n),
        "steal_any": ngettext(
            "It steals {n} resource of your choice", "It steals {n} resources of your choice", n
        ),
        "gain_energy": _("It gains {count} energy", count=n),
        "gain_culture": _("It gains {count} culture", count=n),
        "advance": _("All its ships advance {count}", count=n),
        "back": _("One of your ships goes back {count}", count=n),
        "all_back": _("All your ships go back {count}", count=n),
        "fewer_dice": ngettext("You roll {n} die fewer next turn", "You roll {n} dice fewer next turn", n),
    }[what]


def colony_action(action: ColonyAction) -> str:
    return " + ".join(effect(what, count) for what, count in action.items())


def figures(mat: Figures) -> str:
    return _(
        "Its dice by level: {dice}. Its VP: {points}. Energy and culture are full at {most}.",
        dice=joined(mat.dice),
        points=joined(mat.points),
        most=mat.maximum,
    )


def own_deeds(outcome: Outcome, planets: Sequence[str]) -> list[str]:
    """What a die does for the Rogue itself."""
    gains = zip(("gain_energy", "gain_culture"), outcome.gained, strict=True)
    deeds = [effect(what, count) for what, count in gains if count]
    where = listed(name or in_row(slot) for slot, name in zip(outcome.slots, planets, strict=False))
    if outcome.slots and outcome.steps:
        deeds.append(_("It advances {count} at {planets}", count=outcome.steps, planets=where))
    elif outcome.slots:
        deeds.append(_("A ship goes to {planet}", planet=where))
    if deeds or outcome.suffered:
        return deeds
    return [_("No effect") if outcome.usable else _("Unusable")]
