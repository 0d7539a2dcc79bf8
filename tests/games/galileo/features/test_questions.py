"""Several chains at once, and corrections made while a question is open."""

import pytest

from referee.core.errors import BadInput, Stale
from referee.games.galileo import GAME
from tests.games.galileo.tables import COLUMNS, SUBJECTS, Galileo, face, figures, solo
from tests.support.rules import Played


def persuaded(game, seat=0):
    """This makes an interrogation of +1 due."""
    return game.set(seat, cellar="3").act("persuade", seat, space=3)


def test_two_moon_observations_can_be_answered_in_either_order():
    game = Galileo(luna=True).set(comets=2, upgrades=1).set(1, comets=3, upgrades=4)
    game.act("observe_moon", tile="I").act("observe_moon", 1, tile="IV")
    assert game.do("answer", question=game.state.questions[1].id).scores == [1, 8]
    assert (game.answer().scores, game.state.moon_cost) == ([1 + 4, 8 + 3], 7)


def test_two_grand_inquisitors_leaving_at_once_take_different_spaces():
    game = Galileo(luna=True).set(cellar="G3").set(1, cellar="G3")
    game.act("persuade", space=3, grand=True).act("persuade", 1, space=3, grand=True)
    game.act("bonus_space", 1, space=8).act("bonus_space", space=9)
    assert (game.scores, game.state.bonus_board, game.question) == ([4, 1], (8, 9), None)


def test_a_question_is_answered_once():
    game = Galileo().act("interrogate")
    question = game.state.questions[0].id
    with pytest.raises(Stale):
        game.answer().do("answer", question=question)


def test_a_correction_counts_in_the_payout_that_waits():
    assert Galileo(luna=True).act("observe_moon", tile="I").set(comets=3).answer().scores == [6, 0]


def test_a_payout_survives_the_tile_being_corrected_away():
    game = Galileo(luna=True).do("dividing_tile", tiles=COLUMNS[1]).set(book=1).act("observe_moon", tile="II")
    assert game.do("correct_table", phase=1, gone=[]).answer().scores == [4, 0]


def test_a_persuade_with_nobody_left_to_move_can_be_skipped():
    game = Galileo(luna=True).set(cellar="1").act("bonus_space", space=4).set(cellar="")
    assert not game.answer(choice="no").question


def test_two_chains_never_interrogate_twice_for_one_move():
    game = persuaded(Galileo()).end_turn().do("finish").answer()
    assert (game.ada.reputation, game.open) == (-2, ["ask_final_counts"])


def test_an_interrogation_by_hand_settles_one_that_waits_further_down_a_chain():
    game = persuaded(persuaded(Galileo(3), 1), 2).end_turn().act("interrogate", 2, counts={}).answer()
    assert ([each.reputation for each in game.state.players], game.question) == ([-3, -2, -2], None)


def test_choosing_the_bonus_space_after_the_interrogation_brings_no_second_one():
    game = Galileo(luna=True).set(cellar="G3").act("persuade", space=3, grand=True)
    assert not game.act("interrogate", counts={}).answer(number=9).end_turn().question


def test_interrogate_answers_the_open_question():
    game = persuaded(Galileo()).end_turn()
    with pytest.raises(Stale):
        game.act("interrogate")
    game.act("interrogate", counts={"cellar": {"space_4": 2}})
    assert (game.ada.cellar, game.ada.reputation, game.state.active) == (figures("4 4"), -1, 1)


@pytest.mark.parametrize(
    ("command", "points"),
    [
        ({"type": "claim", "player": 0, "objective": "upgrades", "place": "later"}, 3),
        ({"type": "correct", "player": 0, "counts": {"claimed": ["upgrades"]}}, 0),
        ({"type": "correct", "player": 0, "counts": {"upgrades": 4}}, 0),
        ({"type": "lay_out", "subjects": ["upgrades", "comets", "library", "inquisitors"]}, 0),
    ],
)
def test_an_objective_settled_otherwise_lets_the_turn_pass(command, points):
    game = Galileo().set(upgrades=5).end_turn().do(**command)
    assert (game.question, game.state.active, game.ada.score) == (None, 1, points)


def test_an_objective_claimed_by_hand_is_not_asked_further_down_the_chain():
    game = Galileo().set(upgrades=5, rows={"comets": 4, "library": 4}).end_turn()
    game.act("claim", objective="university").answer(choice="yes")
    assert (game.question, game.ada.score) == (None, 14)


