"""What a phone's cookie remembers: its own name in the log, and its seat at each table."""

import secrets
from typing import Any

from flask import session

from referee.tables.table import Actor, Table
from referee.web.site import site

# A cookie holds 4 kB, so a phone remembers only its latest tables.
REMEMBERED_TABLES = 30


def remember(kind: str, table_id: str, value: object) -> None:
    """Kept as pairs, because the cookie would sort a mapping and lose which is oldest."""
    kept = [pair for pair in session.get(kind, ()) if pair[0] != table_id]
    session[kind] = [*kept[1 - REMEMBERED_TABLES :], [table_id, value]]
    session.permanent = True


def remembered(kind: str) -> dict[str, Any]:
    return dict(session.get(kind, ()))


def own_seat(table_id: str) -> int | None:
    return remembered("seats").get(table_id)


def has_chosen_seat(table_id: str) -> bool:
    """Also true for a phone that chose to act for everyone."""
    return table_id in remembered("seats")


def take_seat(table: Table, wanted: int | None) -> None:
    seat = table.seat_or_none(wanted)
    site().tables.reseat(table.id, lambda seating: seating.with_phone(phone(), seat))
    remember("seats", table.id, seat)


def phone() -> str:
    """Tells this browser's moves from those of others. It is no secret, and grants nothing."""
    if "phone" not in session:
        session["phone"] = secrets.token_hex(4)
        session.permanent = True
    return str(session["phone"])


def actor(table_id: str = "") -> Actor:
    return Actor(phone(), own_seat(table_id), site().hosting.is_host())
