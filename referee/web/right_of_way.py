"""A tap goes before the redraws that it sets off on the other phones.

Python draws one page at a time. Left alone, the phone that moved would share that time with every phone
that only follows, and on a busy night all of them would be late together.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# A redraw then goes anyway, so that one slow request cannot hold up every table.
PATIENCE_SECONDS = 0.5


class RightOfWay:
    """Redraws go one at a time, in order, while no other request is being answered. Nothing else waits."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answering = 0
        self._redraws: deque[threading.Event] = deque()

    @contextmanager
    def turn(self, *, waits: bool) -> Iterator[None]:
        called = threading.Event()
        with self._lock:
            queued = waits and self._answering > 0
            if queued:
                self._redraws.append(called)
            else:
                self._answering += 1
        if queued and not called.wait(PATIENCE_SECONDS):
            with self._lock:
                if not called.is_set():
                    self._redraws.remove(called)
                    self._answering += 1
        try:
            yield
        finally:
            with self._lock:
                if self._answering == 1 and self._redraws:
                    # Its place passes to the next in line.
                    self._redraws.popleft().set()
                else:
                    self._answering -= 1
