from collections import Counter

import pytest

from referee.core.errors import BadInput, BrokenRule
from tests.games.galileo.tables import DECK, KNOWN_DECK, Galileo, face, solo

IDLE = face({"points": 1})


def placed(telescope, upgraded=(), **options):
    return solo(IDLE, **options).set(1, tycho={"telescope": telescope, "upgraded": upgraded})


def drawn(game, turns):
    tiles = [game.end_turn().events("movement_turned")[0].movement for _ in range(turns)]
    return [(tile.kind, tile.steps) for tile in tiles]


def tapped_in(tiles=DECK, **options):
    game = solo(IDLE, **options)
    for tile in tiles:
        game.end_turn().answer(movement=tile)
    return game


@pytest.mark.parametrize(
    ("kind", "steps", "start", "upgraded", "lands"),
    [
        ("move", 1, 1, (), "2A"),
        ("move", 4, 1, (), "5A"),
        ("move", 2, 4, (), "1A"),
        ("move", 5, 3, (), "3A"),
        ("move", 6, 3, (), "4A"),
        ("move", 3, 1, (2, 3), "4A"),
        ("move", 2, 1, (3,), "3B"),
        ("stop", 3, 1, (), "4A"),
        ("stop", 4, 1, (3, 4), "3B"),
        ("stop", 2, 1, (4,), "3A"),
        ("stop", 2, 1, (1,), "3A"),
        ("stop", 4, 4, (1,), "1B"),
        ("stop", 6, 2, (2,), "2B"),
    ],
)
def test_where_he_lands(kind, steps, start, upgraded, lands):
    assert placed(start, upgraded).his_turn(kind, steps).events("row_read")[0].face_id == lands


def test_with_luna_his_row_has_six_tiles_in_the_order_laid_out():
    game = solo(IDLE, luna=True).do("lay_out", row=[3, 6, 1, 5, 2, 4])
    assert [game.his_turn(steps=steps).state.rival.face for steps in (1, 4, 1)] == ["6A", "4A", "3A"]


@pytest.mark.parametrize(
    ("start", "upgraded", "flips", "reads"),
    [
        (2, (), 2, "2B"),
        (2, (2,), 3, "2B"),
        (4, (4, 5, 1), 2, "4B"),
        (2, (2, 3, 4, 5), 1, "2B"),
        (2, (1, 2, 3, 4, 5), None, "2B"),
    ],
)
def test_an_upgrade_flips_the_nearest_tile_that_can_be_and_he_acts_where_he_stands(
    start, upgraded, flips, reads
):
    game = placed(start, upgraded).his_turn("upgrade")
    assert (game.events("tile_flipped")[0].tile, game.events("row_read")[0].face_id) == (flips, reads)
    assert game.tycho.upgrades == len(upgraded) + bool(flips)


def test_a_bonus_comes_before_he_moves_and_counts_for_the_condition():
    game = solo(face({"points": 9}, dice=4)).his_turn(bonus=[{"die": 1}])
    assert [event.type for event in game.log[-1][1:4]] == [
        "movement_turned",
        "dice_changed",
        "telescope_moved",
    ]
    assert game.tycho.score == 9


def test_a_persuade_on_a_movement_tile_brings_an_interrogation():
    assert solo(IDLE).set(1, cellar="3").his_turn(bonus=[{"persuade": 1}]).tycho.reputation == -2


@pytest.mark.parametrize(
    "tile",
    [
        {"kind": "move"},
        {"kind": "stop", "steps": 0},
        {"kind": "move", "steps": 7},
        {"kind": "upgrade", "steps": 1},
    ],
)
def test_a_movement_tile_that_cannot_be_is_refused(tile):
    with pytest.raises(BadInput, match=r"[Ss]teps"):
        solo().end_turn().answer(movement=tile)


def test_the_app_draws_all_six_tiles_and_then_shuffles_them_anew():
    tiles = drawn(solo(IDLE, box=KNOWN_DECK, difficulty="easy"), 24)
    decks = [tuple(tiles[top : top + 6]) for top in (0, 6, 12, 18)]
    assert all(Counter(deck) == Counter((tile["kind"], tile.get("steps")) for tile in DECK) for deck in decks)
    assert len(set(decks)) == 4


def test_the_draw_follows_the_seed():
    def first_twelve(seed):
        return drawn(solo(IDLE, box=KNOWN_DECK, difficulty="Easy", seed=seed), 12)

    assert first_twelve(1) == first_twelve(1) != first_twelve(2)


def test_any_tile_may_open_a_new_deck():
    games = (solo(IDLE, box=KNOWN_DECK, difficulty="Easy", seed=seed) for seed in range(30))
    firsts = [drawn(game, 7)[::6] for game in games]
    assert len({seventh for _, seventh in firsts}) == 5
    assert any(first != seventh for first, seventh in firsts)


def test_six_flips_can_be_saved_and_are_then_drawn_by_the_app():
    game = tapped_in().do("save_difficulty", name="Easy")
    assert game.box.entries["movement_tiles"] == KNOWN_DECK["movement_tiles"]
    assert game.box.entries["difficulties"] == KNOWN_DECK["difficulties"]
    assert (game.end_turn().question, game.state.rival.difficulty) == (None, "Easy")


def test_saving_while_the_next_tile_is_asked_for_draws_it():
    game = tapped_in().end_turn().do("save_difficulty", name="Easy")
    assert (game.question, game.tycho.score) == (None, 7)


def test_saving_in_the_second_deck_draws_only_the_tiles_that_are_left():
    game = tapped_in(DECK + DECK[:4]).do("save_difficulty", name="Easy")
    assert set(drawn(game, 2)) == {("stop", 4), ("upgrade", None)}


def test_tiles_that_the_box_knows_are_not_entered_again():
    game = tapped_in([*DECK[1:], {"kind": "move", "steps": 5}], box=KNOWN_DECK)
    assert game.do("save_difficulty", name="Hard").box.entries["difficulties"]["Hard"] == [1, 3, 4, 5, 6, 7]


def test_a_name_in_the_box_serves_only_for_the_same_six_tiles():
    tiles = KNOWN_DECK["movement_tiles"] | {"7": DECK[2]}
    box = {"movement_tiles": tiles, "difficulties": {"Easy": [1, 2, 7, 4, 5, 6]}}
    assert tapped_in(box=box).do("save_difficulty", name="easy").state.rival.difficulty == "Easy"
    with pytest.raises(BadInput, match="other tiles"):
        tapped_in([DECK[2], *DECK[1:]], box=box).do("save_difficulty", name="Easy")


def test_a_box_holds_eleven_movement_tiles():
    full = {str(number): {"kind": "move", "steps": 6} for number in range(1, 12)}
    with pytest.raises(BrokenRule, match="eleven other"):
        tapped_in(box={"movement_tiles": full}).do("save_difficulty", name="Easy")


@pytest.mark.parametrize("game", [lambda: tapped_in(DECK[:5]), Galileo, lambda: solo(tiles="practice")])
def test_only_six_real_flips_can_be_saved(game):
    with pytest.raises(BrokenRule, match="six real"):
        game().do("save_difficulty", name="Easy")
