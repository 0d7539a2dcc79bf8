"""Phones that wait for a table to change. Each holds a thread, so their number is capped."""

import threading
from collections import defaultdict
from collections.abc import Callable

MOST_WAITERS = 256


class WaitingRoom:
    def __init__(self, most: int = MOST_WAITERS) -> None:
        self._lock = threading.Lock()
        self._waiters: defaultdict[str, set[threading.Event]] = defaultdict(set)
        self._free = most
        self._closed = False

    def wait(self, table_id: str, changed: Callable[[], bool], seconds: float) -> bool:
        """Return once the table has changed or the time is up; False at once if there is no room."""
        woken = threading.Event()
        with self._lock:
            if self._closed or self._free <= 0:
                return False
            self._free -= 1
            self._waiters[table_id].add(woken)
        try:
            # Looked at only after joining, so that a change in between is not slept through.
            if not changed():
                woken.wait(seconds)
        finally:
            with self._lock:
                self._free += 1
                self._waiters[table_id].discard(woken)
                if not self._waiters[table_id]:
                    del self._waiters[table_id]
        return True

    def wake(self, table_id: str) -> None:
        with self._lock:
            for waiter in self._waiters.get(table_id, ()):
                waiter.set()

    def close(self) -> None:
        """Send everyone home and admit nobody, so that the server can stop at once."""
        with self._lock:
            self._closed = True
            for waiters in self._waiters.values():
                for waiter in waiters:
                    waiter.set()
