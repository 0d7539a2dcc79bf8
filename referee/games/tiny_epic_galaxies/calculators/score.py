"""Scoring a table without a game."""

from typing import Annotated, Any

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import AnyCase, Model, Name, OptionalName
from referee.core.language import _
from referee.core.wording import Line, labelled, listed
from referee.games.tiny_epic_galaxies.box import mission_cards, planet_named
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.final_score import final_scores, missing_facts
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy, MissionName
from referee.games.tiny_epic_galaxies.rules.missions import Ending
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import Weapons
from referee.games.tiny_epic_galaxies.scoring import SCORING
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, State
from referee.games.tiny_epic_galaxies.text import names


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


def score(given: ScoreInput, box: Box) -> dict[str, Any]:
    galaxies = tuple(_galaxy(seat, each, box) for seat, each in enumerate(given.players))
    ending = Ending(galaxies, given.rulings, mission_cards(box))
    for fact in missing_facts(ending):
        raise BadInput(_("This is needed here, but is missing."), field=f"players.{fact.seat}.mission_met")
    expansion = any(each.weapons or each.satellites for each in galaxies)
    scored = SCORING.result(
        State(players=galaxies, expansion=expansion, rulings=given.rulings, final=final_scores(ending))
    )
    working = [
        Line(labelled(f"{standing.name} · {line.label}", names.vp(line.points)), line.why)
        for standing in scored.standings
        for line in standing.lines
    ]
    at_goal = listed(galaxies[seat].name for seat in ending.at_goal) or _("Nobody")
    return {
        "running": [galaxy.running for galaxy in galaxies],
        "end_triggered": bool(ending.at_goal),
        "totals": [each.total for each in scored.standings],
        "places": [each.place for each in scored.standings],
        "explanation": [
            *(Line(line.sentence()).sentence() for line in working),
            *scored.notes,
            _("At 21 VP or more without satellites and missions: {names}.", names=at_goal),
        ],
    }


def _galaxy(seat: int, given: GalaxyInput, box: Box) -> Galaxy:
    field = f"players.{seat}.planets"
    planets = tuple(planet_named(box, name, f"{field}.{at}") for at, name in enumerate(given.planets))
    counts = given.model_dump(exclude={"name", "planets"})
    return Galaxy(name=given.name or _("Player {number}", number=seat + 1), planets=planets, **counts)
