"""The routes and shared commands of docs/api.md."""

import json

import pytest
from markupsafe import escape

from tests.support.routes import GAMES, contents, site_of, tables_of

FACE = {"rows": [{"if": {"dice": 2}, "do": [{"constellation": 2}]}, {"do": [{"points": 10}]}]}
OTHER_FACE = {"rows": [{"do": [{"points": 3}]}]}


def post(client, table, **command):
    return client.post(f"/api/games/{table}/commands", json=command)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_has_version_1_and_nothing_to_undo(client, game):
    reply = client.post("/api/games", json={"game": game, "players": ["Ada", "Bo"]})
    assert (reply.status_code, reply.json["version"]) == (201, 1)
    table = reply.json["id"]
    found = client.get(f"/api/games/{table}").json
    assert found["version"] == 1
    assert [player["name"] for player in found["state"]["players"]] == ["Ada", "Bo"]
    assert all(isinstance(player["score"], int) for player in found["state"]["players"])
    assert "seed" not in found["state"]
    assert post(client, table, id="a", type="undo", version=2).status_code == 409
    reply = post(client, table, id="a", type="undo", version=1)
    assert (reply.status_code, reply.json) == (422, {"error": "There is nothing to undo."})


@pytest.mark.parametrize(("options", "practice"), [({}, False), ({"tiles": "practice"}, True)])
def test_one_name_in_galileo_plays_against_tycho(api, options, practice):
    table = api.start(players=["Ada"], luna=True, **options)
    assert [player["name"] for player in api.state(table)["players"]] == ["Ada", "Tycho"]
    assert api.state(table)["tycho"]["practice"] is practice
    api.do(table, "add_points", player=1, points=3)
    assert api.scores(table) == [0, 3]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"players": ["Ada"]}, "game"),
        ({"game": "chess", "players": ["Ada"]}, "chess"),
        ({"game": "galileo"}, "players"),
        ({"game": "galileo", "players": []}, "players"),
        ({"game": "galileo", "players": list("ABCDE")}, "players"),
        ({"game": "galileo", "players": ["Ada", " "]}, "players.1"),
        ({"game": "galileo", "players": ["Ada"], "lunar": True}, "lunar"),
    ],
)
def test_a_bad_start_is_refused_by_name_and_leaves_no_game(app, client, body, named):
    reply = client.post("/api/games", json=body)
    assert reply.status_code == 422 and named in reply.json["error"]
    assert site_of(app).tables.summaries() == []


def test_points_may_be_negative_and_each_command_raises_the_version(api):
    table = api.start()
    assert api.do(table, "add_points", player=0, points=3) == 2
    assert api.do(table, "add_points", player=1, points=-7) == 3
    assert (api.scores(table), api.get(table)["version"]) == ([3, -7], 3)


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ({"type": "add_points", "player": 0, "points": 3}, "id"),
        ({"id": "", "type": "add_points", "player": 0, "points": 3}, "id"),
        ({"id": "a"}, "type"),
        ({"id": "a", "type": "cheat"}, "type"),
        ({"id": "a", "type": "add_points", "player": 2, "points": 3}, "seat 2"),
        ({"id": "a", "type": "add_points", "player": -1, "points": 3}, "player"),
        ({"id": "a", "type": "add_points", "player": 0, "points": 1.5}, "points"),
        ({"id": "a", "type": "add_points", "player": 0, "points": True}, "points"),
        ({"id": "a", "type": "add_points", "player": 0, "points": 3, "why": "x"}, "why"),
        ({"id": "a", "type": "undo"}, "version"),
        ({"id": "a", "type": "redo", "version": 1}, "nothing to redo"),
        ({"id": "a", "type": "set_up", "setup": {"players": ["Cy"]}}, "checklist"),
    ],
)
def test_a_bad_command_is_refused_by_name_and_leaves_its_id_free(client, api, command, named):
    table = api.start()
    reply = post(client, table, **command)
    assert reply.status_code == 422 and named in reply.json["error"]
    assert post(client, table, id="a", type="add_points", player=0, points=1).json == {"version": 2}


def test_a_repeated_id_does_nothing_more_even_after_an_undo(client, api):
    table, other = api.start(), api.start()
    move = {"id": "any text: ü 🦊", "type": "add_points", "player": 0, "points": 3}
    assert [post(client, table, **move).json for _ in range(2)] == [{"version": 2}] * 2
    other_command = post(client, table, **move | {"points": 9})
    assert other_command.status_code == 409 and "with this id before" in other_command.json["error"]
    assert api.scores(table) == [3, 0]
    for _ in range(2):
        assert post(client, table, id="back", type="undo", version=2).json == {"version": 3}
    assert post(client, table, **move).status_code == 200
    assert api.scores(table) == [0, 0]
    post(client, other, **move)
    assert api.scores(other) == [3, 0]


def test_undo_and_redo_walk_the_log_until_a_new_move(api):
    table = api.start()
    for points in (1, 2, 4):
        api.do(table, "add_points", player=0, points=points)
    assert api.send(table, "undo", version=3).status_code == 409
    assert [api.undo(table), api.undo(table), api.scores(table)] == [5, 6, [1, 0]]
    assert api.send(table, "redo", version=5).status_code == 409
    api.do(table, "redo", version=6)
    assert api.scores(table) == [3, 0]
    api.do(table, "add_points", player=1, points=8)
    assert api.send(table, "redo", version=8).status_code == 422
    api.undo(table)
    assert api.scores(table) == [3, 0]


