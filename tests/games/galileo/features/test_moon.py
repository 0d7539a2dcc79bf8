import pytest

from referee.core.errors import BrokenRule, Stale
from tests.games.galileo.tables import COLUMNS, Galileo, figures


def luna(reward=None, players=2, **options):
    """Tiles I, IV and VII are open, with comets, upgrades and inquisitors."""
    rewards = {} if reward is None else dict.fromkeys(("I", "IV", "VII"), reward)
    return Galileo(players, luna=True, **{"box": {"moon_rewards": rewards}} | options)


def dice(red, yellow, blue):
    values = {"red": red, "yellow": yellow, "blue": blue}
    return [{"colour": colour, "value": value} for colour, value in values.items() if value]


def test_the_five_steps_come_in_order_and_the_reward_counts_in_the_payout():
    game = luna([{"points": 3}, {"comet": 1}], players=3).set(comets=2).set(1, comets=4)
    game.act("observe_moon", tile="I")
    assert [event.type for event in game.log[-1]] == ["moon_observed", "scored", "gained", "asked"]
    assert (game.scores, game.ada.cellar) == ([3, 0, 0], ())
    game.answer()
    assert [event.type for event in game.log[-1][1:]] == ["tile_paid", "inquisitor_came", "moon_tile_turned"]
    assert (game.scores, game.ada.cellar) == ([3 + 6, 4, 0], figures("G1"))


def test_the_moon_enters_no_library_draws_no_card_and_brings_no_interrogation():
    game = luna([], column=("major_objects", "comets", "books")).set(major_objects=1)
    game.act("observe_moon", tile="I").answer()
    assert (game.ada.major_objects, game.ada.score, game.state.cards_left) == (1, 2, 12)
    assert not game.end_turn().question


@pytest.mark.parametrize(("ruling", "points"), [("after", 4), ("before", 6)])
def test_whether_the_new_grand_inquisitor_counts(ruling, points):
    game = luna([{"inquisitor": 1}], rulings={"moon_order": ruling}).set(cellar="G2")
    assert game.act("observe_moon", tile="VII").answer().scores == [points, 0]
    assert game.ada.cellar == figures("1 G1 G2")


def test_by_the_other_ruling_all_are_paid_for_the_observers_pieces():
    game = luna([], rulings={"basic_points": "observer"}).set(comets=3).set(1, comets=7)
    assert game.act("observe_moon", tile="I").answer().scores == [6, 3]


def test_all_nine_tiles_cost_5_to_13_whoever_observes():
    game = luna(players=3).do("dividing_tile", tiles=COLUMNS[1]).do("dividing_tile", tiles=COLUMNS[2])
    seen = []
    for turn, numeral in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")):
        seen += game.act("observe_moon", turn % 3, tile=numeral).events("moon_observed")
        game.answer()
    assert [each.cost for each in seen] == [5, 6, 7, 8, 9, 10, 11, 12, 13]
    assert [each.scoring for each in seen] == [tile for row in zip(*COLUMNS, strict=True) for tile in row]
    assert not game.state.open_tiles


def test_the_owners_own_square_decides_which_tiles_are_open():
    square = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    game = luna(box={"moon": {"columns": square}}).act("observe_moon", tile="II")
    assert game.question.scoring == "upgrades"


@pytest.mark.parametrize(("tile", "fix"), [("I", "moon-tiles"), ("II", "phase")])
def test_a_tile_that_is_gone_or_closed_is_refused_with_the_correction(tile, fix):
    game = luna().act("observe_moon", tile="I")
    with pytest.raises(BrokenRule) as refusal:
        game.act("observe_moon", 1, tile=tile)
    assert refusal.value.fix == fix


def test_a_payment_that_is_entered_is_checked_against_the_current_cost():
    game = luna().act("observe_moon", tile="I", dice=dice(1, 1, 1), comets=[2]).answer()
    for paid, cause in [
        ({"dice": dice(1, 1, 1), "comets": [2]}, "1 pip"),
        ({"dice": dice(6, 6, 0)}, "blue"),
        ({"dice": dice(2, 2, 2), "comets": [1]}, "not needed"),
        ({"dice": dice(2, 2, 2) + dice(1, 1, 0)}, "at most four"),
        ({"comets": [2, 2, 2]}, "red"),
    ]:
        with pytest.raises(BrokenRule, match=cause):
            game.act("observe_moon", tile="IV", **paid)
    assert game.act("observe_moon", tile="IV", dice=dice(2, 2, 1) + dice(1, 0, 0)).state.moon_cost == 7


