"""What the pages need to know about how they are reached."""

from collections.abc import Callable
from typing import Any, TypeVar

from referee.store.rows import TableRow

F = TypeVar("F", bound=Callable[..., Any])


class Hosting:
    """By itself: one person on their own device. `shared` hosting lets other phones join."""

    shared = False

    def is_host(self) -> bool:
        return True

    def joined_tables(self) -> list[TableRow]:
        """Those that a guest was invited to, the latest first."""
        return []


def open_to_all(view: F) -> F:
    """Where hosting is shared, a route is the host's unless it has this mark, or belongs to a table."""
    view.access = "open"  # type: ignore[attr-defined]
    return view


def host_only(view: F) -> F:
    """For a table's route that its guests may not use."""
    view.access = "host"  # type: ignore[attr-defined]
    return view
