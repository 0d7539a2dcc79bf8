"""Seeded solo games against each Rogue mat.

Only Artemis's figures are published. For the other four this assumes the made-up ones in ASSUMED, which
grow faster. The player is no model of skill: they colonize and upgrade at random.
"""

from random import Random

from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.features.rogue import position
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.games.tiny_epic_galaxies.rules.rogue import FACES, possible_loot
from tests.support.rules import Played

ASSUMED = {
    "rothkel": {"dice": [5, 5, 6, 6, 7], "points": [0, 1, 3, 5, 8], "maximum": 6},
    "zendica": {"dice": [5, 6, 6, 7, 7], "points": [0, 2, 3, 5, 8], "maximum": 5},
    "hades": {"dice": [5, 6, 6, 7, 7], "points": [0, 2, 4, 6, 9], "maximum": 5},
    "gamelyn": {"dice": [6, 6, 7, 7, 7], "points": [0, 2, 4, 7, 10], "maximum": 4},
}
STUCK_AFTER_TURNS = 200


def some_planet(random, state):
    if random.random() < 0.2:
        return {"points": random.choice((1, 2, 3, 5, 7))}
    return {"planet": random.choice([name for name in PLANETS if name not in state.planet_names])}


def next_command(random, state, box):
    """What a table might do next. None of it is refused."""
    question = state.questions[0].question if state.questions else None
    may_act = question is None or question.type == "ask_rogue_follow"
    if may_act and random.random() < 0.25:
        slot = random.randrange(4)
        told = {} if state.row[slot].planet else some_planet(random, state)
        return {"type": "colonize", "player": 0, "slot": slot, **told}
    if may_act and state.players[0].level < 6 and random.random() < 0.2:
        return {"type": "upgrade", "player": 0}
    if question is None:
        return {"type": "end_turn", "turn": state.turn, "die_by_die": random.random() < 0.2}
    return {"type": "answer", "question": state.questions[0].id, **answer(random, state, box, question.type)}


def answer(random, state, box, question):
    match question:
        case "ask_rogue_mat":
            return {"mat": ASSUMED[state.rogue.mat]}
        case "ask_rogue_planet":
            return some_planet(random, state)
        case "ask_rogue_card":
            return {
                "track": random.choice(("diplomacy", "economy")),
                "yields": random.choice(("energy", "culture")),
            }
        case "ask_rogue_theft":
            energy, culture = random.choice(possible_loot(position(state, box).colony))
            return {"energy": energy, "culture": culture}
        case "ask_rogue_face":
            return {"face": random.choice(FACES)}
        case "ask_rogue_die":
            return {
                "choice": random.choice(
                    ("yes", "yes", "reroll", "play_out" if state.rogue.bonus else "follow")
                )
            }
        case "ask_satellite":
            return {"slot": random.randrange(4)}
    return {}


def options(mat, seed):
    dice = "table" if seed % 10 == 9 else "app"
    return {
        "rogue_plays": True,
        "rogue": mat,
        "harder": seed % 2 == 1,
        "expansion": seed % 3 == 0,
        "rogue_dice": dice,
    }


class Fleet:
    """The Rogue's ships, counted from the events alone, to hold against the state."""

    def __init__(self):
        self.home, self.out = 4, {}

    def follow(self, event):
        if event.type == "rogue_die_used":
            for slot in event.outcome.slots:
                if event.outcome.face == "move":
                    assert self.home and slot not in self.out
                    self.home, self.out[slot] = self.home - 1, 0
                else:
                    self.out[slot] += event.outcome.steps
        elif event.type == "colonized" and self.out.pop(event.slot, None) is not None:
            self.home += 1


def play(mat, seed):
    random, fleet = Random(seed), Fleet()
    game = Played(GAME, ["Ada"], seed=seed, **options(mat, seed))
    while not game.state.final:
        assert game.state.turn < STUCK_AFTER_TURNS, f"{mat} sticks with seed {seed}"
        state = game.do(**next_command(random, game.state, game.box)).state
        for event in game.log[-1]:
            fleet.follow(event)
        out = {at: slot.rogue_ship for at, slot in enumerate(state.row) if slot.rogue_ship is not None}
        assert out == fleet.out and fleet.home + len(out) == 4, f"{mat} loses a ship with seed {seed}"
        assert state.final or all(ship < (state.row[at].planet.advances or 1) for at, ship in out.items())
    assert not game.state.questions
    return game.state
