"""Later code gives the replies that the first release gave. They may gain fields, and nothing else."""

import secrets

import pytest

from tests.support.formats import as_far_as
from tests.support.replies import corrected, flat, recordings

GAMES = ("galileo", "luna-capital", "tiny-epic-galaxies")


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GAMES for name in recordings(game)])
def test_a_recorded_game_is_answered_as_it_was(client, monkeypatch, game, name):
    recording = recordings(game)[name]
    moves = recording["moves"][: corrected(game).get(name, {}).get("from")]
    monkeypatch.setattr(secrets, "randbits", lambda bits: recording["seed"])
    table = "/api/games/" + client.post("/api/games", json={"game": game, **recording["options"]}).json["id"]
    expected = {}
    for number, move in enumerate(moves):
        if move["command"]:
            reply = client.post(f"{table}/commands", json={"id": str(number), **move["command"]})
            assert reply.status_code == move["status"], (number, move["command"], reply.json)
        expected = {path: value for path, value in expected.items() if path not in move["gone"]} | move["set"]
        assert not expected.items() - flat(client.get(table).json).items(), (number, move["command"])

    taken = [(number, move) for number, move in enumerate(moves) if "events" in move]
    for (number, move), entry in zip(taken, client.get(f"{table}/export").json["log"], strict=True):
        assert as_far_as(entry["events"], move["events"]) == move["events"], (number, move["command"])
    if len(moves) == len(recording["moves"]):
        assert as_far_as(client.get(f"/api/boxes/{game}").json, recording["box"]) == recording["box"]
