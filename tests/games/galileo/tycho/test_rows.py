import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import face, figures, solo


def with_partial(effects, condition, *bonus):
    return {"rows": [{"do": effects, "bonus": {"if": condition, "do": list(bonus)}}]}


@pytest.mark.parametrize(
    ("condition", "just_enough", "too_little"),
    [
        ({"unpersuaded": 2}, {"cellar": "1 3"}, {"cellar": "3 4 4"}),
        ({"persuaded": 3}, {"cellar": "4 4 4"}, {"cellar": "3 3 4 4"}),
        ({"dice": 2}, {"tycho": {"dice": 2}}, {"tycho": {"dice": 1}}),
        ({"dice": 3}, {"tycho": {"dice": 3}}, {"tycho": {"dice": 2}}),
        ({"comet": 1}, {"comets": 6}, {"comets": 7}),
    ],
)
def test_each_condition_at_its_edge(condition, just_enough, too_little):
    games = [
        solo(face({"points": 9}, **condition)).set(1, **his).his_turn() for his in (just_enough, too_little)
    ]
    assert [game.tycho.score for game in games] == [9, 1]


def test_the_moon_condition_needs_a_face_up_scoring_tile():
    needs_moon = face({"points": 9}, dice=2, moon=1)

    def with_gone(slots):
        game = solo(needs_moon, luna=True).do("correct_table", gone=slots)
        while game.question:
            game.answer(choice="yes")
        game.set(moons=0, cellar="")
        return game

    assert with_gone([0, 1]).his_turn().tycho.score == 9
    assert with_gone([0, 1, 2]).his_turn().tycho.score == 1
    assert solo(needs_moon).his_turn().tycho.score == 1


@pytest.mark.parametrize(("held", "left"), [(5, 3), (2, 0), (1, 1)])
def test_he_pays_the_dice_only_of_the_row_that_he_takes(held, left):
    assert solo(face(dice=2)).set(1, tycho={"dice": held}).his_turn().state.rival.dice == left


def test_he_takes_the_first_row_that_he_can_and_no_other_and_the_log_says_why():
    conditions = [{"dice": 4}, {"comet": 1}, {"dice": 2}, {}]
    game = solo(
        {"rows": [{"if": each, "do": [{"points": 2**n}]} for n, each in enumerate(conditions)]}
    ).his_turn()
    assert [(each.row, each.lacks, each.has) for each in game.events("row_read")] == [
        (0, "dice", 3),
        (1, None, 0),
    ]
    assert (game.tycho.score, game.state.rival.dice) == (2, 3)


@pytest.mark.parametrize(
    ("answer", "score", "dice"),
    [
        ({"number": 4}, 4, 1),
        ({"number": 0}, 0, 1),
        ({"choice": "no"}, 1, 3),
        ({"choice": "no", "number": 4}, 1, 3),
    ],
)
def test_one_answer_says_whether_two_constellations_are_free_and_what_the_best_is_worth(answer, score, dice):
    game = solo(face({"constellation": 1}, dice=2, open_constellations=2)).his_turn().answer(**answer)
    assert (game.question, game.tycho.score, game.state.rival.dice) == (None, score, dice)


def test_a_second_constellation_is_asked_for_by_itself():
    game = solo(face({"constellation": 2}, dice=2, open_constellations=2)).his_turn()
    assert (game.question.least, game.question.takes) == (2, True)
    assert (game.answer(number=4).answer(number=3).tycho.score, game.tycho.constellations) == (7, 2)


def test_a_plain_yes_leaves_the_points_to_be_asked():
    game = solo(face({"constellation": 1}, open_constellations=2)).his_turn().answer(choice="yes")
    assert game.answer(number=3).tycho.score == 3


def test_the_table_is_not_asked_about_a_row_that_he_cannot_pay_for():
    game = solo(face(dice=2, open_constellations=2, other="It is raining")).set(1, tycho={"dice": 1})
    assert (game.his_turn().question, game.tycho.score) == (None, 1)


