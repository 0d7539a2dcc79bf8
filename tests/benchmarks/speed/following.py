"""Phones that follow a table in the background, and how long each move took to reach them."""

import threading
import time
from http.client import HTTPException


class Follower(threading.Thread):
    """Waits for changes as the page does, or with `polling` asks once a second. Ends with its server."""

    def __init__(self, client, table, *, polling=False):
        super().__init__(daemon=True)
        self.client, self.table, self.polling = client, table, polling
        self.changes, self.seen, self.errors = client.look(table), [], []
        # Held while this phone sends a move of its own: the answer to that redraws its page.
        self.busy = threading.Lock()
        self.start()

    def run(self):
        try:
            while True:
                self._follow()
        except (OSError, HTTPException, RuntimeError) as error:
            self.errors.append(error)

    def drawn(self, changes):
        self.changes = changes
        self.seen.append((time.time(), changes))

    def _follow(self):
        if self.polling:
            time.sleep(1 - time.time() % 1)
        now = self.client.look(self.table) if self.polling else self.client.wait(self.table, self.changes)
        with self.busy:
            if now is not None and now > self.changes:
                self.drawn(now)


def delays(sent, seen):
    """Both are (time, changes). A move that never showed took for ever."""
    return [
        min((at for at, shown in seen if shown >= changes), default=float("inf")) - began
        for began, changes in sent
    ]