def test_a_phase_settled_otherwise_is_not_asked():
    def proposed():
        return Galileo(luna=True).do("correct_table", cards_left=9)

    assert proposed().set(comets=1).asks == "ask_column"
    assert not proposed().do("correct_table", cards_left=10).question
    assert not proposed().do("dividing_tile", tiles=COLUMNS[1]).question
    with pytest.raises(Stale):
        proposed().do("dividing_tile")


def test_going_back_a_phase_asks_for_that_one_instead():
    game = Galileo(luna=True).do("correct_table", cards_left=4).answer(tiles=COLUMNS[1])
    assert [asked.question.phase for asked in game.do("correct_table", phase=1).state.questions] == [2]


@pytest.mark.parametrize("command", [{"type": "deck_empty"}, {"type": "correct_table", "cards_left": 3}])
def test_an_end_settled_otherwise_lets_tycho_go_on(command):
    game = solo(face({"card": 1}, {"points": 5})).do("correct_table", cards_left=1).his_turn()
    assert (game.asks, game.tycho.score) == ("ask_deck_empty", 0)
    assert (game.do(**command).question, game.tycho.score) == (None, 5)


def test_a_tie_that_is_corrected_away_needs_no_tie_break():
    game = Galileo().do("finish", confirmed=True).set(score=1)
    assert (game.question, game.result.headline()) == (None, "Ada wins")


def test_a_confirmed_finish_answers_the_final_counts():
    game = Galileo().set(score=1).do("finish").do("finish", confirmed=True)
    assert (game.question, game.result.headline()) == (None, "Ada wins")


def test_a_layout_given_by_hand_is_not_asked():
    game = Played(GAME, luna=True, layout="table").do("lay_out", subjects=SUBJECTS)
    assert game.question.type == "ask_column"


@pytest.mark.parametrize("choice", ["deal", "first", "icons"])
def test_an_answer_meant_for_another_question_is_refused(choice):
    with pytest.raises(BadInput, match="choice"):
        Galileo().act("interrogate").answer(choice=choice)


def test_a_payout_that_waits_follows_a_scoring_tile_put_right():
    game = Galileo(luna=True).set(comets=1, book=3).act("observe_moon", tile="I")
    game.do("correct_table", scoring=["books", "upgrades", "inquisitors"])
    assert (game.open, game.question.unknown_reward) == (["ask_moon_counts"], True)
    assert game.answer().scores == [12, 0]


def test_so_does_one_that_needs_no_counts():
    game = solo(face({"observe_moon": 1}), luna=True, rulings={"basic_points": "observer"})
    game.set(1, comets=1, book=3).his_turn().do("correct_table", scoring=["books", "upgrades", "inquisitors"])
    assert game.answer(number=0).scores == [6, 12]


@pytest.mark.parametrize(
    ("command", "face_id"),
    [
        ({"type": "lay_out", "row": [5, 4, 3, 2, 1]}, "4A"),
        ({"type": "correct", "player": 1, "tycho": {"telescope": 3}}, "3A"),
        ({"type": "correct", "player": 1, "tycho": {"upgraded": [2]}}, "2B"),
        ({"type": "correct", "player": 1, "tycho": {"dice": 1}}, "2A"),
    ],
)
def test_the_face_that_is_asked_for_follows_his_row_put_right(command, face_id):
    game = solo().his_turn().do(**command)
    assert (game.open, game.question.face_id) == (["ask_face"], face_id)
    assert game.answer(face=face({"points": 2})).box.entries["faces"].keys() == {face_id}


@pytest.mark.parametrize("condition", [{"open_constellations": 2}, {"other": "It is raining"}])
def test_a_condition_on_the_wrong_face_is_not_asked(condition):
    game = solo(face({"points": 9}, **condition), box={"faces": {"3A": face({"points": 5})}}).his_turn()
    assert (game.set(1, tycho={"telescope": 3}).question, game.tycho.score) == (None, 5)


def test_once_he_has_acted_a_corrected_telescope_gives_him_no_second_row():
    partial = {"if": {"other": "It is raining"}, "do": [{"points": 1}]}
    game = solo({"rows": [{"do": [{"points": 5}], "bonus": partial}]}).his_turn()
    assert game.set(1, tycho={"telescope": 3}).answer(choice="yes").tycho.score == 6


def test_a_moon_observation_recorded_during_his_turn_is_not_announced_as_his_gain():
    game = solo(luna=True).set(1, comets=3).his_turn().act("observe_moon", tile="I")
    game.answer_to("ask_moon_counts").answer(face=face({"points": 5}))
    assert (game.tycho.score, game.events("tycho_finished")[0].points) == (3 + 5, 5)
