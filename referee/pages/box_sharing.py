"""One owner's typing serves all: a box goes out and comes in as a file, a short text or a link."""

import json
from typing import Any

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.box_code import box_code, unpacked
from referee.core.box_file import box_text, read_box
from referee.core.errors import BadInput
from referee.core.language import _
from referee.pages.box import tell_tables
from referee.pages.page import draw, open_game
from referee.pages.replies import FORM, allow_bytes, download, form_page, uploaded
from referee.pages.site import site

blueprint = Blueprint("sharing", __name__, url_prefix="/box/<game>")


@blueprint.get("/export")
def export(game: str) -> Response:
    document = site().tables.boxes.document(open_game(game).game)
    return download(box_text(document), f"{game}-box.json", "application/json")


@blueprint.get("/share")
def share(game: str) -> str:
    return draw("box/share.html", code=box_code(site().tables.boxes.document(open_game(game).game)))


@blueprint.route("/import", methods=FORM)
def import_box(game: str) -> ResponseReturnValue:
    """A box is shown as its changes first; the page then sends back what was read, to be taken over."""
    rules, boxes = open_game(game).game, site().tables.boxes
    # The checked entries come back form-encoded, which can triple their size.
    allow_bytes(4 * limits.BOX_FILE_BYTES)
    preview: dict[str, Any] = {"changes": None}

    def take() -> str | None:
        if "entries" in request.form:
            tell_tables(rules, lambda: boxes.take_over(rules, request.form["entries"]))
            return url_for("setup.new" if "new" in request.args else "box.overview", game=game)
        entries = json.dumps(read_box(_given(), game, rules.sections), ensure_ascii=False)
        preview.update(changes=boxes.preview(rules, entries), entries=entries)
        return None

    return form_page(lambda: draw("box/import.html", **preview), take)


def _given() -> bytes:
    file, text = request.files.get("file"), request.form.get("text", "")
    if file and file.filename:
        return uploaded()
    if not text.strip():
        raise BadInput(_("Paste a box, or choose a file."), field="text")
    return unpacked(text)
