import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import COLUMNS, Galileo, face, figures, solo


def test_only_what_is_sent_changes_and_the_old_numbers_are_kept():
    game = Galileo().set(cellar="1 2", comets=2, rows={"library": 1})
    game.act("correct", counts={"cellar": {"space_2": 3}, "rows": {"comets": 2}, "score": 8})
    ada, was = game.ada, game.events("corrected")[0].was
    assert (ada.cellar, ada.university, ada.comets, ada.score) == (figures("1 2 2 2"), (0, 2, 0, 1), 2, 8)
    assert (was.cellar, was.rows, was.score, was.comets) == ({"space_2": 1}, {"comets": 0}, 0, None)


@pytest.mark.parametrize(
    ("seat", "correction", "cause"),
    [
        (0, {"cellar": "5"}, "ends at space 4"),
        (0, {"cellar": "G4"}, "Bonus Board"),
        (0, {"cellar": "G1 " * 10}, "Grand.* at most 9"),
        (0, {"cellar": "1 " * 40 + "2"}, "Inquisitors.* at most 40"),
        (0, {"upgrades": 7}, "at most 6"),
        (0, {"rows": {"comets": 5}}, "is row 4"),
        (0, {"rows": {"upgrades": 1}}, "not on a Scale"),
        (0, {"claimed": ["comets"]}, "no objective"),
        (0, {"reputation": 5}, "Reputation track"),
        (0, {"name": "Tycho"}, "that name"),
        (0, {"tycho": {"dice": 1}}, "Only Tycho"),
        (1, {"cellar": "G1"}, "Grand.* at most 0"),
        (1, {"pips": 1}, "no pips"),
        (1, {"upgrades": 7}, "at most 6"),
        (1, {"comets": 1, "tycho": {"comets_on_1": 1, "comets_on_2": 1}}, "more comets"),
        (2, {"score": 1}, "no seat 2"),
    ],
)
def test_impossible_numbers_are_refused(seat, correction, cause):
    with pytest.raises((BadInput, BrokenRule), match=cause):
        Galileo(1, luna=True).set(seat, **correction)


@pytest.mark.parametrize(
    ("seat", "correction"),
    [
        (0, {"cellar": "G1"}),
        (0, {"achievements": 5}),
        (1, {"tycho": {"telescope": 6}}),
        (1, {"tycho": {"upgraded": [6]}}),
    ],
)
def test_lunas_pieces_need_luna(seat, correction):
    assert Galileo(1, luna=True).set(seat, **correction).log[-1]
    with pytest.raises(BrokenRule):
        Galileo(1).set(seat, **correction)


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        ({"cards_left": 13}, "only 12"),
        ({"phase": 2}, "Dividing tile"),
        ({"gone": [3]}, "column"),
        ({"scoring": COLUMNS[0] + COLUMNS[1]}, "come up: 3"),
        ({"bonus_board": [2, 2]}, "taken"),
        ({"bonus_board": [9] * 10}, "at most 9"),
        ({"active": 1}, "no seat 1"),
        ({"round": 1000}, "round"),
    ],
)
def test_an_impossible_table_is_refused(correction, cause):
    with pytest.raises((BadInput, BrokenRule), match=cause):
        Galileo(1, luna=True).do("correct_table", **correction)


def test_the_moons_cost_follows_the_tiles_observed_unless_it_is_set_too():
    game = Galileo(luna=True)
    assert game.do("correct_table", gone=[0, 2]).state.moon_cost == 7
    assert game.do("correct_table", gone=[2]).state.moon_cost == 6
    assert game.do("correct_table", gone=[], moon_cost=9).state.moon_cost == 9


def test_the_end_can_be_taken_back():
    game = Galileo().do("deck_empty").do("correct_table", last_round=0, cards_left=2)
    for _ in range(6):
        game.end_turn()
    assert not game.question


def test_tychos_counts_and_his_pieces_are_corrected_together():
    game = solo().set(
        1, comets=3, tycho={"upgraded": [4], "telescope": 3, "comets_on_1": 1, "comets_on_2": 2}
    )
    tycho = game.state.tycho
    assert (game.tycho.upgrades, tycho.face_at(tycho.telescope), sorted(tycho.spotted)) == (
        1,
        "3A",
        [1, 2, 2],
    )
    tycho = game.set(1, upgrades=2, comets=1).state.tycho
    assert (len(tycho.upgraded), 4 in tycho.upgraded, len(tycho.spotted)) == (2, True, 1)


def test_points_put_right_during_his_turn_are_not_announced_as_his_gain():
    game = solo(face({"points": 2}, {"major_object": 1})).set(1, score=10).his_turn()
    game.set(1, score=30).act("add_points", 1, points=5).answer(number=7)
    assert (game.tycho.score, game.events("tycho_finished")[0].points) == (42, 9)


def test_a_score_has_a_limit():
    game = Galileo().set(score=99_998).act("add_points", points=1)
    with pytest.raises(BrokenRule, match="99999"):
        game.act("add_points", points=1)


@pytest.mark.parametrize("action", ["comet", "interrogate"])
def test_nobody_acts_for_tycho(action):
    with pytest.raises(BrokenRule) as refusal:
        solo().act(action, 1)
    assert (refusal.value.fix, refusal.value.seat) == ("correct", 1)
