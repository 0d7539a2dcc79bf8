"""Seeded games in which the table does anything, allowed or not."""

import pytest

from referee.games.luna_capital import GAME
from tests.games.luna_capital.tables import NAMES, TILES
from tests.support.random_games import check_random_game

KINDS = [*TILES.values(), {"tile": "demolition"}]
POWERS = {
    "astroburger": {"set_aside": TILES["h"]},
    "space_royal_cruise": {"card_from": 3},
}


def next_command(random, state, box):
    seats = range(len(state.players))
    if state.questions:
        slot, who = random.randrange(3), random.sample(seats, random.randint(0, len(seats)))
        entry = {"slot": slot, "card": {"name": f"Card {slot}", "points": 4 + slot}, "claimed_by": who}
        return {"type": "answer", "question": state.questions[0].id, "concessions": [entry]}
    if state.played_out:
        return {"type": "finish"}
    if not state.delivered and random.random() < 0.7:
        return {"type": "take_delivery", "delivery": random.randint(1, 4)}
    # About as many moves in a game at every player count.
    if random.random() < 0.07 * len(seats):
        return {"type": "end_turn", "turn": state.turn}
    seat = state.active if random.random() < 0.9 else random.choice(seats)
    return {"player": seat, **_own_move(random, state.players[seat])}


def _own_move(random, player):
    def site():
        column, row = random.choice(player.settlement.cards or [(0, 0)])
        return 2 * column + random.choice([-1, 0, 0, 1, 1]), 2 * row + random.choice([0, 0, 1, 1, 2])

    (x, y), (right, down) = site(), random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    card = {"column": x // 2 + right, "row": y // 2 + down, "face_down": random.random() < 0.1}
    sites = [site() for _ in range(3 if player.sponsor == "luna_taxis" else 1)]
    moves = [
        (6, {"type": "lay_card", **card}),
        (10, {"type": "place", "x": x, "y": y, **random.choice(KINDS)}),
        (3, {"type": random.choice(["scaffolding", "face_down", "erase"]), "x": x, "y": y}),
        (3, {"type": "use_sponsor", "sites": sites, **POWERS.get(player.sponsor, {})}),
        (0.3, {"type": "record_sponsor", "sites": sites[:1]}),
        (1, {"type": "place_set_aside", "x": x, "y": y}),
        (0.3, {"type": "correct", "counts": {"water": random.randint(0, 12)}, "points": {"hand": -2}}),
    ]
    return random.choices([move for _, move in moves], [weight for weight, _ in moves])[0]


def check_pieces(state):
    sponsors = [player.sponsor for player in state.players if player.sponsor]
    assert len(set(sponsors)) == len(sponsors) == len(state.players) * state.promo
    assert 1 <= state.round <= 12
    for player in state.players:
        settlement = player.settlement
        cards, spots = settlement.cards, [site.spot for site in settlement.sites]
        assert len(set(cards)) == len(cards) <= 12
        assert len({row for _, row in cards}) <= 3
        for column, row in cards:
            assert len(cards) == 1 or any(abs(column - c) + abs(row - r) == 1 for c, r in cards)
        assert len(set(spots)) == len(spots)
        for x, y in {*spots, *settlement.scaffolding} - {settlement.paradise}:
            assert (x // 2, y // 2) in set(cards) - set(settlement.face_down)
        if settlement.paradise:
            assert (settlement.paradise[0] // 2, settlement.paradise[1] // 2) not in cards
        special = sum(site.tile == "sponsor" for site in settlement.sites) + bool(settlement.paradise)
        assert special <= player.sponsor_used
        assert not player.set_aside or (player.sponsor, player.sponsor_used) == ("astroburger", True)


@pytest.mark.parametrize(("seed", "promo"), [(1, True), (2, False)])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_random_game(tmp_path, players, seed, promo):
    options = {"players": list(NAMES[:players]), "promo": promo}
    final = check_random_game(tmp_path, GAME, options, 10 * players + seed, next_command, check_pieces)
    assert final.turn == 12 * players
