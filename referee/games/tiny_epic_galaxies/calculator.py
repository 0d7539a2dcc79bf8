"""Scoring a table without a game."""

from typing import Annotated, Any

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import AnyCase, Model, Name, OptionalName
from referee.core.wording import listed
from referee.games.tiny_epic_galaxies.box import planet_named
from referee.games.tiny_epic_galaxies.commands import MOST_PLAYERS
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.final_score import final_scores, missing_facts
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL, Galaxy, MissionName
from referee.games.tiny_epic_galaxies.rules.missions import MISSIONS, Ending
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import Weapons
from referee.games.tiny_epic_galaxies.text import working


class GalaxyInput(Model):
    """`mission_met` is for a mission that the other fields cannot decide."""

    name: OptionalName = ""
    level: empire.Level = 1
    planets: Annotated[tuple[Name, ...], Field(max_length=MOST_COLONIES)] = ()
    weapons: Weapons = 0
    satellites: empire.Satellites = 0
    energy: empire.Resource = empire.FIRST_ENERGY
    culture: empire.Resource = empire.FIRST_CULTURE
    mission: Annotated[MissionName, AnyCase] | None = None
    mission_met: bool | None = None


class ScoreInput(Model):
    players: Annotated[tuple[GalaxyInput, ...], Field(max_length=MOST_PLAYERS)]
    rulings: Rulings = Field(default_factory=Rulings)


def score(given: ScoreInput) -> dict[str, Any]:
    galaxies = [_galaxy(seat, each) for seat, each in enumerate(given.players)]
    ending = Ending(galaxies, given.rulings, MISSIONS)
    for fact in missing_facts(ending):
        field, mission = f"players.{fact.seat}.mission_met", galaxies[fact.seat].mission
        raise BadInput(
            f"{field}: this is needed, as the other fields cannot decide “{mission}”.", field=field
        )
    scores = final_scores(ending)
    expansion = any(each.weapons or each.satellites for each in galaxies)
    explanation = [
        f"{galaxy.name}: {line.label} {line.points}. {line.why}"
        for seat, galaxy in enumerate(galaxies)
        for line in working.score_lines(galaxies, seat, scores[seat], expansion)
    ]
    at_goal = listed(galaxies[seat].name for seat in ending.at_goal) or "nobody"
    return {
        "running": [galaxy.running for galaxy in galaxies],
        "end_triggered": bool(ending.at_goal),
        "totals": [each.total for each in scores],
        "places": [each.place for each in scores],
        "explanation": [
            *explanation,
            *working.tie_notes(galaxies, scores, given.rulings),
            f"At {GOAL} VP or more without satellites and missions: {at_goal}.",
        ],
    }


def _galaxy(seat: int, given: GalaxyInput) -> Galaxy:
    field = f"players.{seat}.planets"
    planets = tuple(planet_named(Box(), name, f"{field}.{at}") for at, name in enumerate(given.planets))
    counts = given.model_dump(exclude={"name", "planets"})
    return Galaxy(name=given.name or f"Player {seat + 1}", planets=planets, **counts)
