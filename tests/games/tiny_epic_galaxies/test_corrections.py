"""Going back on the end, and corrections whose consequences the app must not guess."""

import pytest

from referee.core.errors import BrokenRule
from referee.games.tiny_epic_galaxies.features.satellites import reached

TWENTY_ONE = {"unnamed": {"vp_7": 3}}
MAT = {"rogues": {"My mat": {"points": {"level_2": 1, "level_3": 3}, "end": 4}}}


def totals(game):
    return [each.total for each in game.result.standings]


def test_a_changed_mission_card_counts_only_once_the_game_is_scored_again(start):
    game = start(mode="pad").do("correct", player=0, counts={"level": 6, "mission": "industrialist"})
    game.do("correct", player=1, counts={"level": 2}).do("finish", confirmed=True)
    game.box = game.box.merged({"missions": {"industrialist": {"points": 3}}})
    assert game.game.scoring.is_outdated(game.state, game.box)
    game.do("correct", player=0, counts={"mission": "none"})
    assert totals(game.do("correct", player=0, counts={"mission": "industrialist"})) == [8 + 2, 1, 0]
    assert totals(game.do("finish", confirmed=True)) == [8 + 3, 1, 0]
    assert not game.game.scoring.is_outdated(game.state, game.box)


def test_a_mission_that_the_table_judges_can_be_tied(start):
    card = {"points": 3, "tied": 2, "condition": "most ships"}
    game = start(players=("Ada", "Bo"), mode="pad", box={"missions": {"charger": card}})
    game.do("correct", player=0, counts={"mission": "charger"}).do("finish", confirmed=True)
    assert totals(game.answer(facts=[{"player": 0, "mission_met": "tied"}])) == [2, 0]


def test_a_game_that_was_not_over_goes_on_with_its_last_turn(game):
    game.do("correct", player=0, counts=TWENTY_ONE)
    for _ in range(3):
        game.do("end_turn", turn=game.state.turn)
    state = game.answer(choice="no").state
    assert (state.active, state.last_turn) == (2, True)


def test_an_end_that_was_a_mistake_gives_nobody_a_second_turn(game):
    game.do("correct", player=0, counts=TWENTY_ONE)
    for _ in range(3):
        game.do("end_turn", turn=game.state.turn)
    assert game.do("correct", player=0, counts={"unnamed": {"vp_7": 2}}).answer(choice="no").state.active == 0


def test_going_on_with_two_at_the_goal_asks_who_was_first(game):
    game.do("finish").do("correct", player=1, counts=TWENTY_ONE).do("correct", player=0, counts=TWENTY_ONE)
    with pytest.raises(BrokenRule, match="who reached them first"):
        game.answer(choice="no")
    assert game.do("correct_table", ender=1).answer(choice="no").state.ender == 1


def test_a_solo_game_goes_on_only_once_its_win_is_taken_back(start):
    game = start(players=("Ada",)).do("upgrade", player=1).answer(choice="track_ended")
    with pytest.raises(BrokenRule, match="has been won"):
        game.answer(choice="no")
    game.do("correct", player=1, counts={"track_ended": False}).answer(choice="no")
    game.do("correct", player=0, counts=TWENTY_ONE)
    with pytest.raises(BrokenRule, match="has been won"):
        game.answer(choice="no")
    assert game.answer().result.headline() == "Ada wins"


def test_a_corrected_level_follows_the_rogues_mat(start):
    game = start(players=("Ada",), box=MAT)
    assert game.do("correct", player=1, counts={"level": 3}).scores == [0, 3]
    assert game.do("correct", player=1, counts={"level": 1}).scores == [0, 0]
    assert game.do("correct", player=1, counts={"level": 4}).answer().result.headline() == "Rogue Galaxy wins"


def test_a_skipped_level_is_not_said_to_be_worth_anything(start):
    assert (
        "VP there are not known" in start(players=("Ada",)).do("upgrade", player=1).answer(choice="no").said()
    )


def test_a_weapon_entered_by_correction_says_that_the_face_up_one_stays(game):
    assert "stays as it was" in game.do("correct", player=0, counts={"weapons": 1}).said()
    assert "stays as it was" not in game.do("correct", player=0, counts={"weapons": 0}).said()


def test_a_level_corrected_downwards_points_to_its_satellite(game):
    game.do("upgrade", player=1).answer(slot=0).do("correct", player=1, counts={"level": 1})
    assert reached(game.state, game.box, 1) == -1
    game.do("correct_satellites", places={"planet_0": 0, "track_1": 3})
    assert reached(game.state, game.box, 1) == 0
