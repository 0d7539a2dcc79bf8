import pytest

from tests.games.galileo.tables import COLUMNS, face, figures, solo

OBSERVES = face({"observe_moon": 1}, dice=2, moon=1)
NO_POINTS = dict.fromkeys(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"), 0)


def luna(every_face=OBSERVES, box=None, **options):
    """Tiles I, IV and VII are open, with comets, upgrades and inquisitors."""
    return solo(every_face, box={"moon_points": NO_POINTS} if box is None else box, luna=True, **options)


def taken(game):
    return [event.numeral for event in game.his_turn().events("moon_observed")]


def test_he_gains_the_bonus_and_the_player_basic_points_for_the_confirmed_count():
    game = luna().set(1, comets=3).his_turn().answer(tile_counts=[{"player": 0, "count": 2}])
    assert (game.scores, game.events("tycho_finished")[0].points) == ([2, 6], 6)


def test_the_cost_rises_and_the_tile_is_gone_but_he_has_no_card_and_no_grand_inquisitor():
    game = luna().his_turn().answer()
    assert (game.state.moon_cost, list(game.state.open_tiles), game.state.cards_left) == (6, [1, 2], 12)
    assert (game.tycho.cellar, game.tycho.major_objects, game.tycho.reputation) == ((), 0, -3)


@pytest.mark.parametrize(
    ("every_face", "held", "observations", "left"),
    [
        (OBSERVES, 2, 1, 0),
        (OBSERVES, 5, 1, 3),
        (face({"observe_moon": 1}), 2, 1, 0),
        (face({"observe_moon": 1}), 1, 0, 1),
        (face({"observe_moon": 2}, dice=2), 5, 2, 1),
    ],
)
def test_it_costs_him_two_dice_whatever_the_pile_shows(every_face, held, observations, left):
    game = luna(every_face).do("correct_table", moon_cost=11).set(1, tycho={"dice": held}).his_turn()
    while game.asks == "ask_moon_counts":
        game.answer()
    assert (game.tycho.moons, game.state.rival.dice) == (observations, left)


def test_the_largest_bonus_decides_and_not_the_count_or_the_tiles_own_points():
    game = luna(box={"moon_points": {"I": 20}}).do("dividing_tile", tiles=COLUMNS[1])
    assert taken(game.set(1, comets=3, book=2)) == ["II"]


def test_a_tie_goes_to_the_lowest_numeral_and_not_to_the_first_column():
    game = luna().do("dividing_tile", tiles=COLUMNS[1])
    assert taken(game.set(1, cellar="4 4", book=1)) == ["II"]


def test_he_never_takes_a_closed_tile():
    assert taken(luna().set(1, book=5, upgrades=1)) == ["IV"]


def test_of_the_tiles_reward_he_takes_only_the_points():
    game = luna(box={"moon_rewards": {"I": [{"comet": 2}, {"points": 3}, {"die": 1}]}}).his_turn().answer()
    assert (game.tycho.score, game.tycho.comets, game.state.rival.dice) == (3, 0, 1)


@pytest.mark.parametrize("points", [0, 4])
def test_unknown_points_are_asked_for_and_kept(points):
    game = luna(box={}).his_turn().answer(number=points).answer()
    assert (game.tycho.score, game.box.entries["moon_points"]) == (points, {"I": points})


@pytest.mark.parametrize(("board", "space"), [([], 1), ([1, 2, 4], 3), ([2], 1), ([*range(1, 9)], 9)])
def test_his_grand_inquisitor_blocks_the_lowest_free_space_and_gives_nothing(board, space):
    game = luna().do("correct_table", bonus_board=board).his_turn().answer()
    assert (game.state.bonus_board, game.tycho.score, game.question) == ((*board, space), 0, None)


def test_where_all_count_the_observers_pieces_nothing_is_asked():
    game = luna(rulings={"basic_points": "observer"}).set(1, comets=3).his_turn()
    assert (game.question, game.scores) == (None, [3, 6])


def test_he_gains_basic_points_when_the_player_observes():
    assert luna().set(1, upgrades=3).act("observe_moon", tile="IV").answer().scores == [0, 3]


def test_his_second_observation_claims_the_moon_objective_once():
    game = luna().set(1, tycho={"dice": 6})
    assert [game.his_turn().answer().tycho.score for _ in range(3)] == [0, 3, 3]


def on_6a(**his):
    """The published face, with nothing in the box but tile I's 3 VP."""
    return luna(None, box={"moon_points": {"I": 3}}).set(1, **his).his_turn(steps=5)


def test_6a_top_row():
    tycho = on_6a(cellar="1 2").tycho
    # Spaces 4 and 3 interrogate as +1 −1.
    assert (tycho.cellar, tycho.score, tycho.reputation) == (figures("3 4"), 3, -3)


def test_6a_middle_row():
    game = on_6a(cellar="1", comets=2, book=1, tycho={"comets_on_1": 1, "dice": 2}).answer()
    assert (game.tycho.score, game.tycho.cards, game.tycho.book) == (3 + 4 + 10, 1, 2)
    assert (game.state.rival.dice, game.state.rival.spotted) == (0, (2,))


def test_6a_bottom_row():
    game = on_6a(tycho={"dice": 1})
    assert (game.state.rival.dice, game.tycho.university) == (3, (1, 0, 0, 0))
    assert (game.tycho.cellar, game.tycho.score) == (figures("1"), 3)
