import pytest

from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import Inquisitor
from referee.games.galileo.rules.rulings import Rulings
from tests.games.galileo.tables import figures, position

TRACK = (-10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 10)


@pytest.mark.parametrize(
    ("bruno", "figure", "interrogation", "at_the_end"),
    [
        (False, "1", -4, -8),
        (False, "2", -2, -4),
        (False, "3", -1, -2),
        (False, "4", 1, 1),
        (False, "G1", -8, -8),
        (False, "G2", -4, -4),
        (False, "G3", -2, -2),
        (False, "G4", 0, 0),
        (True, "1", -5, -10),
        (True, "2", -3, -6),
        (True, "3", -2, -4),
        (True, "4", -1, -2),
        (True, "5", 1, 1),
        (True, "G1", -10, -10),
        (True, "G2", -6, -6),
        (True, "G3", -4, -4),
        (True, "G4", -2, -2),
        (True, "G5", 0, 0),
    ],
)
def test_what_each_space_is_worth(bruno, figure, interrogation, at_the_end):
    player = position(figure, bruno=bruno)
    assert sum(cellar.interrogation_values(player)) == interrogation
    assert cellar.end_values(player) == (at_the_end,)


def test_the_token_moves_by_spaces_of_the_track_and_not_by_numbers():
    up = [cellar.interrogate(position("4", reputation=at), Rulings()).reputation for at in TRACK[:-1]]
    down = [cellar.interrogate(position("3", reputation=at), Rulings()).reputation for at in TRACK[1:]]
    assert (tuple(up), tuple(down)) == (TRACK[1:], TRACK[:-1])


@pytest.mark.parametrize(
    ("figures", "start", "stop", "if_stop", "if_score"),
    [
        ("2 3 4 4", -3, -5, 0, 0),
        ("3", -10, -10, -2, -2),
        ("G1 1 1", -10, -10, -2, -2),
        ("4", 10, 10, 2, 2),
        ("4 4 4", 10, 10, 2, 2),
        ("1", -3, -10, 0, -2),
        ("4 4", 8, 10, 0, 2),
        ("2 3", -3, -10, 0, 0),
        ("4 4", 6, 10, 0, 0),
        ("3 4", -10, -10, 0, 0),
        ("", 10, 10, 0, 0),
        ("4", -10, -7, 0, 0),
        ("G1 G1", 10, -10, 0, -2),
    ],
)
def test_the_ends_of_the_track(figures, start, stop, if_stop, if_score):
    player = position(figures, reputation=start)
    for rulings, points in ((Rulings(), if_stop), (Rulings(overshoot="score"), if_score)):
        outcome = cellar.interrogate(player, rulings)
        assert (outcome.reputation, outcome.points) == (stop, points)


def test_only_the_rightmost_space_is_fully_persuaded():
    assert cellar.fully_persuaded(position("1 3 4")) == [Inquisitor(4)]
    assert tuple(cellar.unpersuaded(position("1 3 4"))) == figures("1 3")
    assert cellar.fully_persuaded(position("4 5", bruno=True)) == [Inquisitor(5)]
    assert cellar.unpersuaded(position("4 5", bruno=True)) == [Inquisitor(4)]


def test_only_a_grand_inquisitor_leaves_from_the_rightmost_space():
    grand = Inquisitor(3, grand=True)
    assert cellar.after_moving(position("3 G3"), grand, 4) == figures("3")
    assert cellar.after_moving(position("3 G3"), Inquisitor(3), 4) == figures("4 G3")
    assert cellar.after_moving(position("G3", bruno=True), grand, 4) == figures("G4")
