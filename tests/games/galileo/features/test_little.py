"""A group that records nothing but the Moon, interrogations and the final counts."""

import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.scenes import counted
from tests.games.galileo.tables import COLUMNS, SUBJECTS, Galileo, figures


def little(players=4, **options):
    return Galileo(players, luna=True, record="little", **options)


def paid(game):
    return [each.points for each in game.events("tile_paid")[0].payouts]


def test_a_payout_asks_for_the_counts_and_nothing_else():
    game = little(box={"moon_rewards": {"I": [{"lecture": 1}, {"comet": 1}, {"persuade": 2}]}})
    game.act("observe_moon", 1, tile="I")
    assert game.open == ["ask_moon_counts"]
    assert "Bo: Persuade 2 times." in game.said()
    game.answer(tile_counts=counted(4, 3, 5, 0))
    assert (paid(game), game.open, game.state.moon_cost) == ([4, 6, 5, 0], [], 6)
    assert game.state.players[1].cellar == figures("G1")


def test_an_unknown_reward_is_not_asked_for():
    assert not little().act("observe_moon", tile="I").question.unknown_reward


def test_a_count_serves_its_payout_alone():
    game = little().act("observe_moon", tile="I").answer(tile_counts=counted(4, 3, 5, 1))
    assert [player.comets for player in game.state.players] == [0] * 4


def test_a_cellar_from_last_time_pays_nothing_unless_it_is_counted():
    game = little(2).set(1, cellar="1 2 3").act("observe_moon", tile="VII").answer(tile_counts=counted(2))
    assert paid(game) == [4, 0]


def test_a_count_that_nobody_gave_is_not_announced_as_nothing():
    game = little(3).act("observe_moon", 1, tile="I").answer(tile_counts=[{"player": 1, "count": 3}])
    assert "Payout: Bo +6, Ada ?, Cy ?" in game.said()


def test_what_was_entered_goes_out_of_date():
    game = little(2).set(cellar="2", score=10).act("observe_moon", tile="I").answer()
    assert (game.state.knows(0, "score"), game.state.knows(0, "cellar")) == (True, False)
    assert not game.do("finish").state.knows(0, "score")


def test_the_end_asks_only_for_the_final_counts():
    game = little(2).set(cellar="G3 1 1 1 1 1 1").act("bonus_space", space=3).do("finish")
    assert game.open == ["ask_final_counts"]


def test_the_final_score_is_right_although_nothing_else_was_recorded():
    """The rulebook's example: 27 from the Scales, −3 from the cellar, 3 from the Tribunal."""
    game = little(2).act("observe_moon", tile="I").answer(tile_counts=counted(3, 2))
    game.do("dividing_tile", tiles=COLUMNS[1]).act("observe_moon", tile="II").answer(
        tile_counts=counted(1, 2)
    )
    rows = dict(zip(SUBJECTS, (3, 1, 0, 2), strict=True))
    game.do("finish").set(score=50, rows=rows, major_objects=5, comets=4, constellations=6, book=4)
    game.set(cellar="2 3 4 4 4", reputation=3).set(1, score=60).answer()
    assert [standing.total for standing in game.result.standings] == [50 + 27 - 3 + 3, 60 - 3]


@pytest.mark.parametrize("record", ["little", "all"])
def test_a_grand_inquisitor_takes_its_space_before_the_interrogation(record):
    game = Galileo(luna=True, record=record).set(cellar="G3 4")
    game.act("interrogate", counts={"cellar": {"grand_3": 0}}, grand_left=True)
    assert (game.asks, game.ada.reputation) == ("ask_bonus_space", -3)
    game.answer(number=9)
    assert (game.asks, game.state.bonus_board, game.ada.score) == ("ask_cellar", (9,), 4)
    assert (game.answer().ada.reputation, game.open) == (-2, [])


def test_one_bonus_can_carry_another_grand_inquisitor_out():
    game = little().act("interrogate", counts={"cellar": {"grand_1": 1}}, grand_left=True).answer(number=4)
    game.answer(counts={"cellar": {"grand_1": 0}}, grand_left=True).answer(number=1).answer()
    assert (game.state.bonus_board, game.ada.cellar, game.ada.reputation, game.open) == ((4, 1), (), -3, [])


def test_bruno_is_told_his_own_reward_when_a_grand_inquisitor_leaves():
    assert "Take a die or 3 VP" in little(astronomers=["Bruno"]).act("interrogate", grand_left=True).said()


def test_no_grand_inquisitor_leaves_without_luna():
    with pytest.raises(BrokenRule, match="without Luna"):
        Galileo().act("interrogate", grand_left=True)


def test_rows_stay_with_the_subjects_that_remain():
    game = Galileo().set(rows=dict(zip(SUBJECTS, (1, 2, 3, 4), strict=True)))
    game.do("lay_out", subjects=["major_objects", "constellations", "library", "upgrades"], keep_rows=True)
    assert game.ada.university == (1, 3, 4, 2)


def test_correcting_the_astronomers_scores_the_game_again():
    game = Galileo(astronomers=["Bruno", "Kepler"]).set(cellar="1").set(1, cellar="1")
    game.do("finish", confirmed=True).do("set_astronomers", astronomers=["Kepler", "Bruno"])
    assert [(each.role, each.total) for each in game.result.standings] == [("Kepler", -11), ("Bruno", -13)]


@pytest.mark.parametrize(
    ("astronomers", "field"),
    [
        (["Bruno", "Bruno"], "astronomers.1.name"),
        (["Bruno"], "astronomers"),
        (["Vera", ""], "astronomers.0.name"),
    ],
)
def test_impossible_astronomers_are_refused(astronomers, field):
    with pytest.raises(BadInput) as refusal:
        Galileo().do("set_astronomers", astronomers=astronomers)
    assert refusal.value.field == field
