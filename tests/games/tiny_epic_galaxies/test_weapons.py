"""Exploiting and destroying Super Weapons."""

import pytest

from referee.core.errors import BrokenRule, Stale


@pytest.fixture
def armed(game):
    """Ada is to play with three acquired satellites, and Bo has one."""
    return game.do("correct_satellites", places={"track_0": 0, "player_0": 3, "track_1": 2, "player_1": 1})


def test_exploiting_costs_a_point_at_the_end_but_none_towards_21(armed):
    ada = armed.do("exploit", player=0).state.players[0]
    assert (ada.running, ada.with_satellites, armed.state.on_weapon) == (0, 2, 1)
    assert "costs 1 VP at the end" in armed.said()


def test_a_satellite_on_the_dice_track_cannot_exploit(game):
    with pytest.raises(BrokenRule, match="dice track cannot be used"):
        game.do("exploit", player=0)


def test_exploiting_is_for_ones_own_turn(armed):
    with pytest.raises(BrokenRule, match="own turn"):
        armed.do("exploit", player=1)
    assert armed.do("exploit", player=1, own_turn=True).state.active == 1


@pytest.mark.parametrize(("energy", "gained"), [(0, 3), (4, 3), (5, 2), (7, 0)])
def test_destroying_gives_2_vp_and_energy_for_its_satellites_up_to_7(armed, energy, gained):
    for _ in range(3):
        armed.do("exploit", player=0)
    said = armed.do("name_weapon", name="Ours").do("destroy", player=1, energy=energy).said()
    for step in (
        "Bo: flip the Super Weapon",
        "slide it under",
        "announce your total",
        f"Gain {gained} energy (7 is the limit)",
    ):
        assert step in said
    state = armed.state
    assert (armed.scores, state.on_weapon, state.gone) == ([0, 2, 0], 0, 3)
    assert (state.weapon, state.weapons_left) == ("", 5) and "Turn up the next" in said


def test_a_ship_destroys_the_weapon_at_the_end_of_its_track_and_the_others_go_home(game):
    game.do("name_weapon", name="Ours", length=3).do("move_ship", player=2, move="land")
    for move in ("land", "diplomacy", "economy"):
        game.do("move_ship", player=0, move=move)
    assert (game.state.players[0].ship, game.scores[0]) == (2, 0)
    assert "Send all ships on it home" in game.do("move_ship", player=0, move="economy").said()
    assert (game.scores[0], [each.ship for each in game.state.players]) == (2, [None] * 3)


def test_a_track_of_unknown_length_never_ends_by_itself(game):
    for move in ("land", *["economy"] * 9):
        game.do("move_ship", player=0, move=move)
    assert (game.state.players[0].ship, game.state.weapons_left) == (9, 6)


def test_only_a_ship_that_has_landed_advances(game):
    with pytest.raises(BrokenRule, match="no ship"):
        game.do("move_ship", player=0, move="economy")


def test_the_box_remembers_a_weapon_and_may_limit_its_die(game):
    game.do("name_weapon", name="Ours", ability="Take a bow", die="economy").do("destroy", player=0)
    game.do("name_weapon", name="ours").do("move_ship", player=0, move="land")
    assert game.box.entries["weapons"] == {"Ours": {"ability": "Take a bow", "die": "economy"}}
    with pytest.raises(BrokenRule, match="die does not advance"):
        game.do("move_ship", player=0, move="diplomacy")


def test_two_phones_cannot_destroy_the_same_weapon(game):
    game.do("destroy", player=0, left=6)
    with pytest.raises(Stale):
        game.do("destroy", player=0, left=6)


def test_after_the_sixth_weapon_there_is_none(armed):
    for _ in range(6):
        armed.do("destroy", player=1)
    assert armed.scores[1] == 12 and "No Super Weapon is left" in armed.said()
    for command in ("exploit", "destroy"):
        with pytest.raises(BrokenRule, match="No Super Weapon is left"):
            armed.do(command, player=0)
    with pytest.raises(BrokenRule, match="only 6"):
        armed.do("correct", player=0, counts={"weapons": 1})


def test_the_base_game_has_no_weapon(start):
    with pytest.raises(BrokenRule, match="without the expansion"):
        start(expansion=False).do("destroy", player=0)


def test_a_correction_that_leaves_no_weapon_takes_its_satellites_out_of_the_game(armed):
    state = armed.do("exploit", player=0).do("correct", player=1, counts={"weapons": 6}).state
    assert (state.on_weapon, state.gone) == (0, 1)


def test_a_destroyed_weapon_that_is_named_again_is_warned_of(game):
    assert "already" not in game.do("name_weapon", name="Ours").do("name_weapon", name="Ours").said()
    assert (
        "Ours has been destroyed already"
        in game.do("destroy", player=0).do("name_weapon", name="ours").said()
    )
