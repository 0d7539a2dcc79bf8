import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import Galileo, figures


def test_a_major_object_gives_its_points_and_its_inquisitor_and_draws_a_card():
    game = Galileo().act("major_object", points=6).act("major_object", points=9, inquisitor=True)
    assert (game.scores, game.ada.major_objects, game.ada.cellar) == ([15, 0], 2, figures("1"))
    assert game.state.cards_left == 10


def test_a_card_taken_is_no_major_object():
    game = Galileo().act("take_card")
    assert (game.ada.cards, game.ada.major_objects, game.state.cards_left) == (1, 0, 11)


def test_the_other_actions_draw_no_card():
    game = Galileo().act("constellation", points=2).act("comet").act("upgrade").act("write", book=2)
    ada = game.act("lecture", subject="comets").ada
    assert (ada.score, ada.constellations, ada.comets, ada.upgrades, ada.book) == (2, 1, 1, 1, 2)
    assert (ada.university, game.state.cards_left) == ((0, 1, 0, 0), 12)


@pytest.mark.parametrize(
    ("action", "options", "most"),
    [
        ({"type": "comet"}, {}, 7),
        ({"type": "constellation"}, {}, 7),
        ({"type": "upgrade"}, {"astronomers": ["Galileo"]}, 6),
        ({"type": "upgrade"}, {"astronomers": ["Kepler"]}, 7),
        ({"type": "upgrade"}, {"astronomers": ["Kepler"], "side": "basic"}, 6),
        ({"type": "upgrade"}, {"astronomers": ["Hevelius"], "luna": True}, 7),
        ({"type": "lecture", "subject": "library"}, {}, 4),
        ({"type": "lecture", "subject": "library"}, {"box": {"scales": {"multipliers": [1, 1, 2, 3, 4]}}}, 5),
    ],
)
def test_one_piece_too_many_is_refused_with_an_offer_to_correct(action, options, most):
    game = Galileo(**options)
    for _ in range(most):
        game.act(**action)
    with pytest.raises(BrokenRule) as refusal:
        game.act(**action)
    assert (refusal.value.fix, refusal.value.seat) == ("correct", 0)


def test_a_persuade_moves_one_inquisitor_one_space():
    game = Galileo(luna=True).set(cellar="1 1 G1").act("persuade", space=1)
    assert game.act("persuade", space=1, grand=True).ada.cellar == figures("1 2 G2")


def test_a_farewell_takes_one_fully_persuaded_inquisitor():
    assert Galileo().set(cellar="3 4 4").act("farewell").ada.cellar == figures("3 4")


@pytest.mark.parametrize(
    ("cellar", "action"),
    [
        ("2", {"type": "persuade", "space": 1}),
        ("4", {"type": "persuade", "space": 4}),
        ("3", {"type": "farewell"}),
    ],
)
def test_what_the_cellar_does_not_allow_offers_the_correction(cellar, action):
    with pytest.raises(BrokenRule) as refusal:
        Galileo().set(cellar=cellar).act(**action)
    assert refusal.value.fix == "correct"


def test_a_lecture_needs_a_scale():
    with pytest.raises(BadInput, match="not on a Scale"):
        Galileo().act("lecture", subject="upgrades")


@pytest.mark.parametrize(("choice", "points"), [("yes", 3), ("no", 0)])
def test_bruno_gains_a_quadrant_on_space_3_and_a_die_or_3_points_on_space_5(choice, points):
    game = Galileo(astronomers=["Bruno"]).set(cellar="1")
    rewards = [[e.kind for e in game.act("persuade", space=at).events("reward_shown")] for at in (1, 2, 3, 4)]
    assert rewards == [[], ["quadrant"], [], []]
    game.answer(choice=choice)
    assert (game.ada.score, game.ada.cellar) == (points, figures("5"))
    assert [e.kind for e in game.events("reward_shown")] == ([] if points else ["die"])


def test_nobody_else_is_rewarded_in_the_cellar():
    game = Galileo().set(cellar="2").act("persuade", space=2)
    assert not game.events("reward_shown")
    assert not game.act("persuade", space=3).question


def test_a_grand_inquisitor_leaves_the_moment_it_reaches_the_rightmost_space():
    game = Galileo(luna=True).set(cellar="G3").act("persuade", space=3, grand=True)
    assert (game.ada.cellar, game.asks) == ((), "ask_bonus_space")


def test_bruno_takes_his_own_reward_for_a_grand_inquisitor_too():
    game = Galileo(luna=True, astronomers=["Bruno"]).set(cellar="G4").act("persuade", space=4, grand=True)
    assert game.answer(choice="yes").answer(number=9).ada.score == 3 + 4


def test_a_bonus_space_without_recorded_persuades_takes_the_furthest_grand_inquisitor():
    game = Galileo(luna=True).set(cellar="3 G1 G2").act("bonus_space", space=9)
    assert (game.ada.cellar, game.ada.score, game.question) == (figures("3 G1"), 4, None)
    assert game.end_turn().asks == "ask_cellar"


def test_a_bonus_space_for_a_grand_inquisitor_the_app_never_saw_still_brings_an_interrogation():
    assert Galileo(luna=True).act("bonus_space", space=9).end_turn().asks == "ask_cellar"


def test_spaces_1_to_8_hold_one_figure():
    game = Galileo(luna=True).act("bonus_space", space=8)
    with pytest.raises(BrokenRule, match="taken"):
        game.act("bonus_space", 1, space=8)


def test_space_9_holds_all_nine_grand_inquisitors_but_no_tenth():
    game = Galileo(luna=True)
    for _ in range(9):
        game.act("bonus_space", space=9)
    with pytest.raises(BrokenRule, match="All the Grand"):
        game.act("bonus_space", space=9)
    assert game.ada.score == 36


@pytest.mark.parametrize(
    "action", [{"type": "bonus_space", "space": 9}, {"type": "observe_moon", "tile": "I"}]
)
def test_lunas_actions_need_luna(action):
    with pytest.raises(BrokenRule, match="without Luna"):
        Galileo().act(**action)
