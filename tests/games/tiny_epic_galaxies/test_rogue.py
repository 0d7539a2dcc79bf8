"""A Rogue Galaxy that the app plays, in a game."""

from collections import Counter

import pytest

from referee.core.errors import BadInput, BrokenRule
from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS
from tests.games.tiny_epic_galaxies import random_solo
from tests.support.random_games import check_random_game

FIGURES = {"dice": [2, 2, 2, 2, 2], "points": [1, 2, 3, 4, 5], "maximum": 5}
# Economy 6 energy, Diplomacy 5 culture, Diplomacy 2 culture, Economy 3 energy.
ROW = ("Gort", "Maia", "Jakks", "Mared")


@pytest.fixture
def solo(start):
    def solo(row=ROW, **options):
        game = start(**{"players": ["Ada"], "rogue_plays": True, "rogue_dice": "table", **options})
        for slot, planet in enumerate(row):
            game.do("deal", slot=slot, **{"planet" if isinstance(planet, str) else "points": planet})
        return game

    return solo


def turn(game, *faces, **options):
    return roll(game.do("end_turn", turn=game.state.turn, **options), *faces)


def roll(game, *faces):
    for face in faces:
        assert game.question.type == "ask_rogue_face"
        game.answer(face=face)
    return game


def ships(game):
    return [slot.rogue_ship for slot in game.state.row]


def faces(game):
    return [die.face for die in game.state.rogue.used]


def test_without_the_option_the_player_runs_the_rogue(start):
    game = turn(start(players=["Ada"]))
    assert (game.state.active, game.state.rogue, game.question) == (1, None, None)
    with pytest.raises(BrokenRule, match="does not play a Rogue"):
        game.do("correct_rogue", energy=1)


def test_a_group_has_no_rogue_whatever_the_option(start):
    assert start(rogue_plays=True).state.rogue is None


def test_only_the_five_mats_can_be_played(solo):
    with pytest.raises(BadInput, match=r"rogue: .*Artemis, Rothkel, Zendica, Hades or Gamelyn"):
        solo(rogue="Ours")


def test_a_turn_is_played_out_and_comes_back_to_the_player(solo):
    game = turn(solo(), "move", "move", "energy", "diplomacy", "colony")
    assert (game.state.active, game.state.turn, game.question) == (0, 3, None)
    assert (ships(game), game.state.rogue.energy) == ([0, 1, None, None], 3)
    assert "You lose 1 energy" in game.said()


def test_the_seed_rolls_fair_dice_and_the_same_ones_again(solo):
    first = [faces(turn(solo(rogue_dice="app", seed=seed)))[0] for seed in range(120)]
    assert len(Counter(first)) == 6 and min(Counter(first).values()) > 10
    assert faces(turn(solo(rogue_dice="app", seed=7))) == faces(turn(solo(rogue_dice="app", seed=7)))


def test_another_mat_is_asked_once_and_kept_beside_the_owners_entries(solo):
    own = {"rogues": {"Hades": {"points": {"level_2": 3}}}}
    game = solo(rogue="hades", box=own)
    assert game.question.type == "ask_rogue_mat"
    assert game.question.known(game.state, game.box.merged({"rogue_mats": {"hades": FIGURES}})) == {
        "mat": FIGURES
    }
    assert game.answer(mat=FIGURES).scores == [0, 1]
    assert game.box.entries == own | {"rogue_mats": {"hades": FIGURES}}
    again = turn(solo(rogue="Hades", box=game.box.entries), "move", "move")
    assert (again.question, again.state.active) == (None, 0)


def test_a_mat_corrected_in_the_box_counts_from_the_next_turn(solo):
    game = solo().do("correct_rogue", energy=6)
    game.box = game.box.merged({"rogue_mats": {"artemis": FIGURES}})
    assert turn(game, "move", "move").scores == [0, 2]


