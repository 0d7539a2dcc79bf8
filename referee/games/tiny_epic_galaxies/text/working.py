"""A final score, item by item, with how each came about."""

from collections.abc import Sequence

from referee.core.result import ScoreLine
from referee.core.wording import counted, listed, sentence_case
from referee.games.tiny_epic_galaxies.rules.final_score import FinalScore, is_solo
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import Ending, Fact, Verdict, facts_needed
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPON_POINTS
from referee.games.tiny_epic_galaxies.text import names


def score_lines(
    galaxies: Sequence[Galaxy], seat: int, score: FinalScore, expansion: bool
) -> tuple[ScoreLine, ...]:
    galaxy = galaxies[seat]
    planets = " + ".join(f"{each.name} {each.points}".strip() for each in galaxy.planets)
    lines = [
        ScoreLine("Empire", score.empire, f"Level {galaxy.level}.", "empire"),
        ScoreLine("Planets", score.planets, f"{planets or 'No planets'}.", "planets"),
    ]
    if expansion:
        lines += [
            ScoreLine(
                "Super Weapons", score.weapons, f"{galaxy.weapons} destroyed × {WEAPON_POINTS}.", "destroy"
            ),
            ScoreLine("Satellites", score.satellites, f"{score.satellites} acquired × 1.", "satellites"),
        ]
    return (*lines, _mission_line(galaxies, score.mission)) if score.mission else tuple(lines)


def tie_notes(galaxies: Sequence[Galaxy], scores: Sequence[FinalScore], rulings: Rulings) -> list[str]:
    tied: dict[int, list[str]] = {}
    for galaxy, score in sorted(zip(galaxies, scores, strict=True), key=lambda pair: pair[1].place):
        if score.tie_breaks:
            tied.setdefault(score.total, []).append(f"{galaxy.name} has {_tie_breaks(*score.tie_breaks)}")
    notes = [f"Tied on {total}: {'; '.join(each)}." for total, each in tied.items()]
    if any(galaxy.weapons and score.tie_breaks for galaxy, score in zip(galaxies, scores, strict=True)):
        counts = "counts" if rulings.weapon_is_planet == "yes" else "does not count"
        notes.append(f"By ruling, a destroyed Super Weapon {counts} as a planet.")
    return notes


def why_asked(ending: Ending, facts: Sequence[Fact]) -> str:
    """What these facts will decide."""
    if is_solo(ending):
        return "The first to get there wins."
    needs = [facts_needed(ending, seat) for seat in range(len(ending.galaxies))]
    missions = [
        f"{galaxy.name}’s {galaxy.mission.capitalize()}"
        for galaxy, needed in zip(ending.galaxies, needs, strict=True)
        if galaxy.mission and set(facts).intersection(needed)
    ]
    reasons = [f"To judge {listed(missions)}."] if missions else []
    if set(facts).difference(*needs):
        reasons.append("VP, planets and empires are tied, so most energy plus culture decides.")
    return " ".join(reasons)


def _tie_breaks(planets: int, *rest: int) -> str:
    more = (words.format(n) for words, n in zip(("level {}", "{} energy plus culture"), rest, strict=False))
    return listed([counted(planets, "planet"), *more])


def _mission_line(galaxies: Sequence[Galaxy], verdict: Verdict) -> ScoreLine:
    mission = verdict.mission
    outcome = "not met" if verdict.outcome == "missed" else verdict.outcome
    why = f"{sentence_case(names.CONDITIONS[mission])}: {outcome}."
    if verdict.told:
        why = f"{sentence_case(outcome)}, as the table said."
    elif verdict.counts:
        why += f" {', '.join(f'{each.name} {n}' for each, n in zip(galaxies, verdict.counts, strict=False))}."
    by_ruling = mission in ("conqueror", "hermit") and any(each.weapons for each in galaxies)
    rule = "weapon_is_planet" if by_ruling else "missions"
    return ScoreLine(f"Mission: {mission.capitalize()}", verdict.points, why, rule, ("missions", mission))
