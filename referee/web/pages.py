"""What the views of all pages share."""

from collections.abc import Callable
from typing import Any

from flask import Response, g, redirect, request
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.errors import BadInput, Refusal
from referee.store.faults import StorageFault
from referee.web.errors import status_of


def form_page(draw: Callable[[], str], act: Callable[[], str | None]) -> ResponseReturnValue:
    """Draw a page; on POST, `act` and go to the address it returns, or draw the page with the refusal."""
    if request.method != "POST":
        return draw()
    try:
        address = act()
    except (Refusal, StorageFault) as refusal:
        g.refusal = refusal
        return draw(), status_of(refusal)
    return see(address) if address else draw()


def see(address: str) -> ResponseReturnValue:
    return redirect(address, 303)


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None


def uploaded(limit: int = limits.BODY_BYTES) -> bytes:
    request.max_content_length = limit
    file = request.files.get("file")
    if file is None or not file.filename:
        raise BadInput("file: choose a file first.", field="file")
    return file.stream.read()


def download(text: str, name: str, mimetype: str) -> Response:
    """`name` is always ours, never a user's text."""
    headers: dict[str, Any] = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, mimetype=mimetype, headers=headers)