def test_a_gap_is_asked_when_a_ship_goes_there(solo):
    game = turn(solo(row=()), "energy", "move")
    assert (game.question.type, game.question.slot) == ("ask_rogue_planet", 0)
    assert ships(game.answer(planet="Gort")) == [0, None, None, None]
    roll(game, "move").do("deal", slot=1, planet="Maia")
    assert (ships(game), game.question.type) == ([0, 0, None, None], "ask_rogue_face")


def test_a_planet_entered_by_vp_is_asked_for_its_track_only_when_that_matters(solo):
    game = turn(solo(row=(1,)), "move", "colony", "economy")
    assert game.question.type == "ask_rogue_card"
    roll(game.answer(track="economy", yields="culture"), "culture", "economy")
    assert (game.scores[1], game.state.rogue.culture, game.box.entries) == (1, 4, {})
    assert game.do("correct", player=1, counts={"unnamed": {"vp_1": 0}}).scores[1] == 0


def test_an_owners_planet_is_completed_in_the_box(solo):
    game = turn(solo(row=("Ours",), box={"planets": {"Ours": {"points": 4}}}), "move", "energy")
    with pytest.raises(BadInput, match="advances"):
        game.answer(track="economy", yields="energy")
    game.answer(track="economy", yields="energy", advances=4)
    assert game.box.entries["planets"]["Ours"] == {
        "points": 4,
        "track": "economy",
        "advances": 4,
        "yields": "energy",
    }


def test_what_it_could_steal_is_asked_unless_it_is_full(solo):
    game = turn(solo().do("correct", player=1, counts={"level": 3}), "colony")
    with pytest.raises(BadInput, match="more than the Rogue steals"):
        game.answer(energy=1)
    assert roll(game.answer(culture=0), "colony").answer(culture=1).state.rogue.culture == 1
    roll(game.do("correct_rogue", culture=6), "colony")
    assert game.question.type == "ask_rogue_face" and "It steals 1 culture" in game.said()


def test_die_by_die_the_player_may_force_rerolls_and_unusable_dice_do_not_stop(solo):
    game = turn(solo(), "economy", "energy", die_by_die=True)
    assert "Pay 1 energy and 1 culture" in game.answer(choice="reroll").said()
    roll(roll(game, "culture").answer(choice="reroll"), "move").answer()
    assert (faces(game), game.state.rogue.energy, game.state.rogue.left) == (["economy", "move"], 0, 3)
    roll(roll(game, "move").answer(choice="play_out"), "move", "move")
    assert (ships(game), game.question) == ([0] * 4, None)


def test_a_follower_who_colonizes_sends_its_ship_home_before_the_next_die(solo):
    game = solo().do("correct_rogue", ships={"slot_2": 0})
    turn(game, "diplomacy", die_by_die=True).answer(choice="follow").do("colonize", player=0, slot=2)
    roll(game.answer(), "diplomacy")
    assert (game.scores, ships(game), game.state.rogue.used[-1].usable) == ([1, 0], [None] * 4, False)


def test_its_extra_dice_can_be_rerolled_but_not_followed(solo):
    game = turn(solo().do("correct_rogue", culture=6), *["economy"] * 5, "move", die_by_die=True)
    with pytest.raises(BrokenRule, match="cannot be followed"):
        game.answer(choice="follow")
    assert game.answer(choice="reroll").state.rogue.left == 3


def test_the_harder_option_rolls_each_unusable_die_again_once(solo):
    game = turn(solo(harder=True), "economy", "diplomacy", "diplomacy", "move")
    assert (faces(game), game.state.rogue.left) == (["diplomacy", "move"], 3)
    assert faces(roll(game.do("correct_rogue", harder=False), "diplomacy"))[-1] == "diplomacy"
    assert GAME.again(game.state, game.box)["harder"] is False


def test_it_takes_the_satellites_of_a_planet_that_it_colonizes(solo):
    game = solo().do("upgrade", player=0).answer(slot=2).do("correct_rogue", ships={"slot_2": 1})
    assert turn(game, "diplomacy").state.players[1].satellites == 1


