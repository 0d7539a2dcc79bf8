"""His interrogation and objectives, and his turn as a whole."""

import pytest

from tests.games.galileo.tables import face, figures, solo


def test_he_is_interrogated_once_after_the_whole_row():
    game = solo(face({"persuade": 2}, {"inquisitor": 1})).set(1, cellar="3 3", reputation=0).his_turn()
    assert (len(game.events("interrogated")), game.tycho.reputation) == (1, -2)


def test_one_move_brings_no_interrogation_on_a_later_turn():
    game = solo(face({"persuade": 1})).set(1, cellar="3").his_turn().his_turn()
    assert game.tycho.reputation == -2


@pytest.mark.parametrize(
    ("cellar", "start", "rulings", "end", "score"),
    [
        ("1", -10, {}, -10, -2),
        ("1", -10, {"tycho_track_end": "spared"}, -10, 0),
        ("3", 10, {}, 10, 0),
        ("3 4", 8, {"overshoot": "score"}, 10, 0),
    ],
)
def test_he_can_lose_at_the_left_end_but_never_gains_at_the_right(cellar, start, rulings, end, score):
    game = solo(face({"persuade": 1}), rulings=rulings).set(1, cellar=cellar, reputation=start)
    tycho = game.his_turn().tycho
    assert (tycho.reputation, tycho.score) == (end, score)


def test_the_rulebooks_example():
    bonus = {"if": {"persuaded": 3}, "do": [{"farewell": 1}, {"points": 10}]}
    bottom = {"do": [{"book": 1}, {"persuade": 2}, {"lecture": 1}], "bonus": bonus}
    game = solo({"rows": [{"if": {"comet": 1}, "do": [{"spot_comet": 1}]}, bottom]})
    tycho = game.set(1, comets=7, cellar="1 3").his_turn().tycho
    assert (tycho.book, tycho.cellar, tycho.university, tycho.score) == (1, figures("2 4"), (0, 1, 0, 0), 0)


def test_he_claims_an_objective_once_unasked_and_without_a_farewell():
    game = solo(face({"inquisitor": 1})).set(1, cellar="4 4 4 4 4").his_turn()
    assert (game.question, game.tycho.score, game.tycho.achievements, len(game.tycho.cellar)) == (
        None,
        7,
        1,
        6,
    )
    assert game.his_turn().tycho.score == 7


def test_six_inquisitors_at_one_moment_of_his_row_are_enough():
    game = solo(face({"inquisitor": 1}, {"farewell": 1})).set(1, cellar="4 4 4 4 4")
    assert game.his_turn().tycho.score == 7


def test_the_player_claims_before_he_moves_and_so_is_first():
    game = solo(face()).set(upgrades=5).set(1, upgrades=4).end_turn().answer(choice="yes")
    assert game.answer(movement={"kind": "upgrade"}).scores == [7, 3]


def test_after_him_the_player_gains_3():
    assert solo(face()).set(1, upgrades=5).his_turn().act("claim", objective="upgrades").scores == [3, 7]


def test_what_is_announced_is_all_that_he_gained_in_this_turn():
    game = solo(face({"points": 2}, {"persuade": 1})).set(1, score=30, upgrades=5, cellar="1", reputation=-10)
    (finished,) = game.his_turn(bonus=[{"points": 1}]).events("tycho_finished")
    assert (finished.points, finished.face_id) == (1 + 2 - 2 + 7, "2B")


def test_at_the_end_he_scores_the_university_his_cellar_and_his_reputation():
    game = solo().set(1, score=20, comets=4, rows={"comets": 3}, cellar="2 4", reputation=6)
    assert game.do("finish", confirmed=True).state.final[1].total == 20 + 12 - 4 + 1 + 6
