"""A final score, item by item, with how each came about."""

from collections.abc import Sequence

from referee.core.language import _
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import Line, joined, labelled
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import Verdict, held_twice
from referee.games.tiny_epic_galaxies.state import State


def result(state: State) -> Result:
    standings = tuple(
        Standing(
            name=names.of(player),
            total=score.total,
            place=score.place,
            rival=state.is_rogue(seat),
            began=seat == state.first and state.followed and not state.pad,
            lines=_score_lines(state, seat),
        )
        for seat, (player, score) in enumerate(zip(state.players, state.final, strict=True))
    )
    notes = _solo_notes(state) if state.solo else _tie_notes(state)
    notes += map(names.held_twice, held_twice(state.players))
    return Result(
        standings,
        state.expansion,
        state.rogue_mat,
        followed=state.followed and not state.pad,
        notes=tuple(notes),
    )


def _score_lines(state: State, seat: int) -> tuple[ScoreLine, ...]:
    galaxy, score = state.players[seat], state.final[seat]
    planets = " + ".join(f"{each.name} {each.points}".strip() for each in galaxy.planets)
    mat = ("rogue_mats", state.rogue.mat) if state.rogue and state.is_rogue(seat) else None
    lines = [
        ScoreLine(_("Empire"), score.empire, names.level(galaxy.level), "empire", mat, "empire"),
        ScoreLine(_("Planets"), score.planets, planets, "planets", icon="colonize"),
    ]
    if state.expansion:
        lines += [
            ScoreLine(
                _("Super Weapons"), score.weapons, f"{galaxy.weapons} × 2", "destroy", icon="super-weapon"
            ),
            ScoreLine(
                _("Satellites"), score.satellites, f"{score.satellites} × 1", "satellites", icon="satellite"
            ),
        ]
    return (*lines, _mission_line(state.players, score.mission)) if score.mission else tuple(lines)


def _mission_line(galaxies: Sequence[Galaxy], verdict: Verdict) -> ScoreLine:
    mission = verdict.mission
    condition = _("As the table said") if verdict.told else names.CONDITIONS[mission]
    compared = names.TRACKS.values() if mission == "equalizer" else [each.name for each in galaxies]
    counts = joined(f"{each} {n}" for each, n in zip(compared, verdict.counts, strict=False))
    outcome = labelled(f"{names.MISSIONS[mission]} ({condition})", names.OUTCOMES[verdict.outcome])
    by_ruling = mission in ("conqueror", "hermit") and any(each.weapons for each in galaxies)
    why, rule = Line(outcome, counts).sentence(), "weapon_is_planet" if by_ruling else "missions"
    return ScoreLine(_("Secret Mission"), verdict.points, why, rule, ("missions", mission), "mission")


def _tie_notes(state: State) -> list[str]:
    labels = _("Planets"), _("Empire level"), _("Energy plus culture")
    tied = sorted(zip(state.players, state.final, strict=True), key=lambda pair: pair[1].place)
    notes = [
        _("{name} is tied on {total}. {counts}.", name=galaxy.name, total=score.total, counts=joined(counts))
        for galaxy, score in tied
        if (counts := [labelled(label, str(n)) for label, n in zip(labels, score.tie_breaks, strict=False)])
    ]
    if any(galaxy.weapons and score.tie_breaks for galaxy, score in tied):
        counted = _("By ruling, a destroyed Super Weapon counts as a planet.")
        uncounted = _("By ruling, a destroyed Super Weapon does not count as a planet.")
        notes.append(counted if state.rulings.weapon_is_planet == "yes" else uncounted)
    return notes


def _solo_notes(state: State) -> list[str]:
    """A solo game is a race, so the winner need not have the higher total."""
    winner = names.seat(state, [score.place for score in state.final].index(1))
    how = _("{name} was first to 21 VP, which wins at once.", name=winner)
    notes = [str(names.TRACK_ENDED) if state.players[ROGUE].track_ended else how]
    return (
        [*notes, _("Satellites do not count towards the 21.")]
        if any(each.satellites for each in state.players)
        else notes
    )
