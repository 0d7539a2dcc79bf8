import pytest

from referee.core.errors import BrokenRule, Stale
from tests.games.galileo.tables import COLUMNS, Galileo


def draw(game, cards):
    for _ in range(cards):
        game.act("take_card")
    return game


def draws_that_ask(game):
    asked = []
    for drawn in range(1, 25):
        if draw(game, 1).question:
            asked.append(drawn)
            game.answer(choice="yes", tiles=COLUMNS[game.state.phase % 3])
    return asked


@pytest.mark.parametrize(
    ("players", "phase_2", "phase_3", "end"), [(1, 3, 8, 12), (2, 3, 8, 12), (3, 4, 10, 15), (4, 6, 13, 19)]
)
def test_when_each_phase_and_the_end_are_proposed(players, phase_2, phase_3, end):
    assert draws_that_ask(Galileo(players)) == [end]
    assert draws_that_ask(Galileo(players, luna=True)) == [phase_2, phase_3, end]
    late = Galileo(players, luna=True, rulings={"dividing_tile": "drawn"})
    assert draws_that_ask(late) == [phase_2 + 1, phase_3 + 1, end]


def test_a_phase_is_only_proposed_and_comes_back_with_the_next_card():
    game = draw(Galileo(luna=True), 3).answer(choice="no")
    assert (game.state.phase, game.state.cards_left, game.question) == (1, 10, None)
    assert draw(game, 1).answer(tiles=COLUMNS[1]).state.phase == 2


def test_an_open_column_never_closes():
    game = draw(Galileo(luna=True), 3).answer(tiles=COLUMNS[1])
    assert tuple(game.state.open_tiles.values()) == COLUMNS[0] + COLUMNS[1]


def test_cards_drawn_while_the_question_waits_still_count_and_ask_nothing_more():
    game = draw(Galileo(luna=True), 8)
    assert game.open == ["ask_column"]
    assert (game.answer(tiles=COLUMNS[1]).state.cards_left, game.question.phase) == (4, 3)


def test_a_dividing_tile_declared_by_hand_resets_the_count():
    game = Galileo(3, luna=True).do("dividing_tile", tiles=COLUMNS[1])
    assert game.state.cards_left == 15 - 4
    assert game.do("dividing_tile").answer(tiles=COLUMNS[2]).state.cards_left == 15 - 10


def test_taking_back_a_declaration_leaves_the_count_alone():
    assert Galileo(luna=True).do("dividing_tile").answer(choice="no").state.cards_left == 12


def test_a_scoring_tile_cannot_come_up_twice():
    with pytest.raises(BrokenRule, match="one of each"):
        Galileo(luna=True).do("dividing_tile", tiles=["books", "lectures", "comets"])


def test_there_are_two_dividing_tiles_in_order_and_only_with_luna():
    with pytest.raises(BrokenRule, match="without Luna"):
        Galileo().do("dividing_tile")
    game = Galileo(luna=True)
    with pytest.raises(BrokenRule, match="phase 2"):
        game.do("dividing_tile", phase=3)
    game.do("dividing_tile", phase=2, tiles=COLUMNS[1])
    with pytest.raises(Stale):
        game.do("dividing_tile", phase=2, tiles=COLUMNS[2])
    with pytest.raises(BrokenRule, match="Both"):
        game.do("dividing_tile", tiles=COLUMNS[2]).do("dividing_tile")


def test_the_end_is_only_proposed_and_comes_back_with_the_next_card():
    game = draw(Galileo(), 12).answer(choice="no")
    assert (game.state.last_round, game.state.cards_left) == (0, 1)
    assert draw(game, 1).answer(choice="yes").state.last_round == 2


def test_an_empty_deck_declared_by_hand_has_uncovered_both_dividing_tiles():
    game = Galileo(luna=True).do("deck_empty").answer(tiles=COLUMNS[1]).answer(tiles=COLUMNS[2])
    assert (game.state.phase, game.state.cards_left, game.question) == (3, 0, None)


def test_the_deck_stays_empty_whatever_is_said_of_a_dividing_tile():
    game = Galileo(luna=True).do("deck_empty").answer(choice="no")
    assert game.state.cards_left == 0
    assert game.do("dividing_tile", tiles=COLUMNS[1]).state.cards_left == 0


def test_the_end_is_triggered_once_and_later_cards_come_from_the_box():
    game = Galileo().do("deck_empty").act("major_object")
    assert game.events("gained")[0].from_box
    assert not Galileo().act("major_object").events("gained")[0].from_box
    with pytest.raises(Stale):
        game.do("deck_empty")
