import pytest

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule
from referee.games.galileo import GAME
from referee.games.galileo.scoring import scores_now
from tests.games.galileo.tables import COLUMNS, SUBJECTS, Galileo
from tests.support.rules import Played


def test_everyone_starts_on_0_and_minus_3_and_tycho_with_three_dice():
    game = Played(GAME, ["Ada"])
    assert [(each.name, each.score, each.reputation) for each in game.state.players] == [
        ("Ada", 0, -3),
        ("Tycho", 0, -3),
    ]
    tycho = game.state.tycho
    assert (tycho.dice, tycho.telescope, tycho.upgraded, sorted(tycho.row)) == (3, 0, (), [1, 2, 3, 4, 5])


def test_the_deal_follows_the_seed_and_knows_no_face_down_tile():
    def dealt(seed):
        state = Played(GAME, ["Ada"], luna=True, seed=seed).state
        assert (len(state.scoring), sorted(state.tycho.row), state.questions) == (3, [1, 2, 3, 4, 5, 6], ())
        return state.subjects, state.scoring, state.bonus_side, state.tycho.row

    assert dealt(1) == dealt(1)
    assert all(len(set(part)) > 1 for part in zip(*map(dealt, range(12)), strict=True))


def test_the_table_can_tap_in_some_parts_and_have_others_dealt():
    game = Played(GAME, ["Ada"], luna=True, layout="table")
    game.answer(subjects=SUBJECTS).answer(tiles=COLUMNS[1]).answer(choice="deal").answer(
        row=[6, 5, 4, 3, 2, 1]
    )
    state = game.state
    assert (state.subjects, state.scoring, state.tycho.row) == (SUBJECTS, COLUMNS[1], (6, 5, 4, 3, 2, 1))
    assert (state.dealt, state.questions, state.drawn) == (("bonus_side",), (), 0)


def test_everything_asked_can_be_dealt_instead():
    game = Played(GAME, luna=True, layout="table")
    game.answer(choice="deal").answer(choice="deal").answer(choice="deal")
    assert game.state.scoring == Played(GAME, luna=True).state.scoring


def test_a_score_pad_asks_only_for_the_subjects():
    game = Played(GAME, ["Ada"], luna=True, mode="pad").answer(subjects=SUBJECTS)
    assert (game.state.subjects, game.question) == (SUBJECTS, None)


def test_the_two_subjects_left_over_are_objectives():
    assert set(Galileo().state.objectives) == {"inquisitors", "upgrades", "observer", "university"}
    assert "moon" in Galileo(luna=True).state.objectives


def test_tile_6_needs_luna():
    with pytest.raises(BrokenRule, match="row"):
        Galileo(1).do("lay_out", row=[1, 2, 3, 4, 5, 6])


def test_brunos_cellar_is_on_his_ability_side_only():
    assert Galileo(astronomers=["bruno"]).ada.bruno
    assert not Galileo(astronomers=["Bruno"], side="basic").ada.bruno


def test_a_new_luna_astronomer_goes_into_the_box_but_not_from_a_checklist():
    options = {"luna": True, "astronomers": [{"new": "Hevelius", "note": "Two maps."}]}
    assert Played(GAME, **options).box.entries == {"astronomers": {"Hevelius": "Two maps."}}
    assert Played(GAME, mode="checklist", **options).box.entries == {}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": []}, "players"),
        ({"players": list("ABCDE")}, "players"),
        ({"players": ["Ada", "Ada"]}, "twice"),
        ({"players": ["Ada"], "side": "basic"}, "ability side"),
        ({"players": ["Ada"], "difficulty": "Hard"}, "difficulty"),
        ({"players": ["Ada"], "astronomers": ["Bruno", "Kepler"]}, "more astronomers"),
        ({"astronomers": ["Bruno", "Bruno"]}, "astronomers.1"),
        ({"astronomers": ["Hevelius"]}, "Without Luna"),
        ({"rulings": {"overshoot": "maybe"}}, "rulings.overshoot"),
    ],
)
def test_a_setup_that_cannot_be_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        Played(GAME, **options)


@pytest.mark.parametrize("astronomer", [{"new": "zoë"}, {"new": "Bruno"}, {"name": "Hypatia"}, {}])
def test_only_an_astronomer_that_is_new_is_taught_and_a_known_note_is_kept(astronomer):
    box = {"astronomers": {"Zoë": "Two more dice"}}
    assert Galileo(luna=True, astronomers=[astronomer], box=box).box.entries == box


def test_a_game_can_be_scored_before_the_table_has_named_its_subjects():
    state = Played(GAME, layout="table").state
    assert [score.total for score in scores_now(state, Box())] == [-3, -3]
