"""What one game leaves for the next, and what another owner's box must leave alone."""

import json
import re

import pytest

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.games.galileo import GAME
from referee.games.galileo.box import difficulty_deck
from referee.games.galileo.rules.faces import doubts
from referee.games.galileo.rules.practice import practice_faces
from tests.games.galileo.tables import DECK, KNOWN_DECK, face, solo
from tests.support import importing
from tests.support.pages import Page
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


@pytest.mark.parametrize("bonus", [{}, {"bonus": [{"die": 1}]}])
def test_two_owners_difficulties_both_keep_their_tiles_through_an_import(client, bonus):
    def box(name, *steps):
        tiles = [{"kind": "move", "steps": each, **bonus} for each in steps]
        return numbered(tiles) | {"difficulties": {name: [1, 2, 3, 4, 5, 6]}}

    client.patch("/api/boxes/galileo", json=box("Easy", 1, 1, 2, 2, 3, 3))
    theirs = {"format": 1, "game": "galileo"} | box("Hard", 2, 2, 3, 3, 4, 5)
    for _again in range(2):
        shown = importing.preview(client, json.dumps(theirs).encode())
        if "apply" in Page(shown.text).forms:
            importing.apply(client, shown)
        own = Box(client.get("/api/boxes/galileo").json)
        decks = [sorted(tile.steps for tile in difficulty_deck(own, name)) for name in ("Easy", "Hard")]
        assert decks == [[1, 1, 2, 2, 3, 3], [2, 2, 3, 3, 4, 5]]


def test_the_next_form_remembers_that_the_player_turns_the_tiles_over(client, api):
    client.patch("/api/boxes/galileo", json=KNOWN_DECK)
    api.start("galileo", ["Ada"])
    assert re.search(r'name="difficulty"\s+value="" checked', client.get("/new/galileo").text)


@pytest.mark.parametrize(
    ("rows", "doubt"),
    [
        ([{"if": {"dice": 2}, "do": [{"card": 1}]}, {"do": []}], "bottom row is empty"),
        ([{"if": {"dice": 2}, "do": []}, {"do": [{"die": 1}]}], "Row 1 has a condition with nothing"),
        (
            [{"if": {"dice": n}, "do": [{"card": 1}]} for n in (2, 3)] + face({"die": 1})["rows"],
            "never take row 2",
        ),
        (face({"card": 1}, dice=8)["rows"], "rulebook does not list"),
        (face({"card": 10})["rows"], "Did you mean VP?"),
    ],
)
def test_an_unlikely_face_is_saved_only_once_its_owner_confirms_it(client, rows, doubt):
    form = Page(client.get("/box/galileo/edit/faces?key=1A&example=0").text).forms["entry"]
    typed = dict(form.fields) | {"value:json": json.dumps({"rows": rows})}
    refused = client.post(form.action, data=typed)
    assert doubt in refused.text
    assert not client.get("/api/boxes/galileo").json.get("faces")
    confirm = next(each for each in Page(refused.text).forms["entry"].buttons if "check" in str(each))
    client.post(form.action, data=typed | dict(confirm))
    assert client.get("/api/boxes/galileo").json["faces"] == {"1A": {"rows": rows}}


def test_no_face_of_the_practice_set_is_unlikely():
    assert [doubt for each in practice_faces().values() for doubt in doubts(each)] == []


def test_the_example_comes_before_the_first_face_only(client):
    assert "Teach Tycho his tiles" in client.get("/box/galileo/edit/faces?key=1A").text
    client.patch("/api/boxes/galileo", json={"faces": {"1A": face({"die": 1})}})
    assert "Teach Tycho his tiles" not in client.get("/box/galileo/edit/faces?key=1B").text