@pytest.mark.parametrize("game", GAMES)
def test_an_export_comes_back_whole_and_always_as_a_new_game(app, client, api, game):
    for table in tables_of(app, game):
        if table.can_undo:
            api.undo(table.id)
        document = client.get(f"/api/games/{table.id}/export").json
        assert document["seed"] == table.row.seed
        assert table.row.invitation not in json.dumps(document) and table.row.code not in json.dumps(document)
        replies = [client.post("/api/games/import", json=document) for _ in range(2)]
        assert [(each.status_code, each.json["version"]) for each in replies] == [
            (201, document["version"])
        ] * 2
        assert len({table.id, *(each.json["id"] for each in replies)}) == 3
        copy = replies[0].json["id"]
        assert client.get(f"/api/games/{copy}/export").json == document
        assert api.state(copy) == api.state(table.id)
        if table.can_undo:
            api.do(copy, "redo", version=document["version"])
            assert api.state(copy) == table.game.public(table.state)
            assert api.get(table.id)["version"] == document["version"]


def test_an_import_never_touches_the_box(client, api):
    document = client.get(f"/api/games/{api.start()}/export").json
    document["log"][0]["events"].append({"type": "taught", "section": "faces", "key": "1A", "value": FACE})
    assert client.post("/api/games/import", json=document).status_code == 201
    assert client.get("/api/boxes/galileo").json["faces"] == {}


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda file: file.update(format=3), "newer"),
        (lambda file: file.pop("format"), "format"),
        (lambda file: file.pop("log"), "no log"),
        (lambda file: file.update(game="chess"), "chess"),
        (lambda file: file["log"].pop(), "expected: 3"),
        (lambda file: file["log"].reverse(), "log.0"),
        (lambda file: file["log"][2].update(id=file["log"][1]["id"]), "earlier entry"),
        (lambda file: file["log"][2].update(kind="undo", steps=1), "Only a move"),
        (lambda file: file["log"][2].update(kind="undo", steps=2, events=[]), "nothing to undo"),
        (lambda file: file["log"][1]["events"][0].update(seat=3), "seat 3"),
        (lambda file: file["log"][1]["events"][0].update(points=10**9), "points"),
    ],
)
def test_an_edited_export_is_refused_by_its_cause(app, client, api, edit, named):
    table = api.start()
    for _ in range(2):
        api.do(table, "add_points", player=0, points=3)
    document = client.get(f"/api/games/{table}/export").json
    edit(document)
    before = contents(site_of(app).tables.store.path)
    reply = client.post("/api/games/import", json=document)
    assert reply.status_code == 422 and named in reply.json["error"]
    assert contents(site_of(app).tables.store.path) == before


def test_a_box_takes_over_what_a_file_holds_and_keeps_the_rest(client):
    assert client.get("/api/boxes/galileo").json["format"] == 1
    for faces in ({"1A": FACE, "2B": FACE}, {"2B": OTHER_FACE}):
        assert client.patch("/api/boxes/galileo", json={"format": 1, "faces": faces}).status_code == 200
    assert client.get("/api/boxes/galileo").json["faces"] == {"1A": FACE, "2B": OTHER_FACE}


def test_a_box_file_with_one_bad_entry_changes_nothing(client):
    reply = client.patch("/api/boxes/galileo", json={"faces": {"1A": FACE, "2A": {"rows": [{"do": 7}]}}})
    assert reply.status_code == 422 and "faces.2A" in reply.json["error"]
    assert client.get("/api/boxes/galileo").json["faces"] == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_box_file_is_read_as_editors_save_it(client, encoding):
    text = (
        '{\r\n"Format": "1", "Astronomers": {" Zoe\u0308\u00a0B ": "x"}, "moon_points": {"iv": 3.0}\r\n}\r\n'
    )
    # With the type that curl gives a file by default.
    kind = "application/x-www-form-urlencoded"
    box = client.patch("/api/boxes/galileo", data=text.encode(encoding), content_type=kind).json
    assert (box["astronomers"], box["moon_points"]) == ({"Zoë B": "x"}, {"IV": 3})


def test_imported_text_stays_text(client):
    markup = '<b id="x">{{ 7 * 7 }}'
    client.patch("/api/boxes/galileo", json={"astronomers": {markup: markup}})
    assert client.get("/api/boxes/galileo").json["astronomers"] == {markup: markup}
    for path in ("/box/galileo", "/new/galileo"):
        page = client.get(path).text
        assert escape(markup) in page and '<b id="x">' not in page


@pytest.mark.parametrize("game", GAMES)
def test_a_box_takes_its_own_file_back(client, game):
    reply = client.get(f"/api/boxes/{game}")
    again = client.patch(f"/api/boxes/{game}", data=reply.data)
    assert (again.status_code, again.json) == (200, reply.json)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/games/nothing", 404),
        ("POST", "/api/games/nothing/commands", 404),
        ("GET", "/api/games/nothing/export", 404),
        ("GET", "/api/boxes/chess", 404),
        ("POST", "/api/calculators/chess/mate", 404),
        ("GET", "/api/nothing", 404),
        ("DELETE", "/api/games", 405),
    ],
)
def test_what_is_not_there_is_said_in_json(client, method, path, status):
    reply = client.open(path, method=method, json={})
    assert (reply.status_code, list(reply.json)) == (status, ["error"])
    assert ("POST" in reply.allow) == (status == 405)
