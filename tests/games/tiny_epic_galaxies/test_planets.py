"""Upgrading, and the planets of the row with their satellites."""

import pytest

from referee.core.errors import BadInput, BrokenRule, Stale


def launch(game, player, slot):
    return game.do("upgrade", player=player).answer(slot=slot)


def test_each_level_has_its_price_points_dice_ships_and_satellite(game):
    for level, price, points, dice, ships, satellite in (
        (2, 2, 1, 5, 2, True),
        (3, 3, 2, 5, 3, False),
        (4, 4, 3, 6, 3, True),
        (5, 5, 5, 6, 4, False),
        (6, 6, 8, 7, 4, True),
    ):
        said = game.do("upgrade", player=0).said()
        assert f"pay {price} energy or {price} culture, and go up to level {level}" in said
        assert (f"ship track. You now have {ships}" if level in (3, 5) else f"has {dice} dice") in said
        assert ("Put a satellite" in said) == satellite
        assert (game.scores[0], bool(game.question)) == (points, satellite)
        if satellite:
            game.answer(slot=0)
    assert (game.state.row[0].satellites, game.state.players[0].on_track) == (3, 0)
    with pytest.raises(BrokenRule, match="top of the empire track"):
        game.do("upgrade", player=0)


def test_an_upgrade_may_have_another_price(game):
    said = game.do("upgrade", player=0, price=0).said()
    assert "pay 0" in said and "printed price is 2" in said


def test_an_upgrade_sent_from_two_phones_applies_once(game):
    game.do("upgrade", player=0, level=2)
    with pytest.raises(Stale):
        game.do("upgrade", player=0, level=2)


def test_the_base_game_asks_for_no_satellite(start):
    assert start(expansion=False).do("upgrade", player=0).question is None


def test_the_owners_box_says_which_levels_have_a_satellite(start):
    game = start(box={"satellites": {"levels": [3, 5, 6]}})
    assert game.do("upgrade", player=0).question is None
    assert game.do("upgrade", player=0).question.seat == 0


def test_an_open_satellite_is_not_asked_for_twice_and_holds_up_the_turn(game):
    game.do("upgrade", player=0).do("upgrade", player=0)
    assert len(game.state.questions) == 1
    with pytest.raises(BrokenRule, match="question is still open"):
        game.do("end_turn", turn=1)


def test_the_colonizer_takes_every_satellite_whoever_placed_it(game):
    launch(launch(game, 0, 1), 1, 1).do("colonize", player=2, slot=1)
    cy = game.state.players[2]
    assert (cy.running, cy.satellites, cy.with_satellites) == (5, 2, 7)
    assert (game.state.row[1].planet, game.state.row[1].satellites) == (None, 0)
    assert "satellites_stack" in [line.rule for line in game.lines()]


def test_a_planet_that_was_never_entered_is_told_when_it_is_colonized(game):
    with pytest.raises(BadInput, match="which planet"):
        game.do("colonize", player=0, slot=4)
    assert game.do("colonize", player=0, slot=4, points=3).scores[0] == 3
    assert game.do("colonize", player=0, slot=4, planet=" nibiru").scores[0] == 10


def test_two_phones_cannot_colonize_the_same_card(game):
    game.do("colonize", player=0, slot=0, card=0).do("deal", slot=0, planet="Nibiru")
    with pytest.raises(Stale):
        game.do("colonize", player=1, slot=0, card=0)


def test_there_is_one_of_each_planet(game):
    with pytest.raises(BrokenRule, match="only one Gort"):
        game.do("deal", slot=4, planet="Gort")
    game.do("colonize", player=1, slot=0)
    with pytest.raises(BrokenRule, match="Bo has Gort already"):
        game.do("deal", slot=0, planet="Gort")


def test_the_row_has_no_further_slot(game):
    with pytest.raises(BadInput, match="slots 0 to 4"):
        game.do("deal", slot=5, points=1)


def test_an_owners_planet_can_be_played(start):
    game = start(box={"planets": {"Ours": {"points": 4}}})
    assert game.do("colonize", player=0, slot=0, planet="Ours").scores[0] == 4


@pytest.mark.parametrize(("ruling", "stay", "gone"), [({}, 1, 0), ({"planet_removed": "lost"}, 0, 1)])
@pytest.mark.parametrize(
    "command", [{"type": "remove_planet"}, {"type": "swap_planet", "player": 1, "colony": 0}]
)
def test_satellites_on_a_planet_that_leaves_the_row_uncolonized(start, command, ruling, stay, gone):
    game = start(rulings=ruling).do("colonize", player=1, slot=0, points=1).do("deal", slot=0, planet="Gort")
    state = launch(game, 0, 0).do(slot=0, **command).state
    assert (state.row[0].satellites, state.gone, state.players[1].satellites) == (stay, gone, 0)
    assert "planet_removed" in [line.rule for line in game.lines()]


def test_a_swap_exchanges_the_two_planets(game):
    game.do("colonize", player=0, slot=2).do("swap_planet", player=0, slot=0, colony=0)
    assert (game.scores[0], game.state.row[0].planet.name) == (7, "Jorg")
    assert "3 VP → 7 VP" in game.said()
    with pytest.raises(BrokenRule, match="no such planet"):
        game.do("swap_planet", player=0, slot=0, colony=1)


def test_a_planet_corrected_into_a_galaxy_leaves_the_row_with_its_satellites(game):
    state = launch(game, 0, 1).do("correct", player=1, counts={"planets": ["Maia"]}).state
    assert (state.row[1].planet, state.players[1].satellites, game.scores[1]) == (None, 1, 5)


def test_a_corrected_level_leaves_its_satellites_to_be_placed(game):
    assert game.do("correct", player=0, counts={"level": 4}).state.loose == 2
    assert game.do("correct", player=0, counts={"level": 3}).state.loose == 1
    assert game.do("correct_satellites", places={"planet_0": 1}).state.loose == 0
    with pytest.raises(BrokenRule, match="only 9 satellites"):
        game.do("correct_satellites", places={"planet_0": 2})
    with pytest.raises(BrokenRule, match="at most 3"):
        game.do("correct_satellites", places={"planet_0": 0, "track_1": 4})


def test_each_open_question_places_one_satellite(game):
    for _ in range(3):
        game.do("upgrade", player=0)
    game.answer(slot=0).answer(slot=2)
    assert [slot.satellites for slot in game.state.row] == [1, 0, 1, 0, 0]
