"""A finished solo game, dealt again for a friend."""

import json

import pytest

from referee.core.box import Box
from referee.games.galileo import GAME
from referee.tables.table import Actor
from tests.games.galileo.tables import COLUMNS, DECK, KNOWN_DECK, Galileo, face, solo
from tests.support.routes import site_of
from tests.support.rules import Played

OTHER_BOX = {
    "faces": {f"{tile}{side}": face({"points": 9}) for tile in range(1, 7) for side in "AB"},
    "movement_tiles": {str(number): {"kind": "move", "steps": 6} for number in range(1, 12)},
    "difficulties": {"easy": [6, 7, 8, 9, 10, 11]},
}
FACES = {"faces": dict.fromkeys(OTHER_BOX["faces"], face({"points": 1}))}


def dealt(game):
    return GAME.deal([event for move in game.log for event in move], game.state, game.box)


def friend_of(game):
    deal = dealt(game)
    setup, entries = json.loads(json.dumps([deal.setup, deal.entries]))
    return Played(GAME, ["Bo"], seed=game.state.seed, box=Box(OTHER_BOX).merged(entries).entries, **setup)


def draws(game, turns):
    tiles = []
    for _ in range(turns):
        game.do("end_turn", turn=game.state.turn)
        while game.question:
            game.answer(choice="no" if game.question.type != "ask_moon_board" else "yes", number=0)
        tiles.append(game.state.rival.turned[-1])
    return tiles


def layout(game):
    return game.state.subjects, game.state.bonus_side, game.state.scoring[:3], game.state.rival.row


@pytest.mark.parametrize("options", [{"difficulty": "Easy"}, {"tiles": "practice"}])
def test_the_friend_meets_the_same_draws_also_beyond_the_senders_last(options):
    sender = Played(GAME, ["Ada"], seed=5, box=KNOWN_DECK | FACES, luna=True, record="little", **options)
    first = draws(sender, 8)
    friend = friend_of(sender)
    assert (layout(friend), draws(friend, 8)) == (layout(sender), first)
    assert friend.scores[1] == sender.scores[1]
    assert draws(friend, 6) == draws(sender, 6)


def test_a_layout_and_tiles_entered_by_hand_are_dealt_too():
    sender = solo(box=FACES, luna=True, record="little", column=COLUMNS[2], bonus_side="B")
    sender.do("lay_out", row=[4, 2, 6, 1, 5, 3])
    by_hand = [*DECK[::-1], DECK[2], DECK[5]]
    for tile in by_hand:
        sender.end_turn().answer(movement=tile)
    friend = friend_of(sender)
    plain = [tile.model_dump(exclude_defaults=True) for tile in draws(friend, 12)]
    assert (layout(friend), plain[:8]) == (layout(sender), by_hand)
    assert sorted(map(str, plain[6:])) == sorted(map(str, DECK))
    assert GAME.again(friend.state, friend.box)["given"] is None


def test_a_finished_game_deals_the_tiles_that_stood_and_nothing_of_the_sender(api, app):
    api.client.patch("/api/boxes/galileo", json=FACES)
    options = {"players": ["Ada"], "luna": True, "record": "little", "astronomers": [{"name": "Zoë"}]}
    tables = site_of(app).tables
    sender = tables.start(GAME, options, Actor(host=True), seed=7).id
    by_hand = [*DECK[::-1], DECK[2]]
    for turn, tile in enumerate(by_hand, 1):
        api.do(sender, "end_turn", turn=turn)
        api.answer(sender, movement={"kind": "move", "steps": 6, "bonus": [{"points": 9}]})
        api.undo(sender)
        api.answer(sender, movement=tile)
    api.do(sender, "correct", player=0, counts={"score": 987})
    api.do(sender, "finish", confirmed=True)
    api.answer(sender, choice="yes")
    table, box = tables.get(sender), Box(api.client.get("/api/boxes/galileo").json)
    assert table.result

    deal = GAME.deal([event for move in table.moves for event in move.events], table.state, box)
    assert not any(private in str(deal) for private in ("Ada", "Zoë", "987"))
    friend = Played(GAME, ["Bo"], seed=7, box=deal.entries, **deal.setup)
    assert [tile.model_dump(exclude_defaults=True) for tile in draws(friend, 7)] == by_hand
    assert (layout(friend), friend.scores[1]) == (layout(table), 7)


def test_it_holds_only_what_tycho_needs():
    private = {"astronomers": {"Zoë": "Mine"}, "moon_rewards": {"I": [{"points": 2}, {"lecture": 1}]}}
    box = Box(KNOWN_DECK | FACES | private).merged(
        {"difficulties": {"Hard": [2, 3, 4, 5, 6, 7]}, "movement_tiles": {"7": {"kind": "upgrade"}}}
    )
    deal = dealt(solo(box=box.entries, luna=True, difficulty="Easy"))
    assert {name: deal.entries[name] for name in KNOWN_DECK} == KNOWN_DECK
    assert (deal.entries["moon_points"], private.keys() & deal.entries.keys()) == ({"I": 2}, set())
    assert "Ada" not in str(deal)
    assert dealt(Galileo(2)) is None
