"""What a clumsy person meant to enter is what is kept.

`STEPS=300 SEED=2 pytest tests/browser/test_clumsy_player.py` plays longer, and differently.
"""

import os
from random import Random

import pytest

from tests.support.clumsy import ClumsyPlayer

STEPS, SEED = int(os.environ.get("STEPS", "6")), int(os.environ.get("SEED", "1"))
NAMES = ["Ada", "Bo", "Cy"]


def renaming(random, state):
    # Of two seats, the second is the rival's.
    others = [player["name"] for player in state["players"][1:] if len(state["players"]) > 2]
    return {"type": "rename", "names": [f"Ada {random.randrange(10_000)}", *others]}


def or_ending_the_turn(other):
    return lambda random, state: random.choice(
        (other(random, state), {"type": "end_turn", "turn": state["turn"]})
    )


GAMES = {
    "galileo": ("galileo", NAMES, {"luna": True}),
    "tycho": ("galileo", ["Ada"], {"luna": True, "record": "little", "tiles": "practice"}),
    "luna-capital": ("luna-capital", NAMES, {"promo": True}),
    "tiny-epic-galaxies": ("tiny-epic-galaxies", NAMES, {"expansion": True}),
    "rogue": ("tiny-epic-galaxies", ["Ada"], {"rogue_plays": True}),
}


@pytest.mark.parametrize("kind", GAMES)
def test_a_game(host, server, api, kind):
    game, names, options = GAMES[kind]
    host.go(f"/t/{server.new_game(game, names, **options)['id']}")
    elsewhere = or_ending_the_turn(renaming) if len(names) > 1 else renaming
    print(ClumsyPlayer(host, api, Random(SEED), elsewhere).play(STEPS).did)


@pytest.mark.parametrize("game", ["galileo", "luna-capital", "tiny-epic-galaxies"])
def test_a_score_pad(host, server, api, game):
    host.go(f"/new/{game}/pad").choose("Players", 3).main("Open")
    for asked in server.state(host.table)["questions"]:
        if asked["steps"][0]["type"] == "ask_layout":
            subjects = ["comets", "library", "upgrades", "inquisitors"]
            server.do(host.table, "answer", question=asked["id"], subjects=subjects)
    host.go(host.page.url)
    print(ClumsyPlayer(host, api, Random(SEED), renaming).play(STEPS).did)


@pytest.mark.parametrize("kind", ["galileo", "tiny-epic-galaxies"])
def test_two_phones_on_one_sheet(host, server, api, kind):
    game, names, options = GAMES[kind]
    host.go(f"/t/{server.new_game(game, names, **options)['id']}")
    player = ClumsyPlayer(host, api, Random(SEED), renaming)
    assert player.play(STEPS // 2, [player.share_a_sheet]).did["share_a_sheet"]
