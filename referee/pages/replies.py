"""Taking a posted form, and the replies that are no pages."""

import re
from collections.abc import Callable
from typing import Any

from flask import Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.errors import BadInput, Refusal
from referee.core.language import _
from referee.pages import forms, visitor
from referee.pages.errors import status_of
from referee.pages.page import open_table, page
from referee.pages.site import site
from referee.pages.view import View
from referee.store.faults import StorageFault

FORM = ["GET", "POST"]


def form_page(draw: Callable[[], str], act: Callable[[], str | None]) -> ResponseReturnValue:
    """Draw a page; on POST, `act` and go to the address it returns, or draw the page with the refusal.

    The form's `_then` may name another address in the app, or "here".
    """
    if request.method != "POST":
        return draw()
    try:
        address = act()
    except (Refusal, StorageFault) as refusal:
        page().refusal = refusal
        return draw(), status_of(refusal)
    here, then = request.script_root + request.full_path.removesuffix("?"), request.form.get("_then", "")
    if address and then == "here":
        address = here
    elif address and re.fullmatch(re.escape(request.script_root) + r"/(\w[!-~]*)?", then):
        address = then
    # A reload never repeats what a script posted, so the redirect's round trip can be saved.
    if address and not (page().fragment and address == here):
        return redirect_to(address)
    page().taken = True
    return draw()


def table_page(
    table_id: str, draw: Callable[[View[Any]], str], act: Callable[[], str | None] | None = None
) -> ResponseReturnValue:
    """By default its forms post commands, and lead to the board: with `_then=turn`, following the turn."""

    def take_command() -> str:
        command = forms.decode(request.form) | {"id": forms.command_id()}
        site().tables.command(table_id, command, visitor.actor(table_id))
        seat = None if request.form.get("_then") == "turn" else forms.whole_number(request.args.get("seat"))
        return url_for("table.play", table_id=table_id, seat=seat)

    return form_page(lambda: draw(open_table(table_id)), act or take_command)


def redirect_to(address: str) -> ResponseReturnValue:
    return redirect(address, 303)


def allow_bytes(limit: int) -> None:
    request.max_content_length = request.max_form_memory_size = limit


def uploaded() -> bytes:
    file = request.files.get("file")
    if file is None or not file.filename:
        raise BadInput(_("Choose a file first."), field="file")
    return file.stream.read()


def download(text: str, name: str, mimetype: str) -> Response:
    """`name` is always ours, never a user's text."""
    return Response(
        text, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
