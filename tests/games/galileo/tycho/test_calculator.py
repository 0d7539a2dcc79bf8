"""What the calculator adds to the game's own rules for his turn. Its worked examples are in tests/cases/."""

import pytest

from referee.core.errors import BadInput
from tests.games.galileo.tables import SUBJECTS, calculate, face

ONE_STEP = {"kind": "move", "steps": 1}


def turn(only_face, **given):
    return calculate(
        "tycho-turn", **{"subjects": SUBJECTS, "tiles": [{"a": only_face}], "movement": ONE_STEP} | given
    )


def test_his_defaults_and_a_row_that_does_nothing():
    reply = turn(face())
    his = {"dice": 3, "cards": 0, "telescope": 0, "spotted": (), "reputation": -3, "score": 0, "name": ""}
    assert {name: reply["tycho"][name] for name in his} == his
    assert [reply[name] for name in ("row", "upgraded", "opponent_points")] == [0, [False], 0]
    assert (reply["moon"], reply["bonus_space"]) == (None, None)


def test_the_reply_can_be_the_next_turns_input():
    row = face({"spot_comet": 1}, {"card": 1}, {"inquisitor": 1}, {"die": 1})
    tycho = turn(row, tycho=turn(row)["tycho"])["tycho"]
    assert (tycho["spotted"], tycho["cards"], len(tycho["cellar"]), tycho["dice"]) == ((1, 1), 2, 2, 5)


def test_his_upgrades_come_from_the_tiles():
    tiles = [{"b": face(), "upgraded": True}, {}, {}]
    reply = turn(None, tiles=tiles, movement={"kind": "upgrade"}, tycho={"upgrades": 6})
    assert (reply["upgraded"], reply["tycho"]["upgrades"]) == ([True, True, False], 2)


def test_he_claims_no_objective():
    assert turn(face(), tycho={"cellar": [{"space": 1}] * 6})["tycho"]["score"] == 0


@pytest.mark.parametrize(
    ("effect", "count"), [("major_object", "major_objects"), ("constellation", "constellations")]
)
@pytest.mark.parametrize(("offer", "score", "taken"), [([3, 9, 5], 14, 2), ([4], 4, 1), ([], 0, 0)])
def test_he_takes_the_best_on_offer_and_it_leaves_its_list(effect, count, offer, score, taken):
    tycho = turn(face({effect: 2}), table={count: offer})["tycho"]
    assert (tycho["score"], tycho[count]) == (score, taken)


@pytest.mark.parametrize(
    ("offer", "bonus", "row"), [([1, 1], [], 0), ([9], [], 1), ([1, 1], [{"constellation": 1}], 1)]
)
def test_free_constellations_are_counted_from_what_is_left_on_offer(offer, bonus, row):
    given = {"table": {"constellations": offer}, "movement": ONE_STEP | {"bonus": bonus}}
    assert turn(face(dice=2, open_constellations=2), **given)["row"] == row


def test_it_has_no_deck_to_run_out():
    tycho = turn(face({"card": 12}, {"card": 12}, {"points": 1}))["tycho"]
    assert (tycho["cards"], tycho["score"]) == (24, 1)


@pytest.mark.parametrize(("rulings", "opponent_points"), [({}, 2), ({"basic_points": "observer"}, 4)])
def test_the_moon_in_any_column(rulings, opponent_points):
    table = {"moon": {"I": "comets", "IX": "books"}, "moon_points": {"I": 9, "IX": 1}, "bonus_board": [1, 3]}
    reply = turn(
        "6A", tycho={"book": 2, "comets": 3}, opponent={"book": 1, "score": 50}, table=table, rulings=rulings
    )
    assert (reply["row"], reply["moon"], reply["bonus_space"]) == (1, "IX", 2)
    assert (reply["tycho"]["score"], reply["opponent_points"]) == (1 + 8 + 10, opponent_points)
    assert not any("No VP were given" in sentence for sentence in reply["explanation"])


def test_moon_points_that_were_left_out_count_nothing_and_the_reply_says_so():
    reply = turn("6A", table={"moon": {"IV": "comets"}})
    assert reply["tycho"]["score"] == 10
    assert any("No VP were given" in sentence for sentence in reply["explanation"])


@pytest.mark.parametrize(
    ("rulings", "dice", "book", "score"),
    [
        ({}, 6, 1, 0),
        ({"tycho_dice_limit": "four"}, 4, 1, 0),
        ({"tycho_library": "endless"}, 6, 3, 0),
        ({"overshoot": "score"}, 6, 1, -2),
    ],
)
def test_it_follows_the_rulings(rulings, dice, book, score):
    his = {"reputation": -7, "cellar": [{"space": 1}]}
    tycho = turn(face({"die": 3}, {"book": 3}, {"persuade": 1}), tycho=his, rulings=rulings)["tycho"]
    assert (tycho["dice"], tycho["book"], tycho["score"], tycho["reputation"]) == (dice, book, score, -10)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"tiles": []}, "tiles"),
        ({"tiles": [{}] * 7}, "tiles"),
        ({"tiles": [{"a": "6A"}, {}]}, "tiles.1.a"),
        ({"movement": {"kind": "upgrade"}}, "tiles.0.b"),
        ({"tiles": [{"a": "1A"}]}, "tiles.0.a"),
        ({"movement": {"kind": "move", "steps": 7}}, "movement.steps"),
        ({"movement": {"kind": "jump"}}, "movement.kind"),
        ({"tycho": {"telescope": 1}}, "tycho.telescope"),
        ({"tycho": {"dice": -1}}, "tycho.dice"),
        ({"tycho": {"spotted": [3]}}, "tycho.spotted.0"),
        ({"tycho": {"cellar": [{"space": 5}]}}, "tycho"),
        ({"opponent": {"dice": 2}}, "opponent.dice"),
        ({"table": {"bonus_board": [10]}}, "table.bonus_board.0"),
        ({"table": {"moon": {"I": "stars"}}}, "table.moon.I"),
    ],
)
def test_what_cannot_be_or_is_needed_is_refused_by_name(given, field):
    with pytest.raises(BadInput) as refusal:
        turn("6A", **given)
    assert str(refusal.value).startswith(f"{field}:")


def test_an_other_condition_has_nobody_to_answer_it():
    with pytest.raises(BadInput, match="It rains"):
        turn(face(other="It rains"))
