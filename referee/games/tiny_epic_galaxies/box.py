"""What only an owner's components can tell, and the values that rest on one unofficial source."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.errors import BadInput
from referee.core.fields import Between, Distinct, Model, Text, spelled_as
from referee.core.language import _, lazy
from referee.core.wording import joined, labelled, listed
from referee.games.tiny_epic_galaxies.rules import empire, missions, planets, rogue_mats
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet, PlanetCard
from referee.games.tiny_epic_galaxies.rules.rogue_mats import ColonyActions, Figures
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard, WeaponDie
from referee.games.tiny_epic_galaxies.text import names

_RogueLevel = Literal[
    "level_1", "level_2", "level_3", "level_4", "level_5", "level_6", "level_7", "level_8", "level_9"
]


class RogueTrack(Model):
    """VP by level, as far as they are known. `end` is the step of the track on which the Rogue wins."""

    points: dict[_RogueLevel, empire.RoguePoints] = Field(default_factory=dict)
    end: Annotated[int, Between(2, empire.MOST_ROGUE_LEVELS)] | None = None

    def at(self, level: int) -> int | None:
        return next((points for key, points in self.points.items() if key == f"level_{level}"), None)

    @property
    def at_the_start(self) -> int:
        return self.at(1) or 0

    def with_points(self, level: int, points: int) -> "RogueTrack":
        """Returns the track with that level's VP, in place of an earlier answer that it ends there."""
        end = None if self.end == level else self.end
        return RogueTrack.model_validate({"points": {**self.points, f"level_{level}": points}, "end": end})


def _mat_in_words(mat: RogueTrack) -> str:
    parts = [labelled(names.level(int(key[-1])), names.vp(vp)) for key, vp in sorted(mat.points.items())]
    wins = [labelled(names.level(mat.end), _("The Rogue wins"))] if mat.end else []
    return joined([*parts, *wins]) or _("Nothing entered yet")


WEAPONS: Section[WeaponCard] = Section(
    "weapons",
    lazy("Super Weapons"),
    lazy("The app does not know what the six cards say. You can play without entering them."),
    TypeAdapter(WeaponCard),
    names.weapon_card,
    blank={},
)
WEAPON_DICE: Section[WeaponDie] = Section(
    "weapon_dice",
    lazy("Advancing on a Super Weapon"),
    lazy("Which dice advance a ship along a destruction track?"),
    TypeAdapter(WeaponDie),
    lambda die: str(names.DICE[die]),
    keys={"advance": lazy("A ship advances by")},
    unconfirmed={"advance": "either"},
)
SATELLITES: Section[tuple[int, ...]] = Section(
    "satellites",
    lazy("Satellites on the mat"),
    lazy("At which three empire levels does the dice track have a circled space?"),
    TypeAdapter(
        Annotated[
            tuple[Annotated[int, Between(2, empire.TOP_LEVEL)], ...],
            Field(min_length=empire.SATELLITES_A_MAT, max_length=empire.SATELLITES_A_MAT),
            Distinct,
        ]
    ),
    lambda levels: _("Levels {levels}", levels=listed(sorted(levels))),
    keys={"levels": lazy("Levels with a satellite")},
    unconfirmed={"levels": empire.SATELLITE_LEVELS},
)
ROGUES: Section[RogueTrack] = Section(
    "rogues",
    lazy("Rogue mats that you run yourself"),
    lazy("The app asks for each level’s VP when the Rogue reaches it."),
    TypeAdapter(RogueTrack),
    _mat_in_words,
    blank={},
)
ROGUE_MATS: Section[Figures] = Section(
    "rogue_mats",
    lazy("Rogue mats"),
    lazy("Copy the mat’s dice and VP at levels 1 to 5, and how much energy or culture it holds."),
    TypeAdapter(Figures),
    names.figures,
    keys=names.MAT_NAMES,
    unconfirmed={"artemis": rogue_mats.ARTEMIS},
)
ROGUE_COLONIES: Section[ColonyActions] = Section(
    "rogue_colonies",
    lazy("The Rogue’s Colony actions"),
    lazy("What does the Rogue’s Colony die do at levels 1 to 5?"),
    TypeAdapter(ColonyActions),
    lambda actions: " ".join(f"{n}. {names.colony_action(each)}." for n, each in enumerate(actions, 1)),
    keys=names.MAT_NAMES,
    rulebook={"artemis": rogue_mats.COLONY_ACTIONS["artemis"]},
    unconfirmed={mat: rogue_mats.COLONY_ACTIONS[mat] for mat in rogue_mats.MATS[1:]},
)
NOTES: Section[str] = Section(
    "notes",
    lazy("Unpublished rules"),
    lazy("Write them in your own words. The app shows them where they matter, and you apply them."),
    TypeAdapter(Text),
    str,
    keys={"equalizer": lazy("The Equalizer’s condition"), "solo": lazy("The expansion in a solo game")},
)
MISSIONS: Section[MissionCard] = Section(
    "missions",
    lazy("Secret Missions"),
    lazy("These come from one unofficial list. Check each against its card."),
    TypeAdapter(MissionCard),
    names.mission_card,
    keys=names.MISSIONS,
    unconfirmed=missions.MISSIONS,
)
PLANETS: Section[PlanetCard] = Section(
    "planets",
    lazy("Planets"),
    lazy("Forty are known. Add any others that you own."),
    TypeAdapter(PlanetCard),
    names.planet_card,
    rulebook=planets.PLANETS,
)

SECTIONS: tuple[Section[Any], ...] = (
    WEAPONS,
    WEAPON_DICE,
    SATELLITES,
    ROGUE_MATS,
    ROGUE_COLONIES,
    ROGUES,
    NOTES,
    MISSIONS,
    PLANETS,
)


def planet_named(box: Box, typed: str, field: str) -> Planet:
    name = spelled_as(typed, box.keys(PLANETS))
    if (card := box.get(PLANETS, name)) is None:
        raise BadInput(_("No planet called “{name}” is known.", name=name), field=field)
    return Planet(name=name, **card.model_dump())


def satellite_levels(box: Box) -> tuple[int, ...]:
    return box.value(SATELLITES, "levels")


def weapon_card(box: Box, name: str) -> WeaponCard:
    return box.get(WEAPONS, name) or WeaponCard()


def advancing_dice(box: Box, weapon: str) -> tuple[str, ...]:
    die = weapon_card(box, weapon).die or box.value(WEAPON_DICE, "advance")
    return ("diplomacy", "economy") if die == "either" else (die,)


def rogue_track(box: Box, name: str) -> RogueTrack:
    return box.get(ROGUES, name) or RogueTrack()


def mission_cards(box: Box) -> dict[str, MissionCard]:
    """Returns the cards. An owner's note on the Equalizer is a condition, which the table then judges."""
    cards = box.known(MISSIONS)
    if (noted := box.get(NOTES, "equalizer")) and not cards["equalizer"].condition:
        cards["equalizer"] = cards["equalizer"].model_copy(update={"condition": noted})
    return cards
