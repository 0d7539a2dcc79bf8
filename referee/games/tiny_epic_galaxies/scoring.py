"""How a game is scored, and its result item by item."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.box import Box
from referee.core.ending import Scoring
from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Play, Question, Steps
from referee.core.result import Result, ScoreLine, Standing
from referee.core.turns import correct_turn
from referee.core.wording import Line, joined, labelled
from referee.games.tiny_epic_galaxies.box import MISSIONS, NOTES
from referee.games.tiny_epic_galaxies.features import turns
from referee.games.tiny_epic_galaxies.features.ending import AskCounts, AskFacts, ending
from referee.games.tiny_epic_galaxies.rules import final_score
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE, FinalScore
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.missions import Verdict, held_twice
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPON_POINTS
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


class GalaxiesScoring(Scoring[State]):
    score = FinalScore
    sections = (MISSIONS, NOTES)

    def scores(self, state: State, box: Box) -> tuple[FinalScore, ...]:
        return final_score.final_scores(ending(state, box))

    def lines(self, state: State, seat: int) -> Sequence[ScoreLine]:
        galaxy, score = state.players[seat], state.final[seat]
        mat = ("rogue_mats", state.rogue.mat) if state.rogue and state.is_rival(seat) else None
        planets = " + ".join(f"{each.name} {each.points}".strip() for each in galaxy.planets)
        lines = [
            ScoreLine(_("Empire"), score.empire, names.level(galaxy.level), "empire", mat, "empire"),
            ScoreLine(_("Planets"), score.planets, planets, "planets", icon="colonize"),
        ]
        if state.expansion:
            weapons, satellites = f"{galaxy.weapons} × {WEAPON_POINTS}", f"{score.satellites} × 1"
            lines += [
                ScoreLine(_("Super Weapons"), score.weapons, weapons, "destroy", icon="super-weapon"),
                ScoreLine(_("Satellites"), score.satellites, satellites, "satellites", icon="satellite"),
            ]
        return [*lines, _mission_line(state.players, score.mission)] if score.mission else lines

    def missing(self, state: State, box: Box) -> Steps:
        return [AskFacts()] if final_score.missing_facts(ending(state, box)) else []

    def why_not_over(self, state: State, box: Box) -> str:
        if state.solo and not final_score.solo_is_over(ending(state, box)):
            cause = _("Nobody has 21 VP, and the Rogue is not at the end of its empire track.")
            held = any(each.satellites for each in state.players)
            return f"{cause} {_('Satellites do not count towards the 21.')}" if held else cause
        return ""

    def final_counts(self) -> Question:
        return AskCounts()

    def counting(self, state: State) -> bool:
        return state.counting

    def resume(self, play: Play[State]) -> None:
        state, now = play.state, ending(play.state, play.box)
        if state.solo and final_score.solo_is_over(now):
            raise BrokenRule(_("This solo game has been won. Undo or correct the win, and play goes on."))
        if now.ender is None and now.at_goal and state.follows_turns:
            raise BrokenRule(_("Several players have 21 VP. Say who reached them first."), fix="turns")
        super().resume(play)
        if state.played_out and state.ender is not None:
            # No turn follows the last, so it is that one which goes on.
            correct_turn(play, active=(state.first - 1) % len(state.players))
        if play.state.records_live:
            turns.trigger_if_due(play)

    def values(self, state: State, box: Box) -> Box:
        """A note on the Equalizer that was added since must not reach a finished game either."""
        return super().values(state, Box({**box.entries, NOTES.name: {}}) if state.final else box)

    def standings(self, state: State) -> list[Standing]:
        """The places are those stored, since a solo game is a race that the higher total need not win."""
        return [
            replace(standing, place=score.place, began=standing.began and state.followed)
            for standing, score in zip(super().standings(state), state.final, strict=True)
        ]

    def result(self, state: State) -> Result:
        notes = _solo_notes(state) if state.solo else _tie_notes(state)
        notes += map(names.held_twice, held_twice(state.players))
        harder = state.rogue and state.rogue.harder
        return Result(
            tuple(self.standings(state)),
            state.expansion,
            _("{mat} (harder)", mat=state.rogue_mat) if harder else state.rogue_mat,
            followed=state.followed,
            notes=tuple(notes),
        )


SCORING = GalaxiesScoring()


def _mission_line(galaxies: Sequence[Galaxy], verdict: Verdict) -> ScoreLine:
    mission, as_told = verdict.mission, _("As the table said")
    if mission is None:
        return ScoreLine(_("Secret Mission"), verdict.points, as_told, "missions", icon="mission")
    condition = as_told if verdict.told else names.CONDITIONS[mission]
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
    winner = state.name([score.place for score in state.final].index(1))
    how = _("{name} was first to 21 VP, which wins at once.", name=winner)
    notes = [str(names.TRACK_ENDED) if state.players[ROGUE].track_ended else how]
    if any(each.satellites for each in state.players):
        notes.append(_("Satellites do not count towards the 21."))
    return notes
