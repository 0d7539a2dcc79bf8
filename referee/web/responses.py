"""Taking a posted form, and the responses that are no pages."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from flask import Response, g, redirect, request
from werkzeug import Response as Redirect

from referee.core.errors import Refusal
from referee.store.faults import StorageFault
from referee.web.errors import status_of
from referee.web.page import load_table, page

FORM = ["GET", "POST"]


@contextmanager
def refusal_shown() -> Iterator[None]:
    """Lets a view go on after a refusal, and draw its page with the cause and with what was typed."""
    try:
        yield
    except (Refusal, StorageFault) as refusal:
        page().refusal, page().status = refusal, status_of(refusal)
        if "table" in g:
            load_table(g.table.id)


def go_on(address: str) -> Redirect:
    """Redirects after a form was taken. Its `_then` may name another address in the app, or "here"."""
    then = request.form.get("_then", "")
    if then == "here":
        address = request.script_root + request.full_path.removesuffix("?")
    elif re.fullmatch(re.escape(request.script_root) + r"/(\w[!-~]*)?", then):
        address = then
    return redirect(address, 303)


def download(text: str | Iterable[str], name: str, mimetype: str = "application/json") -> Response:
    """Returns a file to save. `name` is always ours, never a user's text."""
    return Response(
        text, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