@pytest.mark.parametrize(
    "command", [{"type": "remove_planet"}, {"type": "swap_planet", "player": 0, "colony": 0}]
)
def test_its_ship_goes_home_from_a_planet_that_leaves_the_row(solo, command):
    game = solo().do("colonize", player=0, slot=3).do("correct_rogue", ships={"slot_0": 4, "slot_1": 2})
    assert ships(game.do(slot=0, **command)) == [None, 2, None, None]


def test_a_second_planet_reached_with_its_winning_die_stays_in_the_row(solo):
    game = solo().do("correct", player=1, counts={"unnamed": {"vp_2": 1, "vp_7": 2}})
    turn(game.do("correct_rogue", ships={"slot_1": 4, "slot_2": 1}), "diplomacy")
    assert (game.scores[1], game.state.row[2].name) == (16 + 5, "Jakks")


def test_its_satellites_do_not_take_the_win_from_a_player_at_21(solo):
    game = solo().do("upgrade", player=0).answer(choice="no")
    game.do("correct", player=1, counts={"unnamed": {"vp_5": 4}, "satellites": 1})
    assert game.result is None
    game.do("correct", player=0, counts={"unnamed": {"vp_5": 4}})
    assert game.result.headline() == "Ada wins"


def test_a_planet_without_a_name_that_it_takes_is_told_by_its_place(solo):
    game = turn(solo(row=("Gort", 1)).do("correct_rogue", ships={"slot_1": 1}), "economy")
    assert "takes Planet 2, worth 1 VP" in game.answer(track="economy", yields="energy").said()


def test_a_follower_who_reaches_21_wins_at_once(solo):
    game = solo().do("correct", player=0, counts={"unnamed": {"vp_7": 2}})
    turn(game, "move", die_by_die=True).answer(choice="follow").do("colonize", player=0, slot=0)
    assert (game.question, game.result.headline(), game.result.difficulty) == (None, "Ada wins", "Artemis")
    assert "Ada was first to 21 VP" in game.result.notes[0]


def test_an_upgrade_that_wins_asks_for_no_satellite(solo):
    game = solo().do("correct", player=0, counts={"unnamed": {"vp_7": 2}, "level": 5}).do("upgrade", player=0)
    assert (game.question, game.result.headline()) == (None, "Ada wins")


def test_a_win_that_is_corrected_away_lets_its_turn_go_on(solo):
    game = (
        solo()
        .do("correct", player=1, counts={"unnamed": {"vp_5": 4}})
        .do("correct_rogue", ships={"slot_2": 1})
    )
    assert turn(game, "diplomacy").result.headline() == "Rogue Galaxy wins"
    assert game.do("correct", player=1, counts={"unnamed": {"vp_5": 3}}).result is None
    assert turn(game, *["energy"] * 4).state.active == 0


def test_forgotten_planets_that_bring_the_loser_to_21_raise_the_question_who_was_first(solo):
    game = solo().do("correct", player=1, counts={"unnamed": {"vp_7": 3}})
    assert game.result.headline() == "Rogue Galaxy wins"
    assert game.do("correct", player=0, counts={"unnamed": {"vp_7": 3}}).question.type == "ask_facts"
    assert [each.place for each in game.answer(ender=0).result.standings] == [1, 2]


def test_level_6_wins_and_says_so(solo):
    game = solo().do("correct", player=1, counts={"level": 5}).do("correct_rogue", energy=6)
    turn(game, *["economy"] * 7)
    assert (game.scores[1], game.result.headline()) == (7, "Rogue Galaxy wins")
    assert "end of its empire track" in game.result.notes[0]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ({"type": "correct_rogue", "energy": 7}, "energy: The Rogue is full at 6"),
        ({"type": "correct_rogue", "ships": {"slot_2": 2}}, "end of the track"),
        ({"type": "correct", "player": 1, "counts": {"level": 7}}, "past the top"),
        ({"type": "upgrade", "player": 1}, "rises by itself"),
    ],
)
def test_what_the_rogues_pieces_cannot_be_is_refused(solo, command, cause):
    with pytest.raises((BadInput, BrokenRule), match=cause):
        solo().do(**command)


