"""Exported games after a trip through an editor or another program."""

import json

import pytest

from tests.support.routes import GAMES, played_demo, site_of
from tests.support.savings import BY_EDITORS


@pytest.mark.parametrize("game", GAMES)
def test_saved_another_way_it_gives_the_same_game(app, client, api, game):
    tables = site_of(app).tables
    table = played_demo(tables, tables.game(game), tables.game(game).demos[0])
    api.undo(table.id)
    document = client.get(f"/api/games/{table.id}/export").json
    for saving in (
        "UTF-16 with CRLF",
        "escapes and sorted keys",
        "numbers in quotes",
        "numbers with a point",
    ):
        reply = client.post("/api/games/import", data=BY_EDITORS[saving](document))
        assert reply.status_code == 201, (saving, reply.json)
        again = client.get(f"/api/games/{reply.json['id']}/export").json
        # As text, in which 3 and 3.0 differ.
        assert json.dumps(again, sort_keys=True) == json.dumps(document, sort_keys=True), saving


def test_a_command_that_this_version_does_not_know_is_kept_as_it_is(client, api):
    table = api.start()
    api.do(table, "add_points", player=0, points=3)
    document = client.get(f"/api/games/{table}/export").json
    document["log"][1]["command"] = {"type": "retired", "points": "3"}
    copy = client.post("/api/games/import", json=document).json["id"]
    assert client.get(f"/api/games/{copy}/export").json == document
    assert api.scores(copy) == [3, 0]
