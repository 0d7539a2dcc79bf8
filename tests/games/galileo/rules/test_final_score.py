import pytest

from referee.games.galileo.rules.final_score import final_score, places
from tests.games.galileo.tables import SUBJECTS, position


def test_the_rulebooks_example():
    player = position(
        "2 3 4 4 4",
        university=(3, 1, 0, 2),
        major_objects=5,
        comets=4,
        constellations=7,
        book=4,
        reputation=3,
    )
    score = final_score(player, SUBJECTS)
    assert [scale.points for scale in score.scales] == [15, 4, 0, 8]
    assert (sum(score.inquisitors), score.total) == (-3, 27)


@pytest.mark.parametrize(("row", "points"), [(0, 0), (1, 4), (2, 8), (3, 12), (4, 16)])
def test_each_row_multiplies(row, points):
    player = position(major_objects=4, university=(row, 0, 0, 0), score=20)
    assert final_score(player, SUBJECTS).total == 20 + points - 3


def test_a_grand_inquisitor_is_one_ordinary_inquisitor_at_the_end():
    player = position("G1 G3", upgrades=5, university=(3, 2, 0, 0), reputation=0)
    assert final_score(player, ("inquisitors", "upgrades", "comets", "library")).total == 6 + 10 - 8 - 2


def test_a_token_above_the_owners_top_row_scores_the_top_row():
    player = position(major_objects=2, university=(4, 0, 0, 0), reputation=0)
    assert final_score(player, SUBJECTS, multipliers=(1, 5)).total == 10


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ([(10, 0, 0), (9, 24, 9)], (1, 2)),
        ([(10, 3, 9), (10, 4, 0)], (2, 1)),
        ([(10, 4, 2), (10, 4, 1)], (1, 2)),
        ([(10, 4, 1), (3, 0, 0), (10, 4, 1)], (1, 3, 1)),
    ],
)
def test_ties_go_to_pips_then_quadrants_and_are_then_shared(players, expected):
    scores = [final_score(position(score=s, pips=p, quadrants=q), SUBJECTS) for s, p, q in players]
    assert places(scores) == expected
