from dataclasses import replace

import pytest

from referee.games.galileo.calculators.forecast import forecast
from tests.games.galileo.tables import DECK, KNOWN_DECK, face, solo

IDLE = face({"points": 1})


def drawing(every_face=IDLE, box=None, **options):
    """From tile 1, the deck leads to 2A twice, and to 3A, 4A, 5A and 1B."""
    return solo(every_face, box=KNOWN_DECK | (box or {}), difficulty="Easy", **options)


def chances(game):
    return {outcome.face_id: tiles for outcome, tiles in forecast(game.state, game.box).outcomes}


def likeliest(game):
    return forecast(game.state, game.box).outcomes[0][0]


def test_the_chance_of_each_face_with_the_likeliest_first():
    assert chances(drawing()) == {"2A": 2, "3A": 1, "4A": 1, "5A": 1, "1B": 1}
    assert next(iter(chances(drawing().set(1, tycho={"upgraded": [3]})).items())) == ("3B", 3)


def test_tiles_already_drawn_are_left_out_until_the_reshuffle():
    game = drawing()
    assert [len(forecast(game.end_turn().state, game.box).tiles) for _ in range(7)] == [5, 4, 3, 2, 1, 6, 5]


@pytest.mark.parametrize("options", [{"tiles": "practice"}, {"box": KNOWN_DECK, "difficulty": "Easy"}])
def test_it_is_the_same_however_the_deck_was_shuffled(options):
    game = solo(IDLE, luna=True, **options)
    first, *others = (forecast(replace(game.state, seed=seed), game.box) for seed in range(6))
    assert others == [first] * 5


def test_what_he_then_does_was_foreseen():
    game = drawing(face({"die": 1}, dice=2))
    for _ in range(8):
        foreseen = {(outcome.face_id, outcome.row) for outcome, _ in forecast(game.state, game.box).outcomes}
        taken = game.end_turn().events("row_read")[-1]
        assert (taken.face_id, taken.row) in foreseen


def test_real_tiles_are_known_once_all_six_have_been_seen():
    game = solo(IDLE)
    for tile in DECK:
        assert forecast(game.state, game.box) is None
        game.end_turn().answer(movement=tile)
    game.end_turn().answer(movement=DECK[0])
    assert [tile.steps for tile in forecast(game.state, game.box).tiles] == [1, 2, 3, 4, None]


def test_an_unknown_face_has_no_row():
    outcome = likeliest(drawing(None))
    assert (outcome.face_id, outcome.row, outcome.moon) == ("2A", None, None)


@pytest.mark.parametrize(("dice", "row"), [(2, 0), (1, 1)])
def test_the_row_follows_from_what_he_holds(dice, row):
    outcome = likeliest(drawing(face({"major_object": 1}, dice=2)).set(1, tycho={"dice": dice}))
    assert (outcome.row, outcome.provided, outcome.otherwise) == (row, "", None)


@pytest.mark.parametrize(
    ("condition", "words"),
    [({"open_constellations": 2}, "2 free constellations"), ({"other": "It rains"}, "It rains")],
)
def test_what_only_the_table_knows_is_given_both_ways(condition, words):
    outcome = likeliest(drawing(face({"constellation": 1}, **condition)))
    assert (outcome.row, outcome.otherwise, words in outcome.provided) == (0, 1, True)


def test_a_partial_condition_is_no_row_of_its_own():
    partial = {"rows": [{"do": [{"points": 2}], "bonus": {"if": {"other": "It rains"}, "do": []}}]}
    assert (likeliest(drawing(partial)).row, likeliest(drawing(partial)).provided) == (0, "")


def test_which_moon_tile_he_would_take_counts_the_upgrade_on_the_way():
    game = drawing(face({"observe_moon": 1}, dice=2, moon=1), luna=True)
    moons = {outcome.face_id: outcome.moon for outcome, _ in forecast(game.state, game.box).outcomes}
    assert (moons["2A"], moons["1B"]) == (("I", "comets"), ("IV", "upgrades"))


def test_it_looks_past_a_dividing_tile_without_guessing_the_next_column():
    game = drawing(face({"card": 12}, {"observe_moon": 1}), luna=True).set(1, book=3)
    assert likeliest(game).moon == ("I", "comets")
