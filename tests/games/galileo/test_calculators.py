"""The four calculators for players. Their worked examples are in tests/cases/."""

import pytest

from referee.core.errors import BadInput
from tests.games.galileo.tables import SUBJECTS, calculate

DICE = [{"colour": colour, "value": 2} for colour in ("red", "yellow", "blue")]
VALID = {
    "moon-payment": {"cost": 5, "dice": DICE},
    "scoring-tile": {"tile": "comets", "observer": 0, "players": [{}, {}]},
    "interrogation": {"player": {}},
    "final-score": {"subjects": SUBJECTS, "players": [{}]},
}


def refused_field(name, given):
    with pytest.raises(BadInput) as refusal:
        calculate(name, **given)
    assert str(refusal.value).startswith(refusal.value.field)
    return refusal.value.field


@pytest.mark.parametrize(("name", "field"), [(name, field) for name in VALID for field in VALID[name]])
def test_a_missing_field_is_refused_by_name(name, field):
    assert refused_field(name, {key: each for key, each in VALID[name].items() if key != field}) == field


@pytest.mark.parametrize("name", VALID)
@pytest.mark.parametrize(
    ("extra", "field"),
    [
        ({"luck": 1}, "luck"),
        ({"rulings": {"luck": "on"}}, "rulings.luck"),
        ({"rulings": {"overshoot": "bounce"}}, "rulings.overshoot"),
    ],
)
def test_an_unknown_field_or_ruling_is_refused_by_name(name, extra, field):
    assert refused_field(name, VALID[name] | extra) == field


@pytest.mark.parametrize(
    ("name", "change", "field"),
    [
        ("moon-payment", {"cost": 4}, "cost"),
        ("moon-payment", {"cost": 14}, "cost"),
        ("moon-payment", {"dice": [{"colour": "red", "value": 0}]}, "dice.0.value"),
        ("moon-payment", {"dice": [{"colour": "red", "value": 7}]}, "dice.0.value"),
        ("moon-payment", {"dice": [{"colour": "green", "value": 1}]}, "dice.0.colour"),
        ("moon-payment", {"comets": [1, 3]}, "comets.1"),
        ("scoring-tile", {"tile": "stars"}, "tile"),
        ("scoring-tile", {"observer": 2}, "observer"),
        ("scoring-tile", {"observer": -1}, "observer"),
        ("scoring-tile", {"players": []}, "observer"),
        ("final-score", {"subjects": SUBJECTS[:3]}, "subjects"),
        ("final-score", {"subjects": ["comets"] * 4}, "subjects"),
        ("final-score", {"players": [{}] * 5}, "players"),
        ("interrogation", {"player": {"reputation": 5}}, "player.reputation"),
        ("interrogation", {"player": {"cellar": [{"space": 0}]}}, "player.cellar.0.space"),
        ("interrogation", {"player": {"cellar": [{"grand": True}]}}, "player.cellar.0.space"),
        ("interrogation", {"player": {"cellar": [{"space": 5}]}}, "player"),
        ("interrogation", {"player": {"university": [0, 5, 0, 0]}}, "player.university.1"),
        ("interrogation", {"player": {"university": [0, 0, 0]}}, "player.university"),
        ("interrogation", {"player": {"comets": True}}, "player.comets"),
        ("interrogation", {"player": {"moons": 1}}, "player.moons"),
    ],
)
def test_a_value_that_cannot_be_is_refused_by_name(name, change, field):
    assert refused_field(name, VALID[name] | change) == field


@pytest.mark.parametrize(
    ("count", "most"),
    [("upgrades", 7), ("comets", 7), ("constellations", 7), ("achievements", 5), ("pips", 24)],
)
def test_each_count_runs_from_0_to_what_the_box_holds(count, most):
    assert calculate("interrogation", player={count: most})["total"] == 0
    for beyond in (-1, most + 1):
        assert refused_field("interrogation", {"player": {count: beyond}}) == f"player.{count}"


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("moon-payment", {"cost": 13, "dice": [], "comets": []}, {"payable": False, "payments": []}),
        ("interrogation", {"player": {"cellar": []}}, {"total": 0, "reputation": -3, "points": 0}),
        ("final-score", {"subjects": SUBJECTS, "players": []}, {"totals": [], "places": []}),
        ("final-score", VALID["final-score"], {"totals": [-3], "places": [1]}),
        ("scoring-tile", {"tile": "books", "observer": 0, "players": [{}]}, {"points": [0]}),
    ],
)
def test_empty_lists_and_positions_are_valid_and_explained(name, given, expected):
    reply = calculate(name, **given)
    assert reply.pop("explanation")
    assert reply == expected


def test_nobody_asks_whether_play_could_have_reached_a_position():
    reds = [{"colour": "red", "value": 1}] * 4
    (payment,) = calculate("moon-payment", cost=8, dice=reds + DICE[1:])["payments"]
    assert len(payment["dice"]) == 6
    assert calculate("interrogation", player={"cellar": [{"space": 1, "grand": True}] * 10})["total"] == -80


def test_a_payment_that_cannot_be_made_says_what_is_missing():
    (sentence,) = calculate("moon-payment", cost=9, dice=DICE, comets=[1])["explanation"]
    assert "2 pips" in sentence


@pytest.mark.parametrize(
    ("rulings", "points"),
    [
        ({}, [3, 2]),
        ({"moon_order": "before"}, [3, 4]),
        ({"basic_points": "observer"}, [1, 2]),
        ({"moon_order": "before", "basic_points": "observer"}, [2, 4]),
    ],
)
def test_the_scoring_tile_follows_the_rulings(rulings, points):
    players = [{"cellar": [{"space": 1}] * count} for count in (3, 1)]
    reply = calculate("scoring-tile", tile="inquisitors", observer=1, players=players, rulings=rulings)
    assert reply["points"] == points
    assert [sentence.split(".")[0] for sentence in reply["explanation"]] == [
        f"Player 2 +{points[1]}",
        f"Player 1 +{points[0]}",
    ]


@pytest.mark.parametrize(("rulings", "points"), [({}, 0), ({"overshoot": "score"}, -2)])
def test_the_interrogation_follows_the_ruling_and_names_it(rulings, points):
    reply = calculate("interrogation", player={"reputation": -5, "cellar": [{"space": 1}]}, rulings=rulings)
    assert (reply["total"], reply["reputation"], reply["points"]) == (-4, -10, points)
    assert "ruling" in reply["explanation"][0]


def test_only_brunos_cellar_has_a_fifth_space():
    assert calculate("interrogation", player={"bruno": True, "cellar": [{"space": 5}]})["total"] == 1


def test_a_shared_first_place_is_1_1_3_and_the_tie_is_explained():
    players = [{"name": "Ada", "score": 9, "pips": 4}, {"score": 9, "pips": 4}, {"score": 8, "pips": 9}]
    reply = calculate("final-score", subjects=SUBJECTS, players=players)
    assert (reply["totals"], reply["places"]) == ([6, 6, 5], [1, 1, 3])
    assert sum("Pips: 4" in sentence for sentence in reply["explanation"]) == 2


@pytest.mark.parametrize(
    "tile",
    [
        *("upgrades", "comets", "books", "lectures", "constellations"),
        *("inquisitor_steps", "inquisitors", "major_objects", "achievements"),
    ],
)
def test_a_position_left_at_its_defaults_counts_nothing(tile):
    assert calculate("scoring-tile", tile=tile, observer=0, players=[{}])["points"] == [0]
