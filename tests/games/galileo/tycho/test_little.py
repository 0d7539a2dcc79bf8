"""A solo player who records next to nothing."""

import pytest

from referee.core.errors import BadInput
from tests.games.galileo.tables import COLUMNS, face, solo

MOON = face({"observe_moon": 1}, dice=2, moon=1)
NO_POINTS = {"moon_points": dict.fromkeys(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"), 0)}


def little(every_face, **options):
    return solo(every_face, record="little", luna=True, box=NO_POINTS, **options)


@pytest.mark.parametrize(("choice", "points"), [("yes", 3), ("no", 7)])
def test_he_asks_who_was_first_before_he_takes_an_objective(choice, points):
    game = little(face()).set(1, upgrades=5).his_turn()
    assert (game.asks, game.question.objective, game.tycho.score) == ("ask_first", "upgrades", 0)
    assert (game.answer(choice=choice).question, game.scores) == (None, [0, points])
    assert game.events("tycho_finished")[0].points == points


def test_he_does_not_ask_what_he_knows_or_what_changes_nothing():
    game = little(face()).act("claim", objective="upgrades").set(1, upgrades=5, moons=2).his_turn()
    assert (game.question, game.tycho.score) == (None, 3 + 3)


def test_a_claim_recorded_meanwhile_answers_him():
    game = little(face()).set(1, upgrades=5).his_turn().act("claim", objective="upgrades")
    assert (game.question, game.scores) == (None, [7, 3])


def test_the_players_own_clean_up_is_left_to_them():
    assert not little(face()).set(upgrades=5, cellar="1").act("persuade", space=1).his_turn().question


def test_the_moon_is_asked_once_for_his_row_his_tile_and_his_space():
    game = little(MOON).set(1, comets=2).his_turn()
    assert (game.asks, game.state.rival.dice) == ("ask_moon_board", 3)
    game.answer(choice="yes")
    assert (game.question, game.scores, game.state.bonus_board) == (None, [0, 4], (1,))
    assert "You score 1 VP for each comet" in game.said()


@pytest.mark.parametrize("every_face", [MOON, face({"observe_moon": 1}), face({"points": 1})])
def test_the_moon_is_not_asked_when_it_cannot_matter(every_face):
    assert not little(every_face).set(1, tycho={"dice": 1}).his_turn().question


def test_nor_when_all_nine_tiles_are_gone():
    game = little(MOON).do("dividing_tile", tiles=COLUMNS[1]).do("dividing_tile", tiles=COLUMNS[2])
    assert not game.do("correct_table", gone=list(range(9))).his_turn().question


def test_a_column_that_opened_unseen_can_decide_his_row_and_his_tile():
    game = little(MOON).do("correct_table", gone=[0, 1, 2]).set(1, book=1).his_turn()
    game.answer(scoring=COLUMNS[0] + COLUMNS[1], bonus_board=[1, 2])
    assert (game.tycho.score, game.state.bonus_board, game.state.cards_left) == (4, (1, 2, 3), 9)


def test_a_card_that_he_takes_puts_the_moon_in_doubt_again():
    game = little(face({"card": 1}, {"observe_moon": 1}, dice=2, moon=1)).his_turn()
    assert game.answer(choice="yes").asks == "ask_moon_board"


def test_the_players_observation_pays_him_with_no_question():
    game = little(face()).set(1, comets=3).act("observe_moon", tile="I")
    assert (game.question, game.scores) == (None, [0, 3])
    assert "You score 2 VP for each comet" in game.said()


def test_a_forgotten_observation_is_paid_at_the_moon_question_and_he_takes_another_tile():
    game = little(MOON).set(1, comets=3, upgrades=1).his_turn().answer(gone=[0])
    assert (game.tycho.score, game.state.gone, game.state.moon_cost) == (3 + 2, (0, 1), 7)
    assert (
        game.events("tycho_finished")[0].points,
        "Tycho scores 3 VP for your Moon tile I" in game.said(),
    ) == (2, True)


def test_or_at_the_final_score():
    game = little(face()).set(1, comets=3).do("finish").answer(gone=[0])
    assert (game.asks, game.tycho.score) == ("ask_final_counts", 3)


def test_the_final_score_does_not_ask_if_no_tile_would_pay_him():
    assert little(face()).do("finish").asks == "ask_final_counts"


def test_if_the_observers_pieces_pay_then_a_forgotten_observation_asks_for_them():
    game = little(face(), rulings={"basic_points": "observer"}).do("finish").answer(gone=[0])
    assert game.answer(tile_counts=[{"player": 0, "count": 5}]).tycho.score == 5


@pytest.mark.parametrize(
    ("answer", "field"),
    [
        ({}, "choice"),
        ({"choice": "no"}, "choice"),
        ({"gone": [3]}, "gone"),
        ({"scoring": ["books"]}, "scoring"),
    ],
)
def test_a_moon_that_cannot_be_is_refused(answer, field):
    with pytest.raises(BadInput) as refusal:
        little(MOON).his_turn().answer(**answer)
    assert refusal.value.field == field


@pytest.mark.parametrize(("by_tycho", "turns_left"), [(False, 2), (True, 1)])
def test_the_end_counts_from_the_round_in_which_the_last_card_went(by_tycho, turns_left):
    game = solo(face({"card": 1}), record="little").his_turn().do("deck_empty", by_tycho=by_tycho)
    for _ in range(turns_left):
        assert not game.question
        game.his_turn()
    assert game.asks == "ask_final_counts"


def test_after_a_switch_to_recording_all_his_moon_asks_for_the_players_count():
    game = little(MOON).his_turn().answer(choice="yes").do("set_record", record="all")
    game.answer(counts={"score": 0}).answer(cards_left=12).set(1, tycho={"dice": 2})
    assert game.his_turn().asks == "ask_moon_counts"


def test_a_new_column_is_asked_only_once_the_moon_matters_to_him():
    game = solo(face({"card": 3}), box={"faces": {"3A": MOON}}, record="little", luna=True).his_turn()
    assert (game.question, game.state.cards_left) == (None, 9)
    assert game.his_turn().asks == "ask_column"
    assert game.answer(tiles=COLUMNS[1]).asks == "ask_moon_board"
