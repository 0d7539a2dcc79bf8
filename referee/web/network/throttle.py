"""A brake on guessing typed codes."""

import threading
import time
from collections import deque

WINDOW_SECONDS = 60
WRONG_PER_ADDRESS = 8
WRONG_IN_ALL = 60


class Throttle:
    """Counts wrong guesses by address, and in all, since one machine can take many addresses."""

    def __init__(self) -> None:
        self._guesses: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()

    def take(self, address: str) -> tuple[float, str] | None:
        """Count a guess before it is tried, so that parallel ones cannot slip through. None if too many."""
        now = time.monotonic()
        with self._lock:
            while self._guesses and self._guesses[0][0] < now - WINDOW_SECONDS:
                self._guesses.popleft()
            own = sum(source == address for _, source in self._guesses)
            if own >= WRONG_PER_ADDRESS or len(self._guesses) >= WRONG_IN_ALL:
                return None
            self._guesses.append((now, address))
            return now, address

    def forgive(self, guess: tuple[float, str]) -> None:
        with self._lock:
            if guess in self._guesses:
                self._guesses.remove(guess)
