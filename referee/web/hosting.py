"""What the pages need to know about how they are reached."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from referee.store.rows import TableRow

F = TypeVar("F", bound=Callable[..., Any])
# Long enough to put a score right on the way home, also after midnight.
GUESTS_MAY_CORRECT_SECONDS = 12 * 3600


class Hosting:
    """By itself: one person on their own device. `shared` hosting lets other phones join."""

    shared = False

    def is_host(self) -> bool:
        return True

    def advice(self) -> str:
        """Returns what the owner must change about the hosting, if anything."""
        return ""

    def joined_tables(self) -> list[TableRow]:
        """Those that a guest was invited to, the latest first."""
        return []


def is_closed_to_guests(row: TableRow) -> bool:
    return bool(row.result and row.ended and time.time() - row.ended > GUESTS_MAY_CORRECT_SECONDS)


def open_to_all(view: F) -> F:
    """Where hosting is shared, a route is the host's unless it has this mark, or belongs to a table."""
    view.access = "open"  # type: ignore[attr-defined]
    return view


def host_only(view: F) -> F:
    """For a table's route that its guests may not use."""
    view.access = "host"  # type: ignore[attr-defined]
    return view
