"""What one game leaves for the next, and what another owner's box must leave alone."""

import pytest

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.games.galileo import GAME
from referee.games.galileo.box import difficulty_deck
from tests.games.galileo.tables import DECK, KNOWN_DECK, face, solo
from tests.support.rules import Played

LUNA_TILES = [{"kind": "move", "steps": steps, "bonus": [{"die": 1}]} for steps in range(1, 6)]


def numbered(tiles):
    return {"movement_tiles": {str(number): tile for number, tile in enumerate(tiles, 1)}}


def imported(entries):
    box = Box(KNOWN_DECK)
    return box.merged(GAME.fit_import(box, entries))


@pytest.mark.parametrize("tiles", [DECK[::-1], LUNA_TILES + DECK, LUNA_TILES])
def test_a_difficulty_keeps_its_tiles_when_an_imported_box_numbers_them_otherwise(tiles):
    before, after = (difficulty_deck(box, "Easy") for box in (Box(KNOWN_DECK), imported(numbered(tiles))))
    assert sorted(map(repr, after)) == sorted(map(repr, before))


def test_an_imported_difficulty_means_the_imported_tiles():
    box = imported(numbered(LUNA_TILES + DECK) | {"difficulties": {"Easy": [1, 2, 3, 4, 5, 11]}})
    assert [tile.steps for tile in difficulty_deck(box, "Easy")] == [1, 2, 3, 4, 5, None]


def test_an_import_that_leaves_no_room_for_a_difficultys_tile_is_refused():
    with pytest.raises(BadInput, match="Easy"):
        imported(numbered(LUNA_TILES + DECK[:5] + [{"kind": "move", "steps": 6}]))


def test_the_next_game_starts_from_how_this_one_ended():
    game = solo(face({"points": 1}), astronomers=["Bruno"])
    for tile in DECK:
        game.end_turn().answer(movement=tile)
    game.do("save_difficulty", name="Mine").do("set_record", record="little")
    state = Played(GAME, ["Ada"], box=game.box.entries, **GAME.again(game.state, game.box)).state
    assert (state.rival.difficulty, state.record, state.players[0].bruno) == ("Mine", "little", True)


def test_a_difficulty_that_has_left_the_box_is_not_carried_over():
    assert GAME.again(solo(box=KNOWN_DECK, difficulty="Easy").state, Box())["difficulty"] == ""


@pytest.mark.parametrize(
    ("game", "entries", "answer"),
    [
        (lambda: solo().his_turn(), {"faces": {"2A": face({"die": 1})}}, {"face": face({"die": 1})}),
        (
            lambda: solo(face({"observe_moon": 1}), luna=True).his_turn(),
            {"moon_points": {"I": 2}},
            {"number": 2},
        ),
        (lambda: solo(luna=True).act("observe_moon", tile="I"), {"moon_rewards": {"I": []}}, {"rewards": []}),
    ],
)
def test_a_question_knows_its_answer_once_the_box_does(game, entries, answer):
    game = game()
    assert game.question.known(game.state, game.box) is None
    assert game.question.known(game.state, game.box.merged(entries)) == answer


def test_a_difficulty_keeps_its_tiles_through_the_api(client):
    client.patch("/api/boxes/galileo", json=KNOWN_DECK)
    client.patch("/api/boxes/galileo", json=numbered(LUNA_TILES + DECK))
    assert client.get("/api/boxes/galileo").json["difficulties"] == {"Easy": [6, 7, 8, 9, 10, 11]}
