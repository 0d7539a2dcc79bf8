"""How Tycho chooses where an effect leaves a choice."""

from collections.abc import Mapping, Sequence

from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.moon import NUMERALS, SCORING, Numeral, ScoringTile
from referee.games.galileo.rules.position import Inquisitor, Position, Subject


def subject_to_lecture(tycho: Position, subjects: Sequence[Subject], top_row: int) -> Subject | None:
    """Returns the Subject he counts highest, the leftmost if tied, unless he is at its Scale's top."""
    open_scales = [subject for subject, row in zip(subjects, tycho.university, strict=True) if row < top_row]
    return max(open_scales, key=tycho.count, default=None)


def inquisitor_to_persuade(tycho: Position) -> Inquisitor | None:
    """Returns the one whose move improves his interrogation most; of two, the one further left."""
    plan = cellar.plan_of(tycho)

    def improvement(inquisitor: Inquisitor) -> int:
        return plan.value(Inquisitor(inquisitor.space + 1, inquisitor.grand)) - plan.value(inquisitor)

    return max(sorted(cellar.unpersuaded(tycho)), key=improvement, default=None)


def moon_tile_to_take(tycho: Position, face_up: Mapping[Numeral, ScoringTile]) -> Numeral:
    """Returns the tile with the largest Scoring tile bonus, the lowest if tied. Its own VP play no part."""

    def bonus(numeral: Numeral) -> int:
        scoring = SCORING[face_up[numeral]]
        return scoring.points(scoring.count(tycho), observer=True)

    return max((numeral for numeral in NUMERALS if numeral in face_up), key=bonus)


def comet_to_move(spotted: Sequence[int], preferred: int) -> int:
    return preferred if preferred in spotted else spotted[0]
