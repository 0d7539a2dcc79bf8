"""The names of the game's pieces, and short descriptions of them."""

from collections.abc import Mapping, Sequence
from functools import reduce

from referee.core.language import Words, _, lazy, ngettext
from referee.core.state import GameState
from referee.core.wording import joined, labelled, listed
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.rogue import Outcome
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS, ColonyAction, Figures
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard

ROGUE, EXPANSION, WEAPON = lazy("Rogue Galaxy"), lazy("Satellites & Super Weapons"), lazy("Super Weapon")
NO_SOLO_RULE = lazy("No solo rule for the expansion is known. If your box has one, follow it.")
TRACK_ENDED = lazy("The Rogue has reached the end of its empire track, which wins whatever the VP.")
TRACKS = {"diplomacy": lazy("Diplomacy"), "economy": lazy("Economy")}
RESOURCES = {"energy": lazy("Energy"), "culture": lazy("Culture")}
DICE = {"either": lazy("Diplomacy or Economy"), **TRACKS}
FACES = {"move": lazy("Move a Ship"), **RESOURCES, **TRACKS, "colony": lazy("Colony")}
HARDER = lazy("Harder: it rolls each unusable die again")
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
OUTCOMES: Mapping[str, Words] = {"met": lazy("Met"), "tied": lazy("Tied"), "missed": lazy("Missed")}
NUMBERS = {
    **RESOURCES,
    "level": lazy("Empire level"),
    "planets": lazy("Planets"),
    "weapons": lazy("Super Weapons destroyed"),
    "ship": lazy("Ship on the Super Weapon"),
    "rogue_points": lazy("VP on its mat"),
    "track_ended": lazy("At the end of its track"),
    "mission": lazy("Secret Mission"),
    "mission_met": lazy("Mission met"),
    "mission_points": lazy("VP for the Secret Mission"),
    "diplomacy": lazy("Diplomacy planets"),
}
# What the player pays or gains, where a planet's action touches the Rogue.
OWN_PARTS = {
    "Jorg": lazy("Pay 2 culture"),
    "Brumbaugh": lazy("Pay 2 energy"),
    "Terra-Bettia": lazy("Move one of your ships forward 2 spaces"),
    "La-Torres": lazy("Gain 1 energy"),
    "CLJ-0517": lazy("Gain 1 culture"),
    "Gleam-Zanier": lazy("Gain 2 energy"),
    "JAC-110912": lazy("Gain 2 culture"),
    "Sargus-36": lazy("Pay 1 energy, and use one of the Rogue’s colonies"),
    "Walsfeo": lazy("Pay 1 culture, and use one of the Rogue’s colonies"),
}


def whose(state: GameState, seat: int, number: str) -> str:
    return _("Who reached 21 VP first?") if number == "ender" else f"{state.name(seat)} · {NUMBERS[number]}"


def yes_or_no(value: bool) -> str:
    return _("Yes") if value else _("No")


def vp(points: int) -> str:
    return _("{points} VP", points=points)


def level(number: int) -> str:
    return _("Level {level}", level=number)


def satellites(n: int) -> str:
    return ngettext("{n} satellite", "{n} satellites", n)


def satellites_on_it(n: int) -> str:
    return ngettext("{n} satellite is on it", "{n} satellites are on it", n)


def satellites_leave(n: int) -> str:
    return ngettext("Put its satellite back in the box", "Put its {n} satellites back in the box", n)


def planet(card: Planet) -> str:
    return card.name or _("Planet ({points} VP)", points=card.points)


def in_row(slot: int, card: Planet | None = None) -> str:
    return card.name if card and card.name else _("Planet {number}", number=slot + 1)


def dice(n: int) -> str:
    return ngettext("{n} die", "{n} dice", n)


def times(n: int, text: object) -> str:
    return f"{n} × {text}" if n > 1 else str(text)


def advances(n: int | None) -> str:
    return ngettext("{n} advance", "{n} advances", n) if n else ""


def planet_card(card: PlanetCard) -> str:
    track, resource = TRACKS.get(card.track or ""), RESOURCES.get(card.yields or "")
    return joined(filter(None, (vp(card.points), advances(card.advances), track, resource)))


def weapon_card(card: WeaponCard) -> str:
    parts = advances(card.length), DICE.get(card.die or ""), card.ability
    return joined(filter(None, parts)) or _("Nothing entered yet")


def mission_card(card: MissionCard) -> str:
    tied = _("{points} VP, or {tied} if tied", points=card.points, tied=card.tied)
    return labelled(vp(card.points) if card.tied is None else tied, card.condition)


def place(state: GameState, key: str, planet_name: str = "") -> str:
    match key.split("_"):
        case ["track", at]:
            return _("Dice track of {name}", name=state.name(int(at)))
        case ["player", at]:
            return _("Acquired by {name}", name=state.name(int(at)))
        case ["planet", at]:
            return planet_name or in_row(int(at))
    return {"weapon": str(WEAPON), "gone": _("Out of the game")}.get(key, _("Not accounted for"))


def last_turns(state: GameState, active: int, still_to_play: Sequence[int]) -> str:
    if not still_to_play:
        return _("{name} has the last turn", name=state.name(active))
    return _("The last turns go to {names}", names=listed(state.name(at) for at in still_to_play))


def held_twice(mission: str) -> str:
    return _("Two players hold {mission}, but there is only one such card.", mission=MISSIONS[mission])


def effect(what: str, n: int) -> str:
    """Returns one part of a Colony action."""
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
        "advance": ngettext("All its ships advance {n} space", "All its ships advance {n} spaces", n),
        "back": ngettext(
            "Move one of your ships back {n} space on its track",
            "Move one of your ships back {n} spaces on its track",
            n,
        ),
        "all_back": ngettext(
            "Move all your ships back {n} space on their tracks",
            "Move all your ships back {n} spaces on their tracks",
            n,
        ),
        "fewer_dice": ngettext("You roll {n} die fewer next turn", "You roll {n} dice fewer next turn", n),
    }[what]


def colony_action(action: ColonyAction) -> str:
    """Returns each of its effects as a sentence, the last without its full stop."""
    sentences = (effect(what, count) for what, count in action.items())
    return reduce(lambda said, more: _("{statement}. {reason}", statement=said, reason=more), sentences)


def figures(mat: Figures) -> str:
    return _(
        "From level 1 to 5, the Rogue rolls {dice} dice and has {points} VP. "
        "Its energy and culture are full at {most}.",
        dice=joined(mat.dice),
        points=joined(mat.points),
        most=mat.maximum,
    )


def own_effects(outcome: Outcome, planets: Sequence[str]) -> list[str]:
    """Returns what a die does for the Rogue itself."""
    gains = zip(("gain_energy", "gain_culture"), outcome.gained, strict=True)
    effects = [effect(what, count) for what, count in gains if count]
    where = listed(name or in_row(slot) for slot, name in zip(outcome.slots, planets, strict=False))
    if outcome.slots and outcome.steps:
        n = outcome.steps
        said = ngettext(
            "It advances {n} space at {planets}", "It advances {n} spaces at {planets}", n, planets=where
        )
        effects.append(said)
    elif outcome.slots:
        effects.append(_("It sends a ship to {planet}", planet=where))
    if effects or outcome.suffered:
        return effects
    return [_("It gains nothing") if outcome.usable else _("It cannot use this die")]
