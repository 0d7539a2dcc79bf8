"""What the new-game form proposes."""

from collections.abc import Mapping
from typing import Any

from referee.games.galileo.state import BASE_ASTRONOMERS


def proposed_astronomers(options: Mapping[str, Any]) -> list[str]:
    """For all four seats: as last time, and for the others one each of those who are left."""
    chosen = [
        each if isinstance(each, str) else each.get("new") or each.get("name")
        for each in options.get("astronomers", ())
    ]
    left = (name for name in BASE_ASTRONOMERS if name not in chosen)
    return [name or next(left) for name in [*chosen, "", "", "", ""][:4]]
