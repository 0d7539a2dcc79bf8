"""Drawing any page of a table, and taking the command that its forms post."""

from collections.abc import Callable
from typing import Any

from flask import g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.pages.screens import View
from referee.tables import seating
from referee.tables.table import Table
from referee.web import access, forms
from referee.web.pages import form_page, whole_number
from referee.web.site import htmx, screens_of, site


def look(table_id: str) -> View[Any]:
    """The seat is the one in the address, else the phone's own, else whoever's turn it is."""
    if "view" not in g:
        table = site().tables.get(table_id)
        g.screens = screens_of(table.game.key)
        g.box = site().tables.boxes.box(table.game, table_id)
        g.chosen_seat = _seat_at(table, whole_number(request.args.get("seat")))
        g.own_seat = _seat_at(table, access.own_seat(table_id))
        seat = next(
            s for s in (g.chosen_seat, g.own_seat, g.screens.whose_turn(table.state)) if s is not None
        )
        g.view = View(table, table.state, g.box, seat, forms.decode(request.args))
    view: View[Any] = g.view
    return view


def draw(table_id: str, template: str, **context: Any) -> str:
    view = look(table_id)
    table = view.table
    return render_template(
        template, table=table, game=table.game, state=view.state, box=view.box, seat=view.seat, **context
    )


def command_page(table_id: str, drawn: Callable[[], str]) -> ResponseReturnValue:
    """The form's `_then` says where to go on: `here`, `turn` (the board, following the turn) or the board."""

    def take() -> str | None:
        site().tables.command(table_id, forms.command(), access.actor(table_id))
        then, here = request.form.get("_then"), request.full_path.removesuffix("?")
        seat = None if then == "turn" else whole_number(request.args.get("seat"))
        address = here if then == "here" else url_for("table.play", table_id=table_id, seat=seat)
        if htmx and address == here:
            # A reload never repeats what htmx posted, so the redirect's round trip can be saved.
            g.taken = True
            return None
        return address

    return form_page(drawn, take)


def take_seat(table: Table, wanted: int | None) -> None:
    seat = _seat_at(table, wanted)
    site().tables.tick(table.id, seating.sitting(table, access.phone(), seat))
    access.remember("seats", table.id, seat)


def _seat_at(table: Table, seat: int | None) -> int | None:
    return seat if seat is not None and seat < len(table.seats) else None
