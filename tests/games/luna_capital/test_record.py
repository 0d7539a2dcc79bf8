"""A table that records little."""

from itertools import product

import pytest

from referee.games.luna_capital import GAME
from tests.games.luna_capital.tables import TILES, end_turns, lay, refused, table


def little():
    return table(promo=True, sponsors=["astroburger", "luna_taxis"], record="little")


def kept(played):
    return [seat.kept for seat in GAME.seats(played.state)]


@pytest.mark.parametrize(
    ("command", "fields"),
    [("take_delivery", {"delivery": 1}), ("end_turn", {"turn": 1}), ("end_phase", {"phase": "A"})],
)
def test_there_are_no_turns(command, fields):
    assert refused(little(), "records no turns", command, **fields).fix == "record"


def test_a_tile_is_used_once_at_any_time():
    played = little().do("use_sponsor", player=1).do("use_sponsor", player=0, set_aside=TILES["W"])
    assert "first round" not in played.said()
    assert played.do("place_set_aside", player=0).state.players[0].set_aside is None
    refused(played, "once a game", "use_sponsor", player=1)


def test_only_a_total_that_somebody_keeps_up_is_a_fact():
    assert kept(lay(little(), (0, 0))) == [False, False]
    assert kept(lay(table(), (0, 0))) == [True, False]
    assert kept(little().do("finish")) == [True, True]


def test_the_end_of_play_opens_the_score_pad_and_can_be_taken_back():
    played = little().do("end_play")
    assert GAME.counting(played.state)
    refused(played, "Score the game", "end_play")
    assert not GAME.counting(played.do("correct_table").state)
    assert end_turns(table(), 4).do("end_play").do("correct_table").state.round == 3
    assert not played.do("finish").result.followed
    assert end_turns(table(), 4).do("finish").result.followed


def test_the_round_counter_says_what_the_deliveries_hold_and_when_to_check_concessions():
    played = little()
    for round, (phase, tiles) in enumerate(product("ABC", (1, 2, 3, 4)), 1):
        assert (played.state.phase, played.state.round_of_phase) == (phase, tiles)
        played.do("end_round", round=round)
        refused(played, "ended already", "end_round", round=round)
        if tiles < 4:
            assert f"1 card and {tiles + 1} tiles of phase {phase}" in played.said()
        else:
            assert played.question.phase == phase
            played.answer()
    assert GAME.counting(played.state)


def test_a_table_that_records_every_turn_can_skip_the_rest_of_a_round():
    state = end_turns(table(3)).do("take_delivery", delivery=2).do("end_round", round=1).state
    assert (state.round, state.active, state.marker) == (2, 0, None)


def test_a_grid_has_a_running_total_again_once_it_matches_the_table():
    played = lay(table(), (0, 0)).do("set_record", record="little").do("set_record", record="all")
    assert kept(played) == [False, False]
    assert kept(lay(played.do("correct", player=0, scored_from="grid"), (0, 0), player=1)) == [True, True]


def test_a_table_switches_in_mid_game_and_the_next_game_follows():
    played = table().do("set_record", record="little")
    assert GAME.again(played.state, played.box)["record"] == "little"
    state = played.do("set_record", record="all", phase="B", round=3, active=1).state
    assert (state.round, state.active, state.marker) == (7, 1, None)
    assert end_turns(played).state.round == 8


def test_a_tile_set_aside_meanwhile_can_be_placed_once_turns_are_recorded():
    played = little().do("use_sponsor", player=0, set_aside=TILES["W"]).do("set_record", record="all")
    played.do("take_delivery", delivery=2).do("place_set_aside", player=0)
    assert played.state.players[0].set_aside is None
