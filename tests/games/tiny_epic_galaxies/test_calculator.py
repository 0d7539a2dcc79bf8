"""Missions and ties, through the score calculator."""

import pytest

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.games.tiny_epic_galaxies import GAME

# Worth 1 VP each. The first two advance by Diplomacy, the others by Economy.
D1, D2, E1, E2 = "Jakks", "Leandra", "Tifnod", "Bisschop"
AT_21 = ["Gort", "Nibiru", "Gyore"]


def score(*players, **rulings):
    return GAME.calculators["score"].run({"players": players, "rulings": rulings})


def mission_points(mission, own, rival, **rulings):
    reply = score(own | {"mission": mission}, rival, **rulings)
    return reply["totals"][0] - reply["running"][0]


@pytest.mark.parametrize(
    ("mission", "better", "worse"),
    [
        ("charger", {"energy": 3, "culture": 0}, {"energy": 2, "culture": 7}),
        ("seeker", {"energy": 0, "culture": 2}, {"energy": 7, "culture": 1}),
        ("conqueror", {"planets": [D1, E1]}, {"planets": ["Gort"]}),
        ("hermit", {"planets": ["Gort"]}, {"planets": [D1, E1]}),
        ("noble", {"planets": [D1]}, {"planets": [E1, E2]}),
        ("trader", {"planets": [E1]}, {"planets": [D1, D2]}),
    ],
)
def test_a_contest_is_worth_3_or_2_if_tied_even_at_zero(mission, better, worse):
    zero = {"energy": 0, "culture": 0}
    assert mission_points(mission, better, worse) == 3
    assert mission_points(mission, worse, better) == 0
    assert mission_points(mission, zero, zero) == 2


def test_a_tie_below_the_best_scores_nothing():
    assert score({"mission": "charger"}, {}, {"energy": 3})["totals"] == [0, 0, 0]


@pytest.mark.parametrize(
    ("mission", "own", "points"),
    [
        ("hoarder", {"energy": 3, "culture": 3}, 2),
        ("hoarder", {"energy": 7, "culture": 2}, 0),
        ("hoarder", {"energy": 2, "culture": 7}, 0),
        ("industrialist", {"level": 6}, 2),
        ("industrialist", {"level": 5}, 0),
        ("elder", {"planets": AT_21}, 2),
        ("elder", {"planets": AT_21, "mission_met": False}, 0),
        ("orbiter", {"mission_met": True}, 2),
        ("explorer", {"mission_met": True}, 2),
        ("explorer", {"mission_met": False}, 0),
        ("equalizer", {"planets": [D1, E1]}, 3),
        ("equalizer", {}, 3),
        ("equalizer", {"planets": [D1, D2, E1]}, 0),
        ("equalizer", {"planets": [D1], "mission_met": True}, 3),
        ("equalizer", {"planets": [D1, E1], "mission_met": False}, 0),
        ("elder", {"planets": ["Gort"]}, 0),
    ],
)
def test_the_other_missions(mission, own, points):
    assert mission_points(mission, own, {}) == points


def test_an_elder_below_21_did_not_trigger_the_end():
    assert mission_points("elder", {}, {"planets": AT_21}) == 0


@pytest.mark.parametrize("mission", ["orbiter", "explorer", "elder"])
def test_a_mission_that_the_fields_cannot_decide_is_refused_by_name(mission):
    with pytest.raises(BadInput, match=r"players\.1\.mission_met"):
        score({"planets": AT_21}, {"level": 6, "planets": ["Piedes", "Shouhua"], "mission": mission})


def test_a_weapon_is_a_planet_only_by_ruling():
    own, rival = {"weapons": 2}, {"planets": ["Jorg"], "level": 2}
    assert mission_points("conqueror", own, rival) == 0
    assert mission_points("conqueror", own, rival, weapon_is_planet="yes") == 3
    assert score(own, rival)["places"] == [2, 1]
    assert score(own, rival, weapon_is_planet="yes")["places"] == [1, 2]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ({"planets": [D1, E1]}, {"planets": [D2], "level": 2, "energy": 7}),
        ({"planets": [D1], "level": 2}, {"planets": ["Helios"], "energy": 7}),
        ({"energy": 3, "culture": 3}, {"energy": 5, "culture": 0}),
        ({"energy": 3, "culture": 3}, {"energy": 0, "culture": 5}),
    ],
)
def test_ties_go_to_planets_then_the_empire_then_resources(winner, loser):
    reply = score(loser, winner)
    assert reply["totals"][0] == reply["totals"][1]
    assert reply["places"] == [2, 1]


def test_a_full_tie_is_shared_and_players_default_to_2_energy_and_1_culture():
    assert score({}, {"energy": 0, "culture": 3}, {"energy": 1, "culture": 1})["places"] == [1, 1, 3]


@pytest.mark.parametrize(
    ("player", "field"),
    [({"planets": ["Pluto"]}, "planets.0"), ({"energy": 8}, "energy"), ({"level": 7}, "level")],
)
def test_what_cannot_be_is_refused_by_name(player, field):
    with pytest.raises(BadInput, match=f"players.0.{field}"):
        score(player)


def test_it_scores_with_the_owners_box_as_a_game_does():
    box = Box({"planets": {"Ours": {"points": 4}}, "missions": {"conqueror": {"points": 5}}})
    given = {"players": [{"planets": ["Ours"], "mission": "conqueror"}, {}]}
    assert GAME.calculators["score"].run(given, box)["totals"] == [4 + 5, 0]


def test_no_players_is_valid():
    assert score()["totals"] == []


def test_one_mission_held_twice_is_scored_with_a_warning():
    reply = score({"mission": "hermit"}, {"mission": "hermit"})
    assert reply["totals"] == [2, 2] and "Two players hold Hermit" in " ".join(reply["explanation"])
