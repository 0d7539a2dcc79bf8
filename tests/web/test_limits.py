"""Each stated limit holds at its edge, and past it comes a refusal that names it."""

import io
from random import Random

import pytest
from pydantic import TypeAdapter

from referee.core import limits
from tests.support.monkey import examples


def refusal(reply):
    return reply.status_code, reply.json["error"]


def test_names(client, api):
    assert api.state(api.start(players=["🦊" * limits.NAME_LENGTH]))["players"][0]["name"] == "🦊" * 40
    reply = client.post("/api/games", json={"game": "galileo", "players": ["x" * 41]})
    assert reply.status_code == 422 and "at most 40 characters" in reply.json["error"]


@pytest.mark.parametrize("sign", [1, -1])
def test_points_and_scores(api, sign):
    table = api.start()
    status, message = refusal(api.send(table, "add_points", player=0, points=sign * (limits.POINTS + 1)))
    assert status == 422 and "999" in message
    api.do(table, "add_points", player=0, points=sign * limits.POINTS)
    api.do(table, "correct", player=0, counts={"score": sign * limits.SCORE})
    assert api.send(table, "add_points", player=0, points=sign).status_code == 422


def test_command_ids(api):
    table = api.start()
    api.do(table, "add_points", player=0, points=1, id="x" * limits.COMMAND_ID_LENGTH)
    status, message = refusal(api.send(table, "add_points", player=0, points=1, id="x" * 201))
    assert status == 422 and "at most 200" in message


def test_bodies(client):
    full = b"{}".ljust(limits.BODY_BYTES)
    for path in ("/api/games", "/api/calculators/galileo/interrogation"):
        assert refusal(client.post(path, data=full + b" ")) == (
            413,
            "That is too much: at most 256 kB can be sent here.",
        )
    assert client.post("/api/calculators/galileo/interrogation", data=full).status_code != 413
    assert client.post("/join", data={"code": "x" * limits.BODY_BYTES}).status_code == 413


def test_box_files_may_be_larger(client):
    full = b"{}".ljust(limits.BOX_FILE_BYTES)
    assert client.patch("/api/boxes/galileo", data=full).status_code == 200
    assert client.patch("/api/boxes/galileo", data=full + b" ").status_code == 413
    too_large = full.ljust(limits.GAME_FILE_BYTES + 1)
    assert client.post("/import", data={"file": (io.BytesIO(too_large), "a")}).status_code == 413


@pytest.mark.parametrize("game", ["galileo", "luna-capital", "tiny-epic-galaxies"])
def test_what_the_app_writes_of_a_full_box_it_reads(app, client, game):
    rules = app.extensions["referee"].tables.game(game)
    names = ["李" * (limits.NAME_LENGTH - 3) + str(number) for number in range(limits.BOX_SECTION_ENTRIES)]
    random, box = Random(1), {}
    for section in (each for each in rules.sections if not each.keys):
        value = (
            "雷" * limits.TEXT_LENGTH
            if section.name == "astronomers"
            else examples(section.value).make(random)
        )
        while client.patch(f"/api/boxes/{game}", json={section.name: {names[0]: value}}).status_code != 200:
            value = examples(section.value).make(random)
        box[section.name] = dict.fromkeys(names, value)
    assert client.patch(f"/api/boxes/{game}", json=box).status_code == 200
    written = client.get(f"/api/boxes/{game}")
    assert client.patch(f"/api/boxes/{game}", data=written.data).json == written.json


def test_too_many_values_are_refused_before_any_is_checked(client, api, monkeypatch):
    table = api.start()
    monkeypatch.setattr(TypeAdapter, "validate_python", lambda *_: pytest.fail("It was checked."))
    sites = '{"players": [{"sites": [' + ",".join(["{}"] * 87_000) + "]}]}"
    concessions = {"concessions": {str(number): 3 for number in range(20_000)}}
    for reply in (
        client.post("/api/calculators/luna-capital/score", data=sites),
        client.patch("/api/boxes/luna-capital", json=concessions),
        client.patch("/api/boxes/luna-capital", json={"concessions": dict.fromkeys(map(str, range(201)), 3)}),
    ):
        assert reply.status_code == 413 and "at most" in reply.json["error"]
    monkeypatch.undo()
    form = {f"a{number}:json": "[" + "1," * 9000 + "1]" for number in range(3)}
    assert "at most 20000 values" in client.post(f"/t/{table}", data=form).text


def test_game_files_may_be_larger(client, api, monkeypatch):
    monkeypatch.setattr(limits, "GAME_FILE_BYTES", 2 * limits.BODY_BYTES)
    full = client.get(f"/api/games/{api.start()}/export").data.ljust(limits.GAME_FILE_BYTES)
    assert client.post("/api/games/import", data=full).status_code == 201
    status, message = refusal(client.post("/api/games/import", data=full + b" "))
    assert status == 413 and "512 kB" in message
    assert client.post("/import", data={"file": (io.BytesIO(full[:-1000]), "a")}).status_code == 303
    assert client.post("/import", data={"file": (io.BytesIO(full + b" "), "a")}).status_code == 413


@pytest.mark.parametrize(
    ("depth", "too_deep"), [(limits.NESTING, False), (limits.NESTING + 1, True), (10_000, True)]
)
def test_nesting(client, depth, too_deep):
    status, message = refusal(client.post("/api/games", data='{"a":' * depth + "1" + "}" * depth))
    assert (status, "more than 24 levels" in message) == (422, too_deep)


def test_moves_a_game(client, api, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 3)
    table = api.start()
    for _ in range(2):
        api.do(table, "add_points", player=0, points=1)
    status, message = refusal(api.send(table, "add_points", player=0, points=1))
    assert status == 413 and "at most 3 moves" in message
    document = client.get(f"/api/games/{table}/export").json
    assert client.post("/api/games/import", json=document).status_code == 201
    monkeypatch.setattr(limits, "MOVES", 2)
    assert client.post("/api/games/import", json=document).status_code == 413


def test_box_entries(client):
    full = {f"Name {number}": "" for number in range(limits.BOX_SECTION_ENTRIES)}
    assert client.patch("/api/boxes/galileo", json={"astronomers": full}).status_code == 200
    more = {"moon_points": {"IV": 3}, "astronomers": {"One more": ""}}
    status, message = refusal(client.patch("/api/boxes/galileo", json=more))
    assert status == 413 and "at most 200 entries" in message
    assert client.get("/api/boxes/galileo").json["moon_points"] == {}