def test_confirmed_counts_pay_and_correct_what_was_tracked():
    game = luna([]).act("observe_moon", tile="I")
    game.answer(tile_counts=[{"player": 0, "count": 7}, {"player": 1, "count": 3}])
    assert (game.scores, [each.comets for each in game.state.players]) == ([14, 3], [7, 3])


@pytest.mark.parametrize(
    ("tile", "count", "points"),
    [
        ("upgrades", "upgrades", 6),
        ("books", "book", 12),
        ("constellations", "constellations", 6),
        ("major_objects", "major_objects", 6),
        ("achievements", "achievements", 12),
    ],
)
def test_each_confirmed_count_corrects_its_own_number(tile, count, points):
    game = luna([], column=(tile, "comets", "lectures")).act("observe_moon", tile="I")
    ada = game.answer(tile_counts=[{"player": 0, "count": 3}]).ada
    assert (getattr(ada, count), ada.score) == (3, points)


def test_a_confirmed_sum_pays_without_inventing_pieces():
    game = luna([]).act("observe_moon", tile="VII").answer(tile_counts=[{"player": 1, "count": 3}])
    assert (game.scores, game.state.players[1].cellar) == ([0, 3], ())


@pytest.mark.parametrize(
    ("tile", "most", "points"),
    [("comets", 7, 7), ("upgrades", 6, 6), ("achievements", 5, 10), ("lectures", 16, 8)],
)
def test_an_impossible_count_is_refused(tile, most, points):
    game = luna([], column=(tile, "books", "inquisitors")).act("observe_moon", tile="I")
    with pytest.raises(BrokenRule, match=f"at most {most}"):
        game.answer(tile_counts=[{"player": 1, "count": most + 1}])
    assert game.answer(tile_counts=[{"player": 1, "count": most}]).scores == [0, points]


def test_the_moons_achievement_token_counts_for_the_achievements_tile():
    game = luna([], column=("achievements", "comets", "books")).act("claim", objective="moon")
    assert game.act("observe_moon", 1, tile="I").answer().scores == [3 + 2, 0]


def test_an_unknown_reward_is_never_invented():
    game = luna().set(comets=1).act("observe_moon", tile="I")
    assert game.events("reward_unknown")
    assert (game.answer(number=0).ada.score, list(game.box.entries)) == (2, ["moon_rewards"])


def test_an_unknown_reward_can_be_recorded_there_and_then():
    game = luna().act("observe_moon", tile="I").answer(rewards=[{"comet": 2}, {"points": 1}])
    assert not game.question.unknown_reward
    assert game.answer().ada.score == 1 + 4
    assert game.box.entries["moon_rewards"] == {"I": [{"comet": 2}, {"points": 1}]}


def test_the_points_on_a_tile_are_asked_once_and_then_applied():
    game = luna().act("observe_moon", tile="I").answer(number=4)
    assert game.ada.score == 4
    assert luna(box=game.box.entries).act("observe_moon", tile="I").answer().ada.score == 4
    assert luna(box=game.box.entries).act("observe_moon", tile="I").answer(number=0).ada.score == 0


def test_a_reward_may_open_a_column_and_carry_a_grand_inquisitor_out_before_the_payout():
    game = luna([{"card": 3}, {"persuade": 1}]).set(cellar="G3").act("observe_moon", tile="I")
    game.answer(tiles=COLUMNS[1]).answer(inquisitor={"space": 3, "grand": True}).answer(number=8).answer()
    assert (game.state.phase, game.ada.score, game.ada.cellar) == (2, 1 + 2, figures("G1"))


def count(game, player, number):
    said = [{"player": player, "count": number}]
    return game.do("count_for_moon", question=game.state.questions[0].id, tile_counts=said)


def test_a_correction_after_a_count_is_what_pays():
    game = count(luna([]).act("observe_moon", tile="I"), 0, 2).set(comets=5)
    assert game.answer().scores == [2 * 5, 0]


@pytest.mark.parametrize("tile", ["I", "VII"])
def test_counts_outlast_recording_the_reward_and_serve_one_payout(tile):
    game = count(luna().act("observe_moon", tile=tile), 1, 4).answer(rewards=[{"points": 1}])
    assert game.answer().scores == [1, 4]
    assert game.state.counted == {}


def test_a_count_that_comes_after_the_payout_is_refused():
    game = luna([]).act("observe_moon", tile="I")
    question = game.state.questions[0].id
    with pytest.raises(Stale, match="before this count"):
        game.answer().do("count_for_moon", question=question, tile_counts=[{"player": 0, "count": 1}])
