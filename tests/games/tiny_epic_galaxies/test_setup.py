"""The components, the checklist and the demo."""

from collections import Counter

import pytest

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS


def steps(game):
    return {step.id: f"{step.text} {step.detail}" for step in GAME.checklist(game.state, Box())}


@pytest.mark.parametrize(("players", "planets"), [(1, 4), (2, 4), (3, 5), (4, 6), (5, 6)])
def test_the_row_has_two_more_planets_than_players_within_four_and_six(start, players, planets):
    game = start(players="ABCDE"[:players])
    assert len(game.state.row) == planets
    assert f"Lay out {planets} planets" in steps(game)["planets"]


def test_the_checklist_follows_the_options(start):
    base = steps(start(expansion=False))
    assert "energy to 2, culture to 1" in base["tokens"]
    assert steps(start()).keys() - base.keys() == {"expansion", "satellites", "weapon-pile", "weapon"}
    solo = steps(start(players=["Ada"]))
    assert "missions" in base and "missions" not in solo
    assert "four ships" in solo["rogue"]
    assert "No solo rule for the expansion is known" in solo["solo-expansion"]


def test_every_mat_starts_with_three_satellites_and_six_weapons_lie_ready(start):
    state = start().state
    assert [(each.on_track, each.satellites) for each in state.players] == [(3, 0)] * 3
    assert state.weapons_left == 6
    assert start(expansion=False).state.weapons_left == 0


def test_the_forty_planets():
    kinds = Counter((card.points, card.advances) for card in PLANETS.values())
    assert kinds == {(1, 2): 8, (2, 3): 8, (3, 4): 8, (5, 5): 8, (7, 6): 8}
    assert (PLANETS["Omicron Fenzi"].yields, PLANETS["Omicron Fenzi"].track) == ("culture", "diplomacy")
    assert (PLANETS["Gort"].yields, PLANETS["Gort"].track) == ("energy", "economy")


def test_which_planets_advance_by_diplomacy():
    assert ", ".join(name for name, card in PLANETS.items() if card.track == "diplomacy") == (
        "Birkomius, Jakks, Leandra, Vizcarra, Helios, La-Torres, MJ-120210, Zalax, Brumbaugh, Jorg, "
        "Nakagawakozi, Omicron Fenzi, BSW-10-1, Gleam-Zanier, Maia, Sargus-36, Aughmoore, Nibiru, "
        "Shouhua, Terra-Bettia"
    )


def test_a_solo_player_cannot_take_the_rogues_name(start):
    with pytest.raises(BadInput, match="rival"):
        start(players=["Rogue Galaxy"])


def played(start, demo):
    game = start(**{"expansion": False, **demo.setup}, seed=demo.seed)
    for command in demo.commands(lambda: game.state):
        game.do(**command)
    return game


def test_the_solo_demo_stands_after_a_turn_of_the_rogues(start):
    state = played(start, GAME.demos[0]).state
    assert (state.turn, state.questions, state.final) == (9, (), ())
    assert state.rogue.used and all(slot.planet for slot in state.row)


def test_the_groups_demo_is_a_game_in_progress_with_a_destroyed_weapon(start):
    game = played(start, GAME.demos[1])
    assert game.result is None and game.state.ender is None
    assert (len(game.state.players), game.state.weapons_left, game.state.gone) == (3, 5, 1)
    assert any(slot.satellites for slot in game.state.row)
