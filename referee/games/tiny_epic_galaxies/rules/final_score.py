"""Totals and places, and the facts that they cannot do without."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from referee.core import ranking
from referee.core.fields import Between, Model
from referee.games.tiny_epic_galaxies.rules.empire import Satellites
from referee.games.tiny_epic_galaxies.rules.missions import Ending, Fact, Verdict, facts_needed, judge

PLAYER, ROGUE = 0, 1
Total = Annotated[int, Between(0, 999)]


class FinalScore(Model):
    """`tie_breaks` are planets, level and resources, as far as they were needed to give a place."""

    empire: Total
    planets: Total
    weapons: Total
    satellites: Satellites
    mission: Verdict | None = None
    place: Annotated[int, Between(1, 5)]
    tie_breaks: Annotated[tuple[Total, ...], Field(max_length=3)] = ()

    @property
    def total(self) -> int:
        mission = self.mission.points if self.mission else 0
        return self.empire + self.planets + self.weapons + self.satellites + mission


def is_solo(ending: Ending) -> bool:
    return any(galaxy.rogue_points is not None for galaxy in ending.galaxies)


def solo_is_over(ending: Ending) -> bool:
    return ending.galaxies[ROGUE].track_ended or bool(ending.at_goal) or ending.ender is not None


def solo_winner(ending: Ending) -> int | None:
    """Returns the first to 21 VP, or the Rogue at the end of its empire track."""
    return ROGUE if ending.galaxies[ROGUE].track_ended else ending.ender


def facts_that_count(ending: Ending) -> list[Fact]:
    """Returns the facts that decide the result, known or not.

    Ties come after missions, because only then is it known who is tied.
    """
    if is_solo(ending):
        return [Fact(PLAYER, "ender")] if solo_winner(ending) is None else []
    seats = range(len(ending.galaxies))
    facts = [fact for seat in seats for fact in facts_needed(ending, seat)]
    if not _unknown(ending, facts):
        keys = [key[:-1] for key in _ranking_keys(ending)]
        tied = [seat for seat in seats if keys.count(keys[seat]) > 1]
        facts += [Fact(seat, name) for seat in tied for name in ("energy", "culture")]
    return sorted(dict.fromkeys(facts), key=lambda fact: fact.seat)


def missing_facts(ending: Ending) -> list[Fact]:
    return _unknown(ending, facts_that_count(ending))


def final_scores(ending: Ending) -> tuple[FinalScore, ...]:
    keys = _ranking_keys(ending)
    if is_solo(ending):
        # A solo game is a race, which the higher total need not win.
        keys = [(1,) if seat == solo_winner(ending) else (0,) for seat in (PLAYER, ROGUE)]
    places = ranking.places(keys)
    return tuple(
        FinalScore(
            empire=galaxy.empire_points,
            planets=galaxy.planet_points,
            weapons=galaxy.weapon_points,
            satellites=galaxy.satellites,
            mission=judge(ending, seat),
            place=places[seat],
            tie_breaks=_tie_breaks_used(keys, seat),
        )
        for seat, galaxy in enumerate(ending.galaxies)
    )


def _ranking_keys(ending: Ending) -> list[tuple[int, ...]]:
    """Returns the total; then most planets, the higher empire, and most energy plus culture."""
    return [
        (
            galaxy.with_satellites + (verdict.points if (verdict := judge(ending, seat)) else 0),
            galaxy.planet_count(ending.rulings),
            galaxy.level,
            (galaxy.energy or 0) + (galaxy.culture or 0),
        )
        for seat, galaxy in enumerate(ending.galaxies)
    ]


def _tie_breaks_used(keys: Sequence[tuple[int, ...]], seat: int) -> tuple[int, ...]:
    own = keys[seat]
    return tuple(own[n] for n in range(1, len(own)) if sum(key[:n] == own[:n] for key in keys) > 1)


def _unknown(ending: Ending, facts: Sequence[Fact]) -> list[Fact]:
    return [
        fact
        for fact in facts
        if getattr(ending if fact.name == "ender" else ending.galaxies[fact.seat], fact.name) is None
    ]
