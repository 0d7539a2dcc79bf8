"""The Rogue's dice and Colony actions, through the calculator."""

import pytest

from referee.core.errors import BadInput
from referee.games.tiny_epic_galaxies import GAME

# Economy 6 energy, Diplomacy 5 culture, Diplomacy 2 culture, Economy 3 energy.
ROW = ("Gort", "Maia", "Jakks", "Mared")
ONE_DIE = {"dice": [1] * 5, "points": [0] * 5, "maximum": 6}


def turn(*dice, ships=(None,) * 4, row=ROW, **given):
    slots = [{"planet": planet, "ship": ship} for planet, ship in zip(row, ships, strict=True)]
    return GAME.calculators["rogue-turn"].run({"mat": ONE_DIE, "row": slots, "dice": dice, **given})


def ships(reply):
    return [slot["ship"] for slot in reply["row"]]


# For a player with 2 energy and 4 culture: what they keep, what the Rogue has, and its ship's advances.
@pytest.mark.parametrize(
    ("mat", "levels"),
    [
        ("artemis", "14 00 0, 23 00 0, 23 01 0, 24 00 0, 04 20 0"),
        ("rothkel", "14 00 0, 23 00 0, 24 20 0, 24 00 0, 24 00 1"),
        ("zendica", "14 00 0, 24 02 0, 24 00 0, 24 00 0, 24 00 0"),
        ("hades", "24 11 0, 04 20 0, 22 02 0, 24 00 2, 03 21 0"),
        ("gamelyn", "13 00 0, 13 11 0, 24 00 1, 14 10 1, 24 00 2"),
    ],
)
def test_every_colony_action(mat, levels):
    for level, expected in enumerate(levels.split(", "), 1):
        given = {"mat": ONE_DIE | {"colony": mat}, "rogue": {"level": level}, "player": {"culture": 4}}
        reply = turn("colony", ships=(0, None, None, None), **given)
        found = "{player[energy]}{player[culture]} {rogue[energy]}{rogue[culture]} {row[0][ship]}"
        assert found.format(**reply) == expected, level


@pytest.mark.parametrize(
    ("mat", "level", "said"),
    [
        ("artemis", 4, "Move one of your ships back 1 space on its track."),
        ("rothkel", 4, "Move one of your ships back 1 space on its track."),
        ("zendica", 3, "Move one of your ships back 1 space on its track."),
        ("zendica", 4, "You roll 1 die fewer next turn."),
        ("zendica", 5, "Move all your ships back 1 space on their tracks."),
    ],
)
def test_what_only_the_player_can_carry_out_is_said(mat, level, said):
    assert said in turn("colony", mat=ONE_DIE | {"colony": mat}, rogue={"level": level})["explanation"]


@pytest.mark.parametrize(("level", "dice", "points"), [(1, 5, 0), (2, 5, 1), (3, 6, 2), (4, 6, 4), (5, 7, 7)])
def test_artemis(level, dice, points):
    assert turn(*["economy"] * dice, mat="Artemis", rogue={"level": level})["points"] == points
    with pytest.raises(BadInput, match=r"dice: .*more dice"):
        turn(*["economy"] * (dice - 1), mat="artemis", rogue={"level": level})


def test_it_steals_only_what_the_player_has_and_they_lose_it_even_if_it_is_full():
    reply = turn("colony", rogue={"level": 5}, player={"energy": 0, "culture": 1})
    assert (reply["rogue"]["energy"], reply["rogue"]["culture"], reply["player"]["culture"]) == (0, 1, 0)
    assert turn("colony", *["economy"] * 3, rogue={"level": 3, "culture": 6})["player"]["culture"] == 0


def test_a_move_needs_a_ship_at_home_and_a_resource_counts_only_ships_that_yield_it():
    assert ships(turn("move", ships=(1, 1, 1, 1))) == [1, 1, 1, 1]
    assert ships(turn("move", ships=(1, None, 1, None))) == [1, 0, 1, None]
    assert turn("culture", ships=(0, 0, None, 0))["rogue"]["culture"] == 2


def test_planets_reached_with_one_die_go_from_the_left_and_the_win_is_at_once():
    reply = turn("diplomacy", ships=(None, 4, 1, None), deck=["Nibiru", "Zalax"])
    assert (reply["points"], [slot["planet"] for slot in reply["row"]]) == (
        6,
        ["Gort", "Nibiru", "Zalax", "Mared"],
    )
    reply = turn("diplomacy", mat="artemis", ships=(None, 4, 1, None), rogue={"planet_points": 16})
    assert (reply["wins"], reply["points"]) == (True, 21)


def test_energy_that_fills_during_the_extra_dice_waits():
    reply = turn("culture", "energy", "energy", "culture", rogue={"culture": 2})
    assert reply["rogue"] == {"level": 1, "energy": 6, "culture": 0, "planet_points": 0}


def test_a_level_that_brings_21_wins_before_the_extra_dice():
    rogue = {"level": 4, "energy": 6, "culture": 6, "planet_points": 14}
    assert turn(*["economy"] * 6, mat="artemis", rogue=rogue)["wins"]


def test_the_harder_option_takes_the_next_die_for_an_unusable_one():
    assert ships(turn("economy", "move", harder=True)) == [0, None, None, None]


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"mat": "hades"}, "mat"),
        ({"mat": ONE_DIE | {"colony": "ours"}}, "mat.colony"),
        ({"rogue": {"energy": 7}}, "rogue.energy"),
        ({"ships": (None, None, 2, None)}, "row.2.ship"),
        ({"row": ("Pluto", *ROW[1:])}, "row.0.planet"),
        ({"deck": ["gort"]}, "deck.0"),
        ({"mat": "artemis", "ships": (5, None, None, None)}, "deck"),
    ],
)
def test_what_cannot_be_is_refused_by_name(given, field):
    with pytest.raises(BadInput) as refusal:
        turn("economy", "move", **given)
    assert refusal.value.field == field
