"""A group that records only the expansion and the final counts."""

import pytest

from referee.core.errors import BrokenRule
from referee.games.tiny_epic_galaxies import GAME


@pytest.fixture
def little(start):
    return start(record="little")


def kept(game):
    return [seat.kept for seat in GAME.seats(game.state)]


def test_there_are_no_turns_and_no_scores(start, little):
    assert (kept(start()), kept(little)) == ([True] * 3, [False] * 3)
    with pytest.raises(BrokenRule, match="no turns"):
        little.do("end_turn", turn=1)


def test_satellites_are_acquired_exploited_and_destroyed_with_nothing_else_recorded(little):
    little.do("correct", player=1, counts={"satellites": 2}).do("exploit", player=1).do("exploit", player=2)
    assert ([each.satellites for each in little.state.players], little.state.on_weapon) == ([0, 1, 0], 2)
    assert "Gain 3 energy" in little.do("destroy", player=0, satellites=3).said()
    with pytest.raises(BrokenRule, match="only 9 satellites"):
        little.do("correct", player=0, counts={"satellites": 6})


def test_the_race_takes_planets_by_vp_and_keeps_their_satellites_out_of_the_21(little):
    little.do("colonize", player=0, points=7, satellites=2).do("colonize", player=0, points=7)
    assert (little.scores[0], little.state.players[0].satellites) == (14, 2)
    for level in (2, 3, 4):
        said = little.do("upgrade", player=1, ask_planet=False).said()
        assert (little.question, "Put a satellite" in said) == (None, level != 3)


def test_exploiting_with_no_satellite_recorded_draws_a_warning(little):
    assert "If there is none, tap Undo" in little.do("exploit", player=0).said()
    assert (
        "If there is none, tap Undo"
        not in little.do("acquire_satellite", player=0).do("exploit", player=0).said()
    )


def test_numbers_that_were_confirmed_go_stale_if_play_goes_on(little):
    assert kept(little.do("finish").do("correct", player=0, confirmed=True)) == [True, False, False]
    assert kept(little.answer(choice="no")) == [False] * 3


def test_counting_up_does_not_say_who_was_first_to_21(little):
    for seat in (0, 1):
        little.do("correct", player=seat, counts={"unnamed": {"vp_7": 3 + seat}})
    little.do("finish").answer(choice="no").do("finish").do("correct", player=1, counts={"mission": "elder"})
    result = little.answer().answer(ender=1).result
    assert ([each.total for each in result.standings], result.followed) == ([21, 30, 0], False)


def test_after_a_switch_to_all_each_score_shows_once_it_is_counted(game):
    game.do("set_record", record="little").do("set_record", record="all")
    assert kept(game.do("correct", player=1, counts={"level": 3}).do("correct", player=2)) == [
        False,
        True,
        True,
    ]
    assert game.do("end_turn", turn=1).state.active == 1
    assert GAME.again(game.state, game.box)["record"] == "all"


def test_a_solo_game_keeps_its_turns(start):
    game = start(players=["Ada"], record="little").do("end_turn", turn=1)
    assert (kept(game), game.lines()) == ([True, True], [])