# Its ships are at Gort (Economy) on space 3, and at Maia (Diplomacy) on space 1.
@pytest.mark.parametrize(
    ("planet", "slots", "spaces", "stock"),
    [
        ("Tifnod", [1], [3, 0], (2, 6)),
        ("Vizcarra", [0], [2, 1], (2, 6)),
        ("K-Widow", [0], [2, 1], (2, 6)),
        ("Jorg", [0], [1, 1], (2, 6)),
        ("Jorg", [1], [3, 0], (2, 6)),
        ("Brumbaugh", [0, 1], [2, 0], (2, 6)),
        ("Terra-Bettia", [1], [3, 2], (2, 6)),
        ("La-Torres", [], [3, 1], (1, 6)),
        ("CLJ-0517", [], [3, 1], (2, 5)),
        ("Gleam-Zanier", [], [3, 1], (3, 6)),
        ("Sargus-36", [], [3, 1], (3, 6)),
    ],
)
def test_a_planets_action_is_applied_to_the_rogue(solo, planet, slots, spaces, stock):
    game = solo().do("correct_rogue", energy=2, culture=6, ships={"slot_0": 3, "slot_1": 1})
    rogue = game.do("use_planet", planet=planet, slots=slots).state.rogue
    assert (ships(game)[:2], (rogue.energy, rogue.culture)) == (spaces, stock)


@pytest.mark.parametrize("planet", ["JAC-110912", "Walsfeo"])
def test_it_is_given_culture_only_up_to_its_maximum(solo, planet):
    game = solo().do("correct_rogue", culture=5).do("use_planet", planet=planet)
    assert game.state.rogue.culture == 6
    with pytest.raises(BrokenRule, match="change nothing"):
        game.do("use_planet", planet=planet)


def test_a_planet_moves_only_the_ships_that_it_names_and_may_let_it_colonize(solo):
    game = solo().do("correct_rogue", ships={"slot_0": 5})
    with pytest.raises(BrokenRule, match="not one of its ships"):
        game.do("use_planet", planet="Tifnod", slots=[0])
    assert game.do("use_planet", planet="Terra-Bettia", slots=[0]).scores == [0, 7]


def test_the_result_names_the_mat_and_the_harder_option(solo):
    game = solo(harder=True).do("correct", player=0, counts={"unnamed": {"vp_7": 3}})
    assert game.result.difficulty == "Artemis (harder)"


def test_a_score_pad_knows_one_of_the_five_mats_by_its_name(start):
    game = start(players=["Ada"], mode="pad", rogue="Artemis").do("correct", player=1, counts={"level": 6})
    assert game.do("finish", confirmed=True).result.headline() == "Rogue Galaxy wins"


def test_its_whole_turn_is_undone_with_its_questions(api):
    table = api.start(GAME.key, players=["Ada"], rogue_plays=True, rogue_dice="table")
    before = api.state(table)
    api.do(table, "end_turn", turn=1)
    for answer in ({"face": "move"}, {"planet": "Gort"}, *[{"face": "energy"}] * 4):
        api.answer(table, **answer)
    assert api.scores(table) == [0, 1]
    api.undo(table, whole=True)
    assert api.state(table) == before


@pytest.mark.parametrize("mat", MATS)
def test_seeded_games_end_and_keep_four_ships(mat):
    for seed in range(10):
        state = random_solo.play(mat, seed)
        assert state.players[1].level == 6 or max(each.running for each in state.players) >= 21


@pytest.mark.parametrize(("seed", "mat"), list(enumerate(MATS, 5)))
def test_a_whole_game_is_stored_exported_and_undone(tmp_path, mat, seed):
    options = {"players": ["Ada"], **random_solo.options(mat, seed)}
    state = check_random_game(tmp_path, GAME, options, seed, random_solo.next_command, lambda state: None)
    assert state.final
