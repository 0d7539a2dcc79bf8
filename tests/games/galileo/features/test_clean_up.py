import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import Galileo, figures


def test_several_persuades_bring_one_interrogation():
    game = Galileo().set(cellar="1 3 3 4").act("persuade", space=1).act("persuade", space=3)
    assert game.ada.reputation == -3
    assert game.end_turn().answer().ada.reputation == -5
    assert not game.end_turn().end_turn().question


def test_gaining_an_inquisitor_or_a_farewell_brings_none():
    assert not Galileo().set(cellar="4").act("inquisitor").act("farewell").end_turn().question


def test_a_grand_inquisitor_counts_double():
    game = Galileo(luna=True).set(cellar="G1", reputation=4).act("persuade", space=1, grand=True)
    assert game.end_turn().answer().ada.reputation == 0


def test_a_grand_inquisitor_that_left_brings_an_interrogation_without_it():
    game = Galileo(luna=True).set(cellar="G3 4").act("persuade", space=3, grand=True).answer(number=1)
    assert game.end_turn().answer().ada.reputation == -2


@pytest.mark.parametrize(("ruling", "points"), [("stop", 0), ("score", -2)])
def test_the_tables_ruling_on_overshooting_is_used(ruling, points):
    game = Galileo(rulings={"overshoot": ruling}).act("interrogate", counts={"cellar": {"space_1": 1}})
    assert (game.ada.reputation, game.ada.score) == (-10, points)
    assert game.act("interrogate").answer().ada.score == points - 2


def test_the_cellar_can_be_put_right_in_the_answer():
    game = Galileo().set(cellar="1").act("persuade", space=1).end_turn()
    ada = game.answer(counts={"cellar": {"space_4": 3}, "reputation": 4}).ada
    assert (ada.cellar, ada.reputation) == (figures("2 4 4 4"), 6)


def test_an_interrogation_done_on_the_table_can_be_skipped():
    game = Galileo().set(cellar="1").act("persuade", space=1).end_turn().answer(choice="no")
    assert (game.ada.reputation, game.end_turn().question) == (-3, None)


def test_the_interrogation_comes_before_the_objectives():
    game = Galileo().set(cellar="1", upgrades=5).act("persuade", space=1).end_turn()
    assert (game.asks, game.answer().asks) == ("ask_cellar", "ask_objective")


def test_the_first_to_an_objective_gains_7_and_each_later_one_3():
    game = Galileo(3)
    for seat in range(3):
        game.set(seat, upgrades=5)
    assert game.scores == [0, 0, 0]
    for _ in range(3):
        game.end_turn().answer(choice="yes")
    assert (game.scores, game.ada.achievements) == ([7, 3, 3], 1)
    assert not game.end_turn().question


@pytest.mark.parametrize(("choice", "points"), [("first", 7), ("later", 3), ("already", 0)])
def test_the_table_says_which_place_it_is(choice, points):
    game = Galileo().set(upgrades=5).end_turn().answer(choice=choice)
    assert (game.ada.score, game.ada.achievements) == (points, 1)
    assert game.act("claim", 1, objective="upgrades").scores == [points, 3]


def test_a_token_that_was_counted_by_hand_is_not_placed_again():
    game = Galileo().set(achievements=2).act("claim", objective="upgrades", place="already")
    assert game.ada.achievements == 2
    assert game.act("claim", objective="observer").ada.achievements == 3


@pytest.mark.parametrize(("luna", "tokens"), [(False, 4), (True, 5)])
def test_a_claim_never_fails_for_want_of_a_token(luna, tokens):
    ada = Galileo(luna=luna).set(achievements=tokens).act("claim", objective="upgrades").ada
    assert (ada.achievements, ada.score) == (tokens, 7)


def test_not_yet_is_not_asked_again_until_the_count_changes():
    game = Galileo().set(upgrades=5).end_turn().answer(choice="no").end_turn()
    assert not game.set(comets=1).end_turn().question
    assert game.end_turn().act("upgrade").end_turn().asks == "ask_objective"


def test_not_yet_at_a_wrong_count_does_not_hide_the_real_one():
    game = Galileo().set(upgrades=5).end_turn().answer(choice="no").set(upgrades=4).end_turn()
    assert game.act("upgrade").end_turn().asks == "ask_objective"


def test_six_inquisitors_count_though_one_has_left_by_clean_up():
    game = Galileo().set(cellar="1 1 1 1 4").act("inquisitor").act("farewell")
    assert game.set(cellar="1 1 1 1 2").end_turn().question.objective == "inquisitors"


def test_six_inquisitors_one_after_another_do_not():
    assert not Galileo().set(cellar="1 1 1 1 4").act("farewell").act("inquisitor").end_turn().question


def test_nor_does_a_sixth_that_was_corrected_away():
    assert not Galileo().set(cellar="1 1 1 1 1").act("inquisitor").set(cellar="1 1 1 1 1").end_turn().question


def test_a_second_moon_observation_earns_the_last_as_much_as_the_first():
    game = Galileo(luna=True).set(1, moons=2).act("observe_moon", tile="I").answer()
    assert not game.end_turn().question
    game.end_turn().answer(choice="yes").act("observe_moon", tile="IV").answer()
    assert game.ada.score == 0
    assert (game.end_turn().answer(choice="first").scores, game.ada.achievements) == ([3, 3], 1)


def test_the_moon_objective_may_give_two_icons_instead():
    game = Galileo(luna=True).set(moons=2).end_turn().answer(choice="icons")
    assert (game.ada.score, game.events("reward_shown")[0].amount) == (0, 2)
    known = Galileo(luna=True, box={"icons": {"objective": {"comet": 1}}})
    assert known.act("claim", objective="moon", icons=True).ada.comets == 2


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"player": 0, "objective": "upgrades"}, "already"),
        ({"player": 1, "objective": "upgrades", "place": "first"}, "Ada was first"),
        ({"player": 1, "objective": "comets"}, "no objective"),
        ({"player": 0, "objective": "observer", "icons": True}, "icons"),
        ({"player": 1, "objective": "moon", "icons": True}, "Tycho"),
    ],
)
def test_claims_that_cannot_be(claim, cause):
    with pytest.raises((BadInput, BrokenRule), match=cause):
        Galileo(1, luna=True).act("claim", objective="upgrades").do("claim", **claim)
