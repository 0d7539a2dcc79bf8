import pytest

from referee.games.galileo.rules import moon
from referee.games.galileo.rules.rulings import Rulings
from tests.games.galileo.tables import position

ADA = position(
    "1 4 G3",
    upgrades=6,
    comets=5,
    book=2,
    university=(4, 0, 2, 1),
    constellations=4,
    major_objects=7,
    achievements=1,
)
BO = position(
    "2 3 4 G2",
    upgrades=1,
    comets=2,
    book=3,
    university=(1, 1, 3, 4),
    constellations=7,
    major_objects=5,
    achievements=4,
)


def points(tile, observer=0, players=(ADA, BO), by_tycho=False, **rulings):
    counts = moon.counts_for(tile, players)
    return [
        each.points for each in moon.payouts(tile, observer, counts, Rulings(**rulings), by_tycho=by_tycho)
    ]


@pytest.mark.parametrize(
    ("tile", "ada_observes", "bo_observes"),
    [
        ("upgrades", [12, 1], [6, 2]),
        ("comets", [10, 2], [5, 4]),
        ("books", [8, 6], [4, 12]),
        ("lectures", [7, 4], [3, 9]),
        ("constellations", [8, 7], [4, 14]),
        ("inquisitor_steps", [5, 3], [2, 7]),
        ("inquisitors", [6, 4], [3, 8]),
        ("major_objects", [14, 5], [7, 10]),
        ("achievements", [4, 8], [2, 16]),
    ],
)
def test_each_scoring_tile(tile, ada_observes, bo_observes):
    assert points(tile, 0) == ada_observes
    assert points(tile, 1) == bo_observes


def test_everyone_else_gains_basic_points():
    assert points("comets", 2, (ADA, BO, BO, position())) == [5, 2, 4, 0]


def test_by_the_other_ruling_all_count_the_observers_pieces():
    assert points("comets", basic_points="observer") == [10, 5]
    assert points("lectures", 1, basic_points="observer") == [4, 9]


def test_by_the_other_ruling_the_new_grand_inquisitor_counts_already():
    assert points("inquisitors", moon_order="before") == [8, 4]
    assert points("inquisitors", moon_order="before", basic_points="observer") == [8, 4]
    assert points("inquisitor_steps", moon_order="before") == [5, 3]


def test_tychos_grand_inquisitor_never_counts_as_it_skips_his_cellar():
    assert points("inquisitors", by_tycho=True, moon_order="before") == [6, 4]


def test_the_cost_climbs_from_5_to_13():
    assert [moon.moon_cost(observed) for observed in range(10)] == [5, 6, 7, 8, 9, 10, 11, 12, 13, 13]
