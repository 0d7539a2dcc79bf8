import pytest

from tests.games.galileo.tables import face, figures, solo


def doing(*effects, his=None, **options):
    return solo(face(*effects), **options).set(1, **his or {}).his_turn()


def skipped(game):
    return [event.effect for event in game.events("effect_shown")]


def test_he_spots_comets_with_the_1_up_until_his_seven_are_gone():
    game = doing({"spot_comet": 3}, his={"comets": 5})
    assert (game.tycho.comets, game.state.rival.spotted, skipped(game)) == (7, (1, 1), ["spot_comet"])


@pytest.mark.parametrize(
    ("ones", "twos", "moves", "then"),
    [(1, 0, 1, [2]), (0, 1, 1, []), (1, 1, 1, [1]), (2, 0, 2, [1]), (1, 2, 3, [2])],
)
def test_a_2_goes_to_the_book_of_comets_before_a_1_becomes_a_2(ones, twos, moves, then):
    game = doing(
        {"move_comet": moves}, his={"comets": 3, "tycho": {"comets_on_1": ones, "comets_on_2": twos}}
    )
    assert (sorted(game.state.rival.spotted), game.tycho.comets, game.tycho.score) == (then, 3, 0)


def test_the_owner_may_correct_which_comet_moves():
    his = {"comets": 2, "tycho": {"comets_on_1": 1, "comets_on_2": 1}}
    game = doing({"move_comet": 1}, his=his, box={"tycho_comets": {"moves_first": 1}})
    assert game.state.rival.spotted == (2, 2)


@pytest.mark.parametrize(("ones", "marked"), [(1, [("tycho_comets", "moves_first")]), (0, [])])
def test_that_preference_is_marked_only_where_it_decided(ones, marked):
    game = doing({"move_comet": 1}, his={"comets": 2, "tycho": {"comets_on_1": ones, "comets_on_2": 1}})
    assert [line.box for line in game.lines() if line.box and line.box[0] != "faces"] == marked


@pytest.mark.parametrize(
    ("limit", "held", "then", "lost"),
    [("none", 4, 6, []), ("four", 2, 4, []), ("four", 3, 4, ["die"]), ("four", 4, 4, ["die"])],
)
def test_his_dice_and_their_limit(limit, held, then, lost):
    game = doing({"die": 2}, his={"tycho": {"dice": held}}, rulings={"tycho_dice_limit": limit})
    assert (game.state.rival.dice, skipped(game)) == (then, lost)


@pytest.mark.parametrize(
    ("options", "his", "reaches"),
    [
        ({}, {}, 1),
        ({}, {"major_objects": 2, "cards": 1}, 4),
        ({"rulings": {"tycho_library": "endless"}}, {}, 6),
        ({"box": {"library": {"printed_spaces": 2}}}, {"cards": 1}, 3),
    ],
)
def test_his_book_stops_at_the_end_of_his_library(options, his, reaches):
    tycho = doing({"book": 6}, his=his, **options).tycho
    assert (tycho.book, tycho.score) == (reaches, 0)


def test_effects_run_from_left_to_right():
    assert doing({"card": 1}, {"book": 2}).tycho.book == 2
    assert doing({"book": 2}, {"card": 1}).tycho.book == 1


@pytest.mark.parametrize(
    ("his", "lectures", "rows"),
    [
        ({}, 1, (1, 0, 0, 0)),
        ({"comets": 1, "book": 2}, 2, (0, 0, 0, 2)),
        ({"constellations": 1, "book": 1}, 1, (0, 0, 1, 0)),
        ({"comets": 3, "book": 1, "rows": {"comets": 3}}, 2, (0, 4, 0, 1)),
    ],
)
def test_he_lectures_on_his_highest_count_passing_over_full_scales(his, lectures, rows):
    assert doing({"lecture": lectures}, his=his).tycho.university == rows


def test_the_tile_he_has_just_upgraded_counts_for_his_lecture():
    game = solo(face({"lecture": 1}), subjects=("comets", "library", "upgrades", "inquisitors"))
    assert game.his_turn("upgrade").tycho.university == (0, 0, 1, 0)


def test_at_the_top_of_every_scale_he_cannot_lecture():
    rows = dict.fromkeys(("major_objects", "comets", "constellations", "library"), 4)
    assert skipped(doing({"lecture": 1}, his={"rows": rows})) == ["lecture"]


@pytest.mark.parametrize(
    ("cellar", "moves", "then"),
    [
        ("1 2", 1, "2 2"),
        ("2 3", 1, "2 4"),
        ("1 3", 1, "2 3"),
        ("1 3", 2, "2 4"),
        ("2 2", 2, "2 4"),
        ("1 1", 2, "2 2"),
        ("1", 5, "4"),
    ],
)
def test_each_persuade_improves_his_interrogation_most(cellar, moves, then):
    assert doing({"persuade": moves}, his={"cellar": cellar}).tycho.cellar == figures(then)


def test_a_farewell_and_a_new_inquisitor_give_nothing_and_bring_no_interrogation():
    game = doing({"farewell": 1}, {"inquisitor": 2}, his={"cellar": "2 4 4"})
    assert (game.tycho.cellar, game.tycho.reputation, game.state.rival.dice) == (figures("1 1 2 4"), -3, 3)


def test_a_major_object_gives_its_points_alone_and_the_deck_refills_its_space():
    game = doing({"major_object": 2}).answer(number=9).answer(number=7)
    assert (game.tycho.score, game.tycho.major_objects, game.tycho.cellar) == (16, 2, ())
    assert game.state.cards_left == 10


def test_a_constellation_takes_a_token_and_draws_no_card():
    game = doing({"constellation": 2}, his={"constellations": 6}).answer(number=3)
    assert (game.tycho.score, game.tycho.constellations, game.state.cards_left) == (3, 7, 12)
    assert (skipped(game), game.question) == (["constellation"], None)


def test_a_card_is_no_major_object():
    game = doing({"card": 2})
    assert (game.tycho.cards, game.tycho.major_objects, game.state.cards_left) == (2, 0, 10)


def test_with_the_deck_empty_his_card_comes_from_the_box():
    game = solo(face({"card": 1})).do("deck_empty").his_turn()
    assert (game.tycho.cards, game.events("gained")[0].from_box, game.state.cards_left) == (1, True, 0)


@pytest.mark.parametrize("effect", ["move_comet", "persuade", "farewell", "observe_moon"])
def test_what_he_cannot_do_is_skipped_aloud_and_the_row_goes_on(effect):
    game = doing({effect: 1}, {"points": 2})
    assert (skipped(game), game.tycho.score, game.tycho.reputation) == ([effect], 2, -3)


@pytest.mark.parametrize("effect", ["constellation", "major_object"])
def test_the_table_may_say_that_there_is_none_to_take(effect):
    game = doing({effect: 1}, {"points": 2}).answer(choice="no")
    assert (skipped(game), game.tycho.score, game.state.cards_left) == ([effect], 2, 12)


def test_an_other_effect_is_shown_as_a_note():
    game = doing({"other": "Swap two cards"}, {"points": 2})
    assert (game.question, game.tycho.score) == (None, 2)
    assert "Swap two cards" in game.said()
