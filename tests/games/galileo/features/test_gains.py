"""All 18 Bonus spaces, and the rewards that an owner can record."""

import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import Galileo, figures


def leave_for(space, cellar="", grand="G3", counts=None, **options):
    """Ada persuades a Grand Inquisitor out of her cellar, onto a space such as "4A"."""
    game = Galileo(luna=True, bonus_side=space[1], **options).set(cellar=f"{grand} {cellar}", **counts or {})
    game.act("persuade", space=int(grand[1]), grand=True)
    if game.ada.bruno:
        game.answer(choice="no")
    return game.answer(number=int(space[0]))


def shown(game):
    return [(event.kind, event.amount) for event in game.events("reward_shown")]


def figure(space, grand=False):
    return {"space": space, "grand": grand}


@pytest.mark.parametrize(
    ("space", "rewards"),
    [
        ("1A", [("two_dice_showing_2", 1)]),
        ("5A", [("book_row_again", 1)]),
        ("6A", [("any_action_tile", 1)]),
        ("7A", [("7A", 1), ("swap_action_tiles", 1)]),
        ("1B", [("die_showing_5", 1)]),
        ("3B", [("telescope_jump", 1)]),
        ("4B", [("4B", 4)]),
        ("7B", [("university_again", 1)]),
    ],
)
def test_what_the_app_does_not_track_is_spelled_out(space, rewards):
    game = leave_for(space)
    assert (shown(game), game.scores, game.question) == (rewards, [0, 0], None)
    assert game.state.bonus_board == (int(space[0]),)


def test_2a_takes_a_constellation_token():
    ada = leave_for("2A").answer(number=2).ada
    assert (ada.constellations, ada.score) == (1, 2)


def test_2a_needs_a_constellation_token_and_can_be_skipped():
    game = leave_for("2A", counts={"constellations": 7})
    with pytest.raises(BrokenRule, match="at most 7"):
        game.answer(number=2)
    assert (game.answer(choice="no").question, game.ada.score) == (None, 0)


def test_3a_is_a_lecture_and_a_die():
    game = leave_for("3A").answer(subject="library")
    assert (game.ada.university, shown(game), game.question) == ((0, 0, 0, 1), [("die", 1)], None)


def test_4a_is_three_persuades():
    game = leave_for("4A", "1 1").answer(inquisitor=figure(1)).answer(inquisitor=figure(2))
    assert (game.answer(inquisitor=figure(1)).ada.cellar, game.question) == (figures("2 3"), None)


def test_4a_can_carry_another_grand_inquisitor_out_and_then_goes_on():
    game = leave_for("4A", "G2 1").answer(inquisitor=figure(2, True)).answer(inquisitor=figure(3, True))
    with pytest.raises(BrokenRule, match="taken"):
        game.answer(number=4)
    game.answer(number=9).answer(inquisitor=figure(1))
    assert (game.ada.cellar, game.ada.score, game.state.bonus_board) == (figures("2"), 4, (4, 9))
    assert not game.question


@pytest.mark.parametrize(("comets", "then"), [(0, 1), (6, 7), (7, 7)])
def test_8a_is_a_point_and_a_comet_if_any_remain(comets, then):
    ada = leave_for("8A", counts={"comets": comets}).ada
    assert (ada.score, ada.comets) == (1, then)


@pytest.mark.parametrize("space", ["9A", "9B"])
def test_space_9_is_4_points(space):
    assert leave_for(space).scores == [4, 0]


@pytest.mark.parametrize(("upgrades", "then"), [(0, 1), (6, 6)])
def test_2b_is_an_upgrade(upgrades, then):
    assert leave_for("2B", counts={"upgrades": upgrades}).ada.upgrades == then


def test_5b_takes_an_inquisitor_straight_to_the_rightmost_space():
    assert leave_for("5B", "1 2").answer(inquisitor=figure(1)).ada.cellar == figures("2 4")


def test_5b_can_carry_another_grand_inquisitor_out():
    game = leave_for("5B", "G1").answer(inquisitor=figure(1, True)).answer(number=2)
    assert (game.ada.cellar, game.ada.upgrades, game.state.bonus_board) == ((), 1, (5, 2))


def test_5b_gives_bruno_the_reward_of_the_space_entered_and_not_of_those_passed():
    game = leave_for("5B", "G1", "G4", astronomers=["Bruno"]).answer(inquisitor=figure(1, True))
    assert (shown(game), game.question.kind) == ([], "die_or_points")
    assert game.answer(choice="yes").answer(number=9).ada.score == 3 + 4


def test_4a_gives_bruno_his_rewards_along_the_way():
    game = leave_for("4A", "2", "G4", astronomers=["Bruno"]).answer(inquisitor=figure(2))
    assert shown(game) == [("quadrant", 1)]
    game.answer(inquisitor=figure(3)).answer(inquisitor=figure(4)).answer(choice="yes")
    assert (game.ada.cellar, game.ada.score, game.question) == (figures("5"), 3, None)


def test_6b_asks_for_the_rightmost_book_and_leaves_the_leftmost_alone():
    ada = leave_for("6B", counts={"book": 1}).answer(number=5).ada
    assert (ada.score, ada.book) == (5, 1)


def test_8b_is_3_points_and_three_partial_writes():
    game = leave_for("8B")
    assert (game.ada.score, game.question.kind, game.question.amount) == (3, "partial_write", 3)
    assert (game.answer(number=1).ada.book, game.question) == (1, None)


@pytest.mark.parametrize(("space", "points"), [("4B", 8), ("7A", 2)])
def test_an_icon_that_the_owner_has_named_is_applied(space, points):
    assert leave_for(space, box={"icons": {space: {"points": 2}}}).ada.score == points


@pytest.mark.parametrize("number", [0, 10])
def test_the_bonus_board_has_nine_spaces(number):
    game = Galileo(luna=True).set(cellar="G3").act("persuade", space=3, grand=True)
    with pytest.raises(BadInput, match="number: Must be"):
        game.answer(number=number)


def rewarded(*rewards, cellar=""):
    game = Galileo(luna=True, box={"moon_rewards": {"I": list(rewards)}})
    return game.set(cellar=cellar).act("observe_moon", tile="I")


def test_counted_rewards_are_applied_and_the_others_spelled_out():
    game = rewarded({"card": 2}, {"inquisitor": 2}, {"upgrade": 3}, {"quadrant": 2}, {"other": "A map"})
    assert (game.ada.cards, game.state.cards_left, game.ada.cellar) == (2, 10, figures("1 1"))
    assert (game.ada.upgrades, shown(game)) == (3, [("quadrant", 2), ("other", 1)])


def test_rewards_with_a_choice_are_asked_one_at_a_time():
    game = rewarded({"farewell": 1}, {"constellation": 2}, {"write": 3}, cellar="4")
    ada = game.answer(choice="yes").answer(number=2).answer(number=1).answer(number=1).ada
    assert (ada.cellar, ada.constellations, ada.score, ada.book) == ((), 2, 3, 1)
    assert game.asks == "ask_moon_counts"
