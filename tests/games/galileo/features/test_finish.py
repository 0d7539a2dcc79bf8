import pytest

from referee.core.errors import BrokenRule, Stale
from tests.games.galileo.tables import Galileo


def standings(game):
    return [(each.total, each.place) for each in game.result.standings]


def test_the_score_is_itemised_after_the_counts_are_confirmed():
    game = Galileo(luna=True).act("major_object", points=6).do("finish")
    assert game.result is None
    game.set(
        score=40,
        major_objects=5,
        comets=4,
        rows={"major_objects": 3, "comets": 1},
        cellar="G2 4",
        reputation=6,
    )
    ada = game.answer().result.standings[0]
    assert [line.points for line in ada.lines] == [40, 15, 4, 0, 0, -3, 6]
    assert sorted(line.points for line in ada.sources) == [-3, 6, 6, 19, 34]
    assert (standings(game), game.result.expansion) == ([(62, 1), (-3, 2)], True)


def test_the_owners_multipliers_are_used():
    game = Galileo(box={"scales": {"multipliers": [2, 5]}}).set(comets=3, rows={"comets": 2})
    assert standings(game.do("finish", confirmed=True))[0] == (12, 1)


def test_finishing_by_hand_cleans_up_for_everyone_first():
    game = Galileo().set(upgrades=5).set(1, cellar="3").act("persuade", 1, space=3).do("finish")
    assert standings(game.answer(choice="yes").answer().answer()) == [(7 - 3, 1), (1 - 2, 2)]


def test_the_table_may_play_on():
    game = Galileo().do("finish").answer(choice="no").act("comet")
    assert (game.result, game.question) == (None, None)


def test_final_scoring_begins_once_and_waits_for_other_questions():
    game = Galileo().set(score=1).act("interrogate").do("finish")
    with pytest.raises(Stale):
        game.do("finish")
    with pytest.raises(BrokenRule, match="question"):
        game.answer_to("ask_final_counts")
    assert game.answer().answer().result


def test_only_those_who_tie_are_asked_for_pips_and_quadrants():
    game = Galileo(3).set(2, score=9).do("finish", confirmed=True)
    assert (game.result, game.asks) == (None, "ask_tie_break")
    game.answer(
        tie_breaks=[{"player": 0, "pips": 4, "quadrants": 1}, {"player": 1, "pips": 4, "quadrants": 2}]
    )
    assert (standings(game), len(game.result.notes)) == ([(-3, 3), (-3, 2), (6, 1)], 2)


def test_a_player_left_out_of_the_tie_break_keeps_what_was_entered():
    game = Galileo().set(pips=9).do("finish", confirmed=True).answer(tie_breaks=[{"player": 1, "pips": 8}])
    assert standings(game) == [(-3, 1), (-3, 2)]


@pytest.mark.parametrize(("held", "place"), [({"pips": 1}, 2), ({"quadrants": 1}, 2), ({}, 1)])
def test_tycho_has_no_pips_and_no_quadrants(held, place):
    game = Galileo(1).do("finish", confirmed=True).answer(tie_breaks=[{"player": 0, **held}])
    assert standings(game) == [(-3, 1), (-3, place)]
    assert [each.rival for each in game.result.standings] == [False, True]


def test_a_correction_scores_a_finished_game_again():
    game = Galileo().set(score=5).do("finish", confirmed=True)
    assert standings(game.act("add_points", 1, points=6)) == [(2, 2), (3, 1)]
    assert standings(game.set(reputation=0)) == [(5, 1), (3, 2)]


def test_a_correction_that_makes_a_tie_asks_for_the_tie_break_once():
    game = Galileo().set(score=5).do("finish", confirmed=True).set(1, score=5).set(comets=1)
    assert game.open == ["ask_tie_break"]
    assert standings(game.answer(tie_breaks=[{"player": 1, "pips": 2}])) == [(2, 2), (2, 1)]


def test_a_finished_game_takes_no_more_moves_and_proposes_nothing():
    game = Galileo(luna=True).set(score=5).do("finish", confirmed=True)
    with pytest.raises(BrokenRule, match="over"):
        game.act("comet")
    assert not game.do("correct_table", cards_left=0).question


def test_a_practice_game_says_so():
    result = Galileo(1, tiles="practice").set(score=1).do("finish", confirmed=True).result
    assert result.practice
    assert "not the printed" in result.notes[0]
