"""From sending a move to its being drawn in Chromium on another phone, while two more phones follow."""

import time
from contextlib import closing
from random import Random

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, p95
from tests.benchmarks.speed.following import Follower, delays
from tests.benchmarks.speed.stage import admitted, chromium, demos, filling, table_before
from tests.support.server import Server

MOVES = 40
# Noted just before the frame that shows the change is painted.
NOTE_DRAWINGS = """() => {
  window.drawings = [];
  document.addEventListener('page:drawn', () => {
    const changes = Number(document.getElementById('live').dataset.changes);
    requestAnimationFrame(() => window.drawings.push([Date.now() / 1000, changes]));
  });
}"""


def other_phones(folder, games):
    with filling(folder / "data", games) as tables:
        plays = {name: table_before(tables, game, demo, left=MOVES) for name, game, demo in demos(games)}
    with Server(folder / "data") as server, chromium() as browser:
        for name, (table, script) in plays.items():
            with closing(admitted(browser, server, table)) as context:
                ours, polled = _watch(server, context.new_page(), table, script)
            what = f"A move showing on another phone, p95: {name}"
            yield Figure(what, ms(ours), f"{ms(polled)}, polling each second", "under 100 ms", ours < 0.1)


def _watch(server, page, table, script):
    page.goto(f"{server.url}/t/{table.id}")
    page.evaluate(NOTE_DRAWINGS)
    mover, random, sent = Client(server).join(table), Random(1), []
    Follower(Client(server).join(table), table)
    poller = Follower(Client(server).join(table), table, polling=True)
    for command in script:
        time.sleep(random.uniform(0.15, 0.3))
        sent.append((time.time(), mover.move(table, command)))
    time.sleep(1.2)
    return p95(delays(sent, page.evaluate("window.drawings"))), p95(delays(sent, poller.seen))
