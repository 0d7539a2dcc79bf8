"""A table that does anything at all, in or out of turn, and the counts of pieces that must survive it."""

from collections import Counter

from referee.core.play import Question
from referee.games.galileo import GAME
from referee.games.galileo.rules.moon import COLUMNS, SCORING
from referee.games.galileo.rules.position import REPUTATION_TRACK, SUBJECTS
from referee.games.galileo.state import BASE_ASTRONOMERS

EFFECTS = (
    *("spot_comet", "move_comet", "die", "book", "lecture", "persuade", "farewell", "inquisitor"),
    *("points", "constellation", "major_object", "card", "observe_moon", "other"),
)
CONDITIONS = ("unpersuaded", "persuaded", "dice", "comet", "moon", "open_constellations", "other")
REWARDS = (
    *("points", "persuade", "lecture", "upgrade", "comet", "inquisitor", "card", "constellation"),
    *("write", "farewell", "die", "quadrant", "other"),
)


def honest_command(random, state, box):
    """Only what happens on a table, so that no piece is ever made up."""
    if state.questions and (state.final or random.random() < 0.85):
        asked = random.choice(state.questions)
        return {"type": "answer", "question": asked.id, **_answer(random, state, asked.question)}
    if random.random() < 0.35:
        return {"type": "end_turn", "turn": state.turn}
    seat = state.active if random.random() < 0.9 else random.choice(state.people)
    return {"player": seat, **_action(random, state, state.players[seat])}


