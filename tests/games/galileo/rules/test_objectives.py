import pytest

from referee.games.galileo.rules import objectives
from referee.games.galileo.rules.rulings import Rulings
from tests.games.galileo.tables import position


def met(objective, *, moons=0, fullest=0, ruling="objectives", **counts):
    rulings = Rulings(moon_is_major_object=ruling)
    needs = objectives.needs(
        objective, position(**counts), moons=moons, fullest=fullest, top_row=4, rulings=rulings
    )
    return objectives.is_met(needs)


@pytest.mark.parametrize(
    ("objective", "count", "goal"),
    [
        ("major_objects", "major_objects", 4),
        ("library", "book", 3),
        ("upgrades", "upgrades", 5),
        ("comets", "comets", 5),
        ("constellations", "constellations", 6),
        ("inquisitors", "fullest", 6),
        ("moon", "moons", 2),
    ],
)
def test_each_goal(objective, count, goal):
    assert [met(objective, **{count: n}) for n in (goal - 1, goal, goal + 1)] == [False, True, True]


def test_grand_inquisitors_count_once_towards_six():
    assert not met("inquisitors", cellar="G1 G1 G1 1 1")
    assert met("inquisitors", cellar="G1 G1 G1 1 1 4")


@pytest.mark.parametrize("short", ["major_objects", "constellations", "comets"])
def test_the_observer_needs_two_of_all_three(short):
    two_each = {"major_objects": 2, "constellations": 2, "comets": 2}
    assert met("observer", **two_each)
    assert not met("observer", **two_each | {short: 1})


def test_two_university_tokens_must_be_at_the_top():
    assert met("university", university=(4, 0, 0, 4))
    assert not met("university", university=(4, 3, 3, 3))


@pytest.mark.parametrize(("ruling", "counts"), [("objectives", True), ("no", False)])
def test_whether_the_moon_counts_as_a_major_object_observed(ruling, counts):
    assert met("major_objects", major_objects=3, moons=1, ruling=ruling) == counts
    assert met("observer", moons=2, constellations=2, comets=2, ruling=ruling) == counts
