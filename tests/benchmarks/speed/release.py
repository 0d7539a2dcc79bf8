"""The server's CPU time for a move and its four pages, beside that of the first release."""

import subprocess
import sys
import time

import psutil

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms
from tests.benchmarks.speed.stage import FILLERS
from tests.support.server import ROOT, Server

RELEASE = "66fd56a"
ROUNDS, MOVES = 4, 20
FOUR = ["Ada", "Bo", "Cy", "Di"]
LITTLE = {"record": "little"}
OPTIONS = {
    "galileo": {"luna": True},
    "luna-capital": {"promo": True},
    "tiny-epic-galaxies": {"expansion": True},
}
# By game: each screen, its players, the options that the release lacks, its page, and its goal.
SCREENS = {
    "galileo": [
        ("the Moon", FOUR, LITTLE, "", 0.5),
        ("Tycho", FOUR[:1], LITTLE, "", 0.5),
        ("score pad", FOUR, LITTLE, "/pad", 0.5),
        ("recording all", FOUR, {}, "", 1),
        ("log", FOUR, {}, "/history", 1),
    ],
    "luna-capital": [
        ("Sponsor tiles", FOUR, LITTLE, "", 0.5),
        ("score pad", FOUR, LITTLE, "/pad", 0.5),
        ("recording all", FOUR, {}, "", 1),
    ],
    "tiny-epic-galaxies": [
        ("the expansion", FOUR, LITTLE, "", 0.5),
        ("score pad", FOUR, LITTLE, "/pad", 0.5),
        ("recording all", FOUR, {}, "", 1),
    ],
}


def beside_the_release(folder, games):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "-q", f"git+{ROOT.as_uri()}@{RELEASE}"], check=True)
    with Server(folder / "new") as new, Server(folder / "old", program=(programs / "referee",)) as old:
        # The release prepares its templates in the background.
        time.sleep(4)
        for game in games:
            for name, players, added, page, goal in SCREENS[game.key]:
                tables = [
                    (server, server.new_game(game.key, players, **OPTIONS[game.key], **more)["id"])
                    for server, more in ((new, added), (old, {}))
                ]
                # They take turns, so that a busy moment of the machine meets both. The first round warms up.
                rounds = [[_work(*each, game.key, page) for each in tables] for _ in range(1 + ROUNDS)]
                now, then = (sum(each) / ROUNDS for each in zip(*rounds[1:], strict=True))
                what = f"CPU time for a move and its four pages: {game.title}, {name}"
                measured = f"{ms(now)}, {now / then:.2f}×"
                yield Figure(what, measured, f"{ms(then)}, {RELEASE}", f"at most {goal}×", now <= goal * then)


def _work(server, table, game, page):
    phone, process = Client(server), psutil.Process(server.process.pid)
    phone.fetch(f"/host/{server.secret}")
    before = sum(process.cpu_times()[:2])
    for number in range(MOVES):
        phone.post(f"/t/{table}{page}", FILLERS[game](number), then="here")
        for _ in range(3):
            phone.fetch(f"/t/{table}{page}")
    return (sum(process.cpu_times()[:2]) - before) / MOVES
