"""A stated model of the table at which Tycho plays. Its figures are assumptions, not the printed cards."""

from referee.core.play import Question
from referee.games.galileo.rules.moon import COLUMNS, NUMERALS, SCORING
from referee.games.galileo.rules.practice import practice_deck, practice_faces

PLAYER_TAKES_A_MAJOR_OBJECT = 0.4
PLAYER_OBSERVES_THE_MOON = 0.15
TWO_CONSTELLATIONS_ARE_FREE = 0.85
# By the cards drawn so far: as the deck runs down, the best Major Object gets better.
BEST_MAJOR_OBJECT = ((4, (4, 7)), (9, (7, 11)), (99, (11, 15)))
BEST_CONSTELLATION = (1, 4)
MOON_TILE_POINTS = dict(zip(NUMERALS, (0, 1, 2, 3, 0, 1, 2, 3, 0), strict=True))


def known_box():
    """The practice set as an owner's own, with every Moon reward known."""
    plain = {"mode": "json", "by_alias": True, "exclude_defaults": True}
    return {
        "faces": {name: face.model_dump(**plain) for name, face in practice_faces().items()},
        "movement_tiles": {str(n): tile.model_dump(**plain) for n, tile in enumerate(practice_deck(True), 1)},
        "difficulties": {"Model": [1, 2, 3, 4, 5, 6]},
        "moon_rewards": {numeral: [{"points": n}] if n else [] for numeral, n in MOON_TILE_POINTS.items()},
    }


def players_observation(random, state):
    """What the player must record this round, if anything."""
    chance = random.random()
    if chance < PLAYER_TAKES_A_MAJOR_OBJECT:
        return {"type": "major_object", "player": 0, "points": best_major_object(random, state)}
    if chance < PLAYER_TAKES_A_MAJOR_OBJECT + PLAYER_OBSERVES_THE_MOON and state.open_tiles:
        return {"type": "observe_moon", "player": 0, "tile": COLUMNS[random.choice(sorted(state.open_tiles))]}
    return None


def best_major_object(random, state):
    return random.randint(*next(span for until, span in BEST_MAJOR_OBJECT if state.drawn < until))


def tables_answer(random, state, question):
    match question:
        case Question(type="ask_best", effect="major_object"):
            return {"number": best_major_object(random, state)}
        case Question(type="ask_constellations_free") if random.random() > TWO_CONSTELLATIONS_ARE_FREE:
            return {"choice": "no"}
        case Question(type="ask_best") | Question(type="ask_constellations_free"):
            return {"number": random.randint(*BEST_CONSTELLATION)}
        case Question(type="ask_column"):
            return {"tiles": random.sample([tile for tile in SCORING if tile not in state.scoring], 3)}
    return {"choice": "yes"}