def test_dice_put_right_while_the_table_is_asked_still_decide_the_row():
    game = solo(face({"points": 9}, dice=2, open_constellations=2)).his_turn().set(1, tycho={"dice": 1})
    assert (game.answer(choice="yes").tycho.score, game.state.rival.dice) == (1, 1)


@pytest.mark.parametrize(("choice", "score"), [("yes", 9), ("no", 1)])
def test_an_other_condition_is_asked_as_yes_or_no(choice, score):
    game = solo(face({"points": 9}, other="It is raining")).his_turn()
    assert (game.question.text, game.answer(choice=choice).tycho.score) == ("It is raining", score)


def test_what_the_table_said_of_one_row_does_not_carry_over_to_the_next():
    rows = [{"if": {"other": words}, "do": [{"points": 9}]} for words in ("It rains", "It snows")]
    game = solo({"rows": [*rows, {"do": []}]}).his_turn().answer(choice="no")
    assert (game.question.text, game.answer(choice="yes").tycho.score) == ("It snows", 9)


@pytest.mark.parametrize(("cellar", "score", "left"), [("3 4 4", 10, "4 4"), ("2 4 4", 0, "3 4 4")])
def test_a_partial_condition_is_checked_after_the_effects_to_its_left(cellar, score, left):
    partial = with_partial([{"persuade": 1}], {"persuaded": 3}, {"farewell": 1}, {"points": 10})
    tycho = solo(partial).set(1, cellar=cellar).his_turn().tycho
    assert (tycho.score, tycho.cellar) == (score, figures(left))


def test_a_partial_condition_that_asks_for_dice_costs_them():
    game = solo(with_partial([{"die": 1}], {"dice": 4}, {"points": 10})).his_turn()
    assert (game.tycho.score, game.state.rival.dice) == (10, 0)


def test_an_unknown_face_is_asked_for_once_and_kept():
    game = solo().his_turn()
    assert (game.asks, game.question.face_id) == ("ask_face", "2A")
    assert game.answer(face=face({"points": 4})).box.entries == {"faces": {"2A": face({"points": 4})}}
    assert (game.his_turn(steps=5).question, game.tycho.score) == (None, 8)
    assert game.his_turn("upgrade").question.face_id == "2B"


def test_a_turn_by_hand_teaches_nothing_and_still_ends_with_the_interrogation():
    game = solo().set(1, cellar="3").his_turn()
    game.answer(by_hand={"dice": 3, "do": [{"persuade": 1}, {"major_object": 1}]}).answer(number=6)
    assert (game.tycho.score, game.tycho.reputation, game.state.rival.dice) == (6, -2, 0)
    assert (game.box.entries, game.question) == ({}, None)


def test_by_hand_he_cannot_pay_more_dice_than_he_has():
    with pytest.raises(BrokenRule, match="He has: 3 dice") as refusal:
        solo().his_turn().answer(by_hand={"dice": 4})
    assert (refusal.value.fix, refusal.value.seat) == ("correct", 1)


@pytest.mark.parametrize(
    ("entered", "cause"),
    [
        ({"rows": []}, "at least 1"),
        ({"rows": [{"if": {"dice": 2}, "do": []}]}, "bottom row"),
        ({"rows": [{"do": []}, {"do": []}]}, "needs a condition"),
        (face({"dance": 1}), "dance"),
        (face({"die": 1, "book": 1}), "exactly one"),
        (face({"die": 0}), "1 or more"),
        ("2A", "Only"),
        (None, "face: The tile is still empty"),
    ],
)
def test_a_face_that_cannot_be_is_refused(entered, cause):
    with pytest.raises(BadInput, match=cause):
        solo().his_turn().answer(face=entered)


def test_a_practice_game_never_uses_or_asks_for_the_owners_faces():
    game = solo(face({"other": "From the owner’s box"}), tiles="practice").end_turn()
    assert game.events("row_read")
    assert "owner’s box" not in game.said()
