import pytest

from referee.core.errors import BadInput, BrokenRule, Stale
from tests.games.galileo.tables import Galileo, face, solo


def test_play_goes_round_from_whoever_began():
    game = Galileo(3).do("lay_out", first=1)
    turns = [(state.active, state.round) for state in (game.end_turn().state for _ in range(4))]
    assert turns == [(2, 1), (0, 1), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("players", "before", "after"), [(2, 0, 4), (2, 1, 3), (3, 4, 5), (4, 3, 5), (4, 4, 8)]
)
@pytest.mark.parametrize("first", [0, 1])
def test_the_round_is_finished_and_one_more_is_played(players, before, after, first):
    game = Galileo(players).do("lay_out", first=first)
    for _ in range(before):
        game.end_turn()
    game.do("deck_empty")
    announced = []
    for _ in range(after):
        announced += [event.last for event in game.end_turn().events("turn_began")]
    assert game.asks == "ask_final_counts"
    assert [turn for turn, last in enumerate(announced, 1) if last] == [after - players]


def test_when_tycho_empties_the_deck_both_have_one_more_turn():
    game = solo(face({"card": 1})).do("correct_table", cards_left=1).his_turn().answer(choice="yes")
    assert not game.question
    assert (game.his_turn().asks, game.tycho.cards) == ("ask_final_counts", 2)


def test_a_turn_ends_once():
    with pytest.raises(Stale):
        Galileo().end_turn().do("end_turn", turn=1)


def test_an_open_question_holds_up_the_end_of_the_turn():
    with pytest.raises(BrokenRule, match="question"):
        Galileo().act("interrogate").end_turn()


def test_end_turn_may_say_whose_turn_it_really_was_but_never_tychos():
    assert Galileo(4).end_turn(player=2).state.active == 3
    with pytest.raises(BadInput):
        Galileo(1).end_turn(player=1)


def test_an_interrogation_left_over_from_another_turn_is_made_up():
    game = Galileo().set(1, cellar="3").act("persuade", 1, space=3).end_turn().answer()
    assert [each.reputation for each in game.state.players] == [-3, -2]


def test_acting_out_of_turn_warns_once_a_turn_and_only_where_turns_are_followed():
    game = Galileo()
    assert not game.act("comet", 1).events("out_of_turn")
    assert not game.end_turn().act("comet", 1).events("out_of_turn")
    assert game.act("comet").events("out_of_turn")
    assert not game.act("comet").events("out_of_turn")
    assert game.end_turn().act("comet", 1).events("out_of_turn")
    assert game.ada.comets == 2


def test_play_goes_on_from_the_highest_round_that_can_be_set():
    game = Galileo().do("correct_table", round=999).do("deck_empty").end_turn().end_turn()
    assert (game.state.round, game.state.last_round) == (1000, 1000)


def test_turns_are_numbered_from_1_across_the_rounds():
    game = Galileo()
    assert [game.state.turn, *(game.end_turn().state.turn for _ in range(3))] == [1, 2, 3, 4]


def test_any_round_can_be_made_the_last():
    game = Galileo().do("correct_table", last_round=1)
    assert [game.end_turn().asks for _ in range(2)] == [None, "ask_final_counts"]
