"""Plays the practice set against the model of the table: python -m tests.benchmarks.tycho [GAMES]"""

import sys
from collections import Counter
from random import Random
from statistics import fmean, quantiles

from referee.games.galileo import GAME
from referee.games.galileo.rules.practice import practice_faces
from referee.games.galileo.state import TYCHO
from tests.support.rules import Played
from tests.support.table_model import known_box, players_observation, tables_answer

STUCK_AFTER_ROUNDS = 60


def play(seed, luna):
    random = Random(seed)
    box = {"moon_rewards": known_box()["moon_rewards"]}
    game = Played(GAME, ["Ada"], seed=seed, box=box, luna=luna, tiles="practice")

    def answer_all():
        while game.question:
            game.answer(**tables_answer(random, game.state, game.question))

    while not game.result:
        if game.state.round > STUCK_AFTER_ROUNDS:
            raise SystemExit(f"Tycho sticks with seed {seed}")
        if observation := players_observation(random, game.state):
            game.do(**observation)
            answer_all()
        game.do("end_turn", turn=game.state.turn)
        answer_all()
    return game


def observes(event):
    counted = event.type == "gained" and event.count in ("major_objects", "constellations")
    return (counted or event.type == "moon_observed") and event.seat == TYCHO


def his_turns(all_events):
    """Whether he observed, for each of his turns."""
    turns = []
    for event in all_events:
        if event.type == "movement_turned":
            turns.append(False)
        elif observes(event):
            turns[-1] = True
    return turns


def every_row(luna):
    for name, face in practice_faces().items():
        for at, row in enumerate(face.rows if luna or not name.startswith("6") else ()):
            yield from [(name, at, False), (name, at, True)][: 2 if row.bonus else 1]


def main(games):
    print("| Games | Rounds | He observes | Lowest | 5% | Median | 95% | Highest | Rarest row |")
    print("|---" * 9 + "|")
    for luna in (False, True):
        scores, turns, used = [], [], Counter(dict.fromkeys(every_row(luna), 0))
        for seed in range(games):
            game = play(seed, luna)
            happened = [event for move in game.log for event in move]
            scores.append(game.result.standings[TYCHO].total)
            turns += his_turns(happened)
            used.update((e.face_id, e.row, e.bonus) for e in happened if e.type == "row_read" and not e.lacks)
        (face, row, bonus), times = used.most_common()[-1]
        rarest = f"{face}, {'partial condition' if bonus else f'row {row + 1}'}: {times} times"
        cuts = quantiles(scores, n=20, method="inclusive")
        figures = (min(scores), cuts[0], cuts[9], cuts[18], max(scores))
        cells = [f"{games:,} {'with' if luna else 'without'} Luna", f"{len(turns) / games:.1f}"]
        cells += [f"{fmean(turns):.0%} of turns", *(f"{figure:.0f}" for figure in figures), rarest]
        print(f"| {' | '.join(cells)} |")
        if not times:
            raise SystemExit("A row was never used.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
