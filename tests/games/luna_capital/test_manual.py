"""The examples in docs/luna-capital.md run."""

import json
import re
from pathlib import Path

from referee.core.box import Box
from referee.games.luna_capital import GAME, box

MANUAL = (Path(__file__).parents[3] / "docs" / "luna-capital.md").read_text("utf-8")
SETUP, COMMANDS, SCORE, BOX = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL))


def test_the_game(client, api):
    table = api.start(**SETUP)
    for command in COMMANDS:
        api.do(table, **command)
    assert api.scores(table) == [6, 6]


def test_the_calculator(client):
    assert client.post("/api/calculators/luna-capital/score", json=SCORE).json["totals"] == [3 + 6]


def test_the_box_file_holds_the_defaults(client):
    assert client.patch("/api/boxes/luna-capital", json=BOX).status_code == 200
    assert (box.values(Box(BOX)), box.buildings(Box(BOX))) == (box.values(Box()), box.buildings(Box()))


def test_every_ruling_is_listed():
    assert all(f"| `{ruling.id}` |" in MANUAL for ruling in GAME.rulings)