def careless_command(random, state, box):
    """Also corrections and declarations, true or not, at any moment."""
    if random.random() > 0.15:
        return honest_command(random, state, box)
    seat, number = random.randrange(len(state.players)), random.randint(0, 7)
    count = random.choice(("score", "upgrades", "comets", "constellations", "book", "achievements", "moons"))
    tiles = list(state.tycho.row) if state.tycho else [1]
    counts = [
        {count: number},
        {"name": f"Name {number}"},
        {"reputation": random.choice(REPUTATION_TRACK)},
        {"cellar": {random.choice(("space_1", "space_3", "space_4", "grand_2", "grand_3")): number // 3}},
        {"rows": {random.choice(state.subjects): number // 2 + 1}},
        {"claimed": random.sample(state.objectives, number // 4)},
    ]
    his = [
        {"dice": number},
        {"telescope": random.choice(tiles)},
        {"upgraded": tiles[:number]},
        {"comets_on_2": 1},
    ]
    table = [
        {"cards_left": max(state.cards_left + number - 5, 0)},
        {"phase": random.randint(1, 3)},
        {"gone": state.gone[1:]},
        {"moon_cost": 5 + number},
        {"scoring": random.sample(list(SCORING), len(state.scoring))},
        {"bonus_board": state.bonus_board[1:]},
    ]
    return random.choice(
        [
            {"type": "correct", "player": seat, "counts": random.choice(counts)},
            {"type": "correct", "player": seat, "counts": random.choice(counts)},
            {"type": "correct", "player": 1, "tycho": random.choice(his)},
            {"type": "correct_table", **random.choice(table)},
            {"type": "lay_out", "subjects": random.sample(SUBJECTS, 4), "first": seat},
            {"type": "lay_out", "subjects": random.sample(SUBJECTS, 4), "keep_rows": True},
            {"type": "set_astronomers", "astronomers": random.sample(BASE_ASTRONOMERS, len(state.people))},
            {"type": "interrogate", "player": seat, "grand_left": True},
            {"type": "lay_out", "row": random.sample(tiles, len(tiles))},
            {"type": "claim", "player": seat, "objective": random.choice(state.objectives)},
            {"type": "interrogate", "player": seat},
            {"type": "bonus_space", "player": seat, "space": number + 2},
            {"type": "dividing_tile"},
            {"type": "set_record", "record": random.choice(("all", "little"))},
            {"type": "save_difficulty", "name": "Mine"},
            {"type": "count_for_moon", "question": state.asked, "tile_counts": [{"player": 0, "count": 2}]},
            {"type": "add_points", "player": seat, "points": number - 3},
            {"type": random.choice(("deck_empty", "finish"))} if number == 0 else {"type": "dividing_tile"},
        ]
    )


def _action(random, state, player):
    persuade = {"type": "persuade", **_figure(random, player)}
    return random.choice(
        [
            {"type": "major_object", "points": random.randint(3, 15), "inquisitor": random.random() < 0.5},
            {"type": "constellation", "points": random.randint(0, 4)},
            {"type": "take_card"},
            {"type": random.choice(("comet", "upgrade", "inquisitor", "farewell"))},
            {"type": random.choice(("comet", "upgrade"))},
            {"type": "lecture", "subject": random.choice(state.subjects)},
            {"type": "write", "book": player.book + 1},
            {"type": "observe_moon", "tile": COLUMNS[random.choice([*state.open_tiles] or [0])]},
            *[persuade] * 3,
        ]
    )


def _figure(random, player):
    grand = [each for each in player.cellar if each.grand]
    figure = random.choice([*grand, *grand, *player.cellar] or [None])
    return {"space": figure.space, "grand": figure.grand} if figure else {"space": 1}


def _parts(random, names, least, most):
    chosen = random.choices(names, k=random.randint(least, most))
    return [{name: "Something else" if name == "other" else random.randint(1, 2)} for name in chosen]


def _clause(random, conditions):
    condition = {
        name: n for part in _parts(random, CONDITIONS, conditions, 2 * conditions) for name, n in part.items()
    }
    return {"if": condition, "do": _parts(random, EFFECTS, 1, 4)}


def _face(random):
    rows = [*(_clause(random, 1) for _ in range(random.randint(0, 2))), _clause(random, 0)]
    rows[-1]["bonus"] = random.choice([None, _clause(random, 1)])
    return {"rows": rows}


def _answer(random, state, question):
    yes_or_no = {"choice": random.choice(("yes", "yes", "yes", "no"))}
    match question:
        case Question(type="ask_layout"):
            return {"choice": "deal"}
        case Question(type="ask_column"):
            return yes_or_no | {
                "tiles": random.sample([each for each in SCORING if each not in state.scoring], 3)
            }
        case Question(type="ask_moon_board") if random.random() < 0.3:
            return {"bonus_board": state.bonus_board[::-1], "gone": state.gone, "scoring": state.scoring}
        case Question(type="ask_numbers"):
            return {"counts": {"score": random.randint(0, 30)}}
        case Question(type="ask_deck"):
            return {"cards_left": state.cards_left, "active": random.choice(state.people)}
        case Question(type="ask_bonus_space"):
            return {"number": random.randint(1, 9)}
        case Question(type="ask_reward"):
            figure = _figure(random, state.players[question.seat])
            return yes_or_no | {"number": 3, "subject": random.choice(state.subjects), "inquisitor": figure}
        case Question(type="ask_moon_counts"):
            counts = [{"player": 0, "count": random.randint(0, 4)}]
            return random.choice(
                [{"rewards": _parts(random, REWARDS, 0, 3)}, {"number": 2}, {"tile_counts": counts}]
            )
        case Question(type="ask_objective"):
            return {"choice": random.choice(("yes", "yes", "no", "first", "later", "already", "icons"))}
        case Question(type="ask_tie_break"):
            return {"tie_breaks": [{"player": seat, "pips": random.randint(0, 2)} for seat in state.people]}
        case Question(type="ask_movement"):
            tile = {"kind": random.choice(("move", "stop")), "steps": random.randint(1, 6)}
            return {
                "movement": random.choice([tile, tile, {"kind": "upgrade"}])
                | {"bonus": _parts(random, EFFECTS, 0, 1)}
            }
        case Question(type="ask_face") if random.random() < 0.25:
            return {"by_hand": {"dice": random.randint(0, 2), "do": _parts(random, EFFECTS, 0, 3)}}
        case Question(type="ask_face"):
            return {"face": _face(random)}
    return yes_or_no | {"number": random.randint(0, 9)}


def check_limits(state):
    """No more of any piece than the box holds."""
    assert 0 <= state.cards_left <= {1: 12, 2: 12, 3: 15, 4: 19}[len(state.people)]
    assert 5 <= state.moon_cost <= 13
    assert len(set(state.scoring)) == len(state.scoring) in ((0, 3, 6, 9) if state.luna else (0,))
    assert len(state.gone) + len(state.open_tiles) == len(state.scoring)
    assert all(figures == 1 for space, figures in Counter(state.bonus_board).items() if space != 9)
    for player in state.players:
        assert max(player.comets, player.constellations) <= 7
        assert player.upgrades <= 6 + (player.astronomer == "Kepler")
        assert player.achievements <= 4 + state.luna
        assert len(set(player.claimed)) == len(player.claimed)
        assert max(player.university) <= 4
        assert all(each.space + each.grand <= 4 + player.bruno for each in player.cellar)
        assert player.score == sum(player.earned.values())
    if tycho := state.tycho:
        pieces = state.players[1]
        assert sorted(tycho.row) == [1, 2, 3, 4, 5, 6][: 5 + state.luna]
        assert (pieces.upgrades, pieces.pips, pieces.quadrants) == (len(tycho.upgraded), 0, 0)
        assert len(tycho.spotted) <= pieces.comets
        assert tycho.dice >= 0
        assert not any(each.grand for each in pieces.cellar)


def check_nothing_is_lost(state):
    """With no corrections, every piece that has left its place is somewhere else."""
    check_limits(state)
    assert state.observations == len(state.gone) == sum(player.moons for player in state.players)
    if not state.questions:
        in_cellars = sum(each.grand for player in state.players for each in player.cellar)
        assert in_cellars + len(state.bonus_board) == state.observations
    if state.tycho:
        tycho = state.players[1]
        assert tycho.achievements == len(tycho.claimed)
        assert state.rulings.tycho_library == "endless" or tycho.book <= 1 + tycho.major_objects + tycho.cards
        assert state.rulings.tycho_dice_limit == "none" or state.rival.dice <= 4


def random_options(random, players, luna):
    return {
        "players": ["Ada", "Bo", "Cy", "Di"][:players],
        "luna": luna,
        "astronomers": random.sample(["Galileo", "Kepler", "Copernicus", "Bruno"], players),
        "layout": random.choice(("deal", "table")),
        "record": random.choice(("all", "all", "little")),
        "rulings": {
            each.id: random.choice(list(each.choices)) for each in GAME.texts.rulings.values() if each.choices
        },
    }
