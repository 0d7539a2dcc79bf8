"""Seeded games at every player count: they end, replay, undo to the start, and lose no satellite."""

import pytest

from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.features import satellites
from referee.games.tiny_epic_galaxies.rules.missions import MISSIONS
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from tests.support.random_games import check_random_game


def some_planet(random):
    return (
        {"planet": random.choice(list(PLANETS))}
        if random.random() < 0.7
        else {"points": random.randint(1, 7)}
    )


def some_answer(random, state):
    seats = range(len(state.players))
    facts = [
        {
            "player": seat,
            "energy": random.randint(0, 7),
            "culture": random.randint(0, 7),
            "diplomacy": random.randint(0, state.players[seat].on(None)),
            "mission_met": random.random() < 0.5,
        }
        for seat in seats
    ]
    return {
        "type": "answer",
        "question": random.choice(state.questions).id,
        "choice": random.choices(("yes", "no", "track_ended"), (12, 1, 1))[0],
        "slot": random.randrange(len(state.row)),
        "points": random.randint(0, 12),
        "facts": facts,
        "ender": random.choice(seats),
    }


def some_correction(random, state, seat):
    if state.expansion and random.random() < 0.5:
        census = satellites.census(state)
        source, to = random.sample(list(census), 2)
        counts = {source: max(0, census[source] - 1), to: census[to] + random.randint(0, 2)}
        return {"type": "correct_satellites", "places": counts}
    counts = random.choice(
        (
            {"level": random.randint(1, 6)},
            {"weapons": random.randint(0, 2)},
            {"satellites": random.randint(0, 3)},
            {"planets": random.sample(list(PLANETS), 2)},
        )
    )
    return {"type": "correct", "player": seat, "counts": counts}


def next_command(random, state, _):
    seat, slot = random.randrange(len(state.players)), random.randrange(len(state.row))
    if state.scoring and random.random() < 0.6:
        return {"type": "correct", "player": seat, "counts": {"mission": random.choice(list(MISSIONS))}}
    if state.questions and random.random() < 0.7:
        return some_answer(random, state)
    told = {} if state.row[slot].planet else some_planet(random)
    moves = (
        (4, {"type": "end_turn", "turn": state.turn}),
        (4, {"type": "upgrade", "player": seat}),
        (3, {"type": "colonize", "player": seat, "slot": slot, **told}),
        (2, {"type": "deal", "slot": slot, **some_planet(random)}),
        (1, {"type": "remove_planet", "slot": slot}),
        (1, {"type": "swap_planet", "player": seat, "slot": slot, "colony": 0}),
        (4, {"type": "exploit", "player": state.active}),
        (3, {"type": "move_ship", "player": seat, "move": random.choice(("land", "economy", "diplomacy"))}),
        (1, {"type": "name_weapon", "name": random.choice("AB"), "length": 2}),
        (1, {"type": "destroy", "player": seat}),
        (2, some_correction(random, state, seat)),
    )
    weights, commands = zip(*moves, strict=True)
    return random.choices(commands, weights)[0]


def check_pieces(state):
    """Counted from the state itself, and not by the census that the rules use."""
    on_mats = [count for each in state.players for count in (each.on_track, each.satellites)]
    everywhere = [
        *on_mats,
        *(slot.satellites for slot in state.row),
        state.on_weapon,
        state.gone,
        state.loose,
    ]
    assert min(everywhere) >= 0
    assert sum(everywhere) == (3 * len(state.players) if state.expansion else 0)
    assert all(each.on_track <= 3 for each in state.players)
    assert sum(each.weapons for each in state.players) <= 6
    assert state.weapons_left or not state.on_weapon

    planets = [*(slot.planet for slot in state.row), *(each for p in state.players for each in p.planets)]
    names = [planet.name for planet in planets if planet and planet.name]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("players", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(3))
def test_a_random_game(tmp_path, players, seed):
    rulings = {"planet_removed": "lost", "weapon_is_planet": "yes"} if seed % 2 else {}
    options = {"players": list("ABCDE"[:players]), "expansion": seed > 0, "rulings": rulings}
    check_random_game(tmp_path, GAME, options, 10 * seed + players, next_command, check_pieces)
