"""Phones that wait for a table to change. Each holds a thread, so their number is capped."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Literal

MOST_WAITERS = 128

Outcome = Literal["changed", "nothing new", "no room"]


class Waiter(threading.Event):
    def __init__(self, phone: str) -> None:
        super().__init__()
        self.phone = phone
        self.outcome: Outcome = "nothing new"


class WaitingRoom:
    def __init__(self, most: int = MOST_WAITERS) -> None:
        self._lock = threading.Lock()
        self._waiters: defaultdict[str, set[Waiter]] = defaultdict(set)
        self._free = most
        self._closed = False

    def wait(self, table_id: str, phone: str, changed: Callable[[], bool], seconds: float) -> Outcome:
        """Return once the table has changed, the phone is released or the time is up."""
        waiter = Waiter(phone)
        with self._lock:
            room = self._free > 0 and not self._closed
            if room:
                self._free -= 1
                self._waiters[table_id].add(waiter)
        if not room:
            return "changed" if changed() else "no room"
        try:
            # Looked at only after joining, so that a change in between is not slept through.
            if changed():
                return "changed"
            if not waiter.wait(seconds) and changed():
                # A move taken by another process wakes nobody here.
                return "changed"
            return waiter.outcome
        finally:
            with self._lock:
                self._free += 1
                self._waiters[table_id].discard(waiter)
                if not self._waiters[table_id]:
                    del self._waiters[table_id]

    def wake(self, table_id: str) -> None:
        with self._lock:
            for waiter in self._waiters.get(table_id, ()):
                if not waiter.is_set():
                    waiter.outcome = "changed"
                    waiter.set()

    def release(self, table_id: str, phone: str) -> None:
        with self._lock:
            for waiter in self._waiters.get(table_id, ()):
                if waiter.phone == phone:
                    waiter.set()

    def close(self) -> None:
        """Release everyone and admit nobody, so that the server can stop at once."""
        with self._lock:
            self._closed = True
            for waiters in self._waiters.values():
                for waiter in waiters:
                    waiter.set()
