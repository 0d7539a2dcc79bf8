"""The worked examples in tests/cases/, through the API."""

import json
from pathlib import Path

import pytest

from referee.web.games import registered

GAMES = {screens.game.key for screens in registered()}
CASES = [
    pytest.param(file.stem.replace(".", "/"), case, id=f"{file.stem}: {case['case']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
    if file.stem.split(".")[0] in GAMES
    for case in map(json.loads, file.read_text("utf-8").splitlines())
]
UNORDERED = {"dice", "comets", "cellar", "payments", "spotted"}


def comparable(value, name=""):
    if isinstance(value, dict):
        return {key: comparable(each, key) for key, each in value.items() if (key, each) != ("grand", False)}
    if isinstance(value, list):
        items = [comparable(each) for each in value]
        return (
            sorted(items, key=lambda each: json.dumps(each, sort_keys=True)) if name in UNORDERED else items
        )
    return value


def only(reply, expected):
    return {
        key: only(reply[key], each) if isinstance(each, dict) else reply[key]
        for key, each in expected.items()
    }


@pytest.mark.parametrize(("name", "case"), CASES)
def test_worked_example(client, name, case):
    reply = client.post(f"/api/calculators/{name}", json=case["input"])
    assert reply.status_code == 200, reply.json
    assert comparable(only(reply.json, case["expect"])) == comparable(case["expect"])
    assert reply.json["explanation"]
    assert all(sentence.endswith(".") for sentence in reply.json["explanation"])
