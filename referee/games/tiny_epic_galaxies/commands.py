"""What a table can tell the app, named after what the player did. Seats and slots count from 0."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from referee.core.fields import Between, Distinct, Model, Name, Seat, Serial, Text
from referee.games.tiny_epic_galaxies.counts import NOBODY, Counts, Facts
from referee.games.tiny_epic_galaxies.rules.empire import Price, Resource, RogueLevel, RoguePoints, Satellites
from referee.games.tiny_epic_galaxies.rules.planets import Colonies, PlanetPoints, Slot
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard, Weapons
from referee.games.tiny_epic_galaxies.state import ROGUE_NAME

MOST_PLAYERS = 5
Players = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS), Distinct]


class Setup(Model):
    """One player means a solo game. `rogue` names the Rogue's mat, under which the box keeps its VP."""

    players: Players
    expansion: bool = False
    rogue: Name = "My mat"
    rulings: Rulings = Field(default_factory=Rulings)

    @model_validator(mode="after")
    def _not_the_rogues_name(self) -> Self:
        if self.players == (ROGUE_NAME,):
            raise ValueError(f"“{ROGUE_NAME}” is your rival’s name, so choose another")
        return self


class AtSlot(Model):
    """With `card`, the command is refused as stale if that card has left the slot."""

    slot: Slot
    card: Serial | None = None


class NamesPlanet(AtSlot):
    """A planet is given by its name, or by its VP alone."""

    planet: Name | None = None
    points: PlanetPoints | None = None


class AtWeapon(Model):
    """With `left`, the command is refused as stale unless that many Super Weapons are left."""

    left: Weapons | None = None


class Deal(NamesPlanet):
    """Say which planet lies in a slot of the row."""

    type: Literal["deal"]


class Colonize(NamesPlanet):
    """Take a planet and its satellites. Say which it is only if the app does not know."""

    type: Literal["colonize"]
    player: Seat


class RemovePlanet(AtSlot):
    """Discard an uncolonized planet. A new one is dealt."""

    type: Literal["remove_planet"]


class SwapPlanet(AtSlot):
    """Exchange a planet of the row for one of the player's. `colony` is its index in their planets."""

    type: Literal["swap_planet"]
    player: Seat
    colony: Colonies


class Upgrade(Model):
    """Go up one empire level, at the printed price unless another is given. `level` is the new one."""

    type: Literal["upgrade"]
    player: Seat
    level: RogueLevel | None = None
    price: Price | None = None


class NameWeapon(AtWeapon, WeaponCard):
    """Say which Super Weapon lies face up. What is given of its card goes into the box."""

    type: Literal["name_weapon"]
    name: Name


class Exploit(AtWeapon):
    """Put an acquired satellite on the Super Weapon. `own_turn` first corrects whose turn it is."""

    type: Literal["exploit"]
    player: Seat
    own_turn: bool = False


class MoveShip(AtWeapon):
    """Land a ship on the Super Weapon's track, advance it by a die, or take it away."""

    type: Literal["move_ship"]
    player: Seat
    move: Literal["land", "diplomacy", "economy", "leave"]


class Destroy(AtWeapon):
    """Destroy the Super Weapon. With `energy`, the player's before it, the app applies the cap."""

    type: Literal["destroy"]
    player: Seat
    energy: Resource | None = None


class EndTurn(Model):
    type: Literal["end_turn"]
    turn: Serial


class Finish(Model):
    """Go to the final counts; with `confirmed`, take them as they stand and score."""

    type: Literal["finish"]
    confirmed: bool = False


class Correct(Model):
    """Set a seat's numbers to what the table shows."""

    type: Literal["correct"]
    player: Seat
    counts: Counts = Field(default_factory=Counts)


class CorrectSatellites(Model):
    """Satellites by place: `track_SEAT`, `player_SEAT`, `planet_SLOT`, `weapon` and `gone`."""

    type: Literal["correct_satellites"]
    places: Annotated[dict[Name, Satellites], Field(max_length=20)] = Field(default_factory=dict)


class CorrectTable(Model):
    """Who began, whose turn it is, and who triggered the end (−1: nobody)."""

    type: Literal["correct_table"]
    first: Seat | None = None
    active: Seat | None = None
    ender: Annotated[int, Between(NOBODY, MOST_PLAYERS - 1)] | None = None


class PlayerFacts(Facts):
    player: Seat


class Answer(Model):
    """Only the fields that the question needs are read. `condition` is the Equalizer's, for the box."""

    type: Literal["answer"]
    question: Serial
    choice: Literal["yes", "no", "track_ended"] = "yes"
    slot: Slot | None = None
    points: RoguePoints | None = None
    facts: Annotated[tuple[PlayerFacts, ...], Field(max_length=MOST_PLAYERS)] = ()
    ender: Seat | None = None
    condition: Text | None = None


Action = Deal | Colonize | RemovePlanet | SwapPlanet | Upgrade | NameWeapon | Exploit | MoveShip | Destroy
Correction = Correct | CorrectSatellites | CorrectTable
Command = Action | Correction | EndTurn | Finish | Answer
