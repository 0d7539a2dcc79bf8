"""Who may see what. A route is the host's unless it is marked open, or belongs to a table."""

import hmac
import ipaddress
import secrets
from collections.abc import Callable
from typing import Any, TypeVar

from flask import Blueprint, abort, current_app, g, request, session

from referee.core.errors import NotFound, Unreadable
from referee.store.rows import TableRow
from referee.tables.table import Actor
from referee.web.site import site

blueprint = Blueprint("access", __name__)

F = TypeVar("F", bound=Callable[..., Any])
# A cookie holds 4 kB, so a phone remembers only its latest tables.
REMEMBERED_TABLES = 30
PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


def open_to_all(view: F) -> F:
    view.access = "open"  # type: ignore[attr-defined]
    return view


def host_only(view: F) -> F:
    """For a table's route that its guests may not use."""
    view.access = "host"  # type: ignore[attr-defined]
    return view


@blueprint.before_app_request
def admit() -> None:
    if request.endpoint is None:
        return
    mark = getattr(current_app.view_functions[request.endpoint], "access", None)
    table_id = (request.view_args or {}).get("table_id")
    if mark != "open" and (table_id is None or mark == "host") and not is_host():
        abort(403, "Only the host can do this: use the computer that runs the app, or scan its QR code.")
    if table_id is not None:
        _admit_to_table(site().tables.find("id", table_id))


def _admit_to_table(row: TableRow | None) -> None:
    """A stranger is not told whether the table exists. Its views can count on it, and on `g.screens`."""
    if not (is_host() or (row and is_invited(row))):
        abort(403, "This phone has no invitation to that game. Scan its QR code, or type its code.")
    if row is None:
        raise NotFound("There is no such game here.")
    if row.game not in site().screens:
        raise Unreadable
    g.screens = site().screens[row.game]


def is_host() -> bool:
    return bool(session.get("host")) or same(_bearer(), site().secret) or _is_local()


def is_invited(row: TableRow) -> bool:
    return same(invitations().get(row.id, ""), row.invitation) or same(_bearer(), row.invitation)


def invitations() -> dict[str, str]:
    return dict(session.get("invitations", ()))


def remember(kind: str, table_id: str, value: object) -> None:
    """Kept as pairs, because the cookie would sort a mapping and lose which is oldest."""
    kept = [pair for pair in session.get(kind, ()) if pair[0] != table_id]
    session[kind] = [*kept[1 - REMEMBERED_TABLES :], [table_id, value]]
    session.permanent = True


def own_seat(table_id: str) -> int | None:
    seats: dict[str, int | None] = dict(session.get("seats", ()))
    return seats.get(table_id)


def has_chosen_seat(table_id: str) -> bool:
    """Also true for a phone that chose to act for everyone."""
    return table_id in dict(session.get("seats", ()))


def phone() -> str:
    """Tells this browser's moves from those of others. It is no secret, and grants nothing."""
    if "phone" not in session:
        session["phone"] = secrets.token_hex(4)
        session.permanent = True
    return str(session["phone"])


def actor(table_id: str = "") -> Actor:
    return Actor(phone(), own_seat(table_id), is_host())


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _bearer() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _is_local() -> bool:
    if site().public_url or any(header in request.headers for header in PROXY_HEADERS):
        return False
    try:
        return ipaddress.ip_address((request.remote_addr or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
