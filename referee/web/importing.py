"""The import page: one for a game, a box and everything. It shows what would change before it does."""

import io
import json
import re
import secrets
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.errors import BadInput, Stale
from referee.core.language import _
from referee.core.share_code import BOX, CHALLENGE, END, unpacked
from referee.tables.import_file import ImportFile, read_file
from referee.tables.import_report import Difference, Report, Side
from referee.tables.importing import game_of_box, run_import
from referee.web.box import telling_tables
from referee.web.page import load_subject
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("importing", __name__)
blueprint.before_request(load_subject)

# An upload waits in the temporary folder between its preview and the tap that applies it.
PREFIX = "referee-import-"
KEPT_SECONDS = 24 * 3600


@blueprint.route("/import", methods=FORM)
@blueprint.route("/box/<game>/import", methods=FORM)
def import_file() -> ResponseReturnValue:
    request.max_content_length = limits.EVERYTHING_BYTES
    request.max_form_memory_size = limits.BOX_FILE_BYTES
    request.max_form_parts = None
    game = g.screens.game.key if "screens" in g else None
    # What is to be imported: the name of an upload, or the text of a link.
    source = {name: request.args[name] for name in ("upload", "text") if request.args.get(name)}
    report = None
    with refusal_shown():
        if request.method == "POST" and "chosen" not in request.form:
            return go_on(_received(game))
        if request.method == "POST":
            with _opened(source) as stream, telling_tables():
                file = read_file(stream)
                return go_on(_onwards(file, run_import(tables, file, _chosen, game=game, by_hand=True), game))
    if source:
        with refusal_shown(), _opened(source) as stream:
            report = run_import(tables, read_file(stream), _picked_or_later, game=game, preview=True)
    return render_template("import.html", report=report)


def _received(game: str | None) -> str:
    """Keeps what was posted, and returns the address of its preview."""
    text = _shared_text()
    if CHALLENGE in text.upper():
        return url_for("challenge.receive", text=text)
    upload = _keep(io.BytesIO(unpacked(BOX, text)) if text else request.files["file"].stream)
    with _opened({"upload": upload}) as stream:
        # A file that cannot be read is refused here, beside its field.
        read_file(stream)
    return url_for(".import_file", game=game, upload=upload, new=request.args.get("new"))


def _shared_text() -> str:
    """Returns what was pasted, or saved from a chat as a file. An exported file gives nothing."""
    file, text = request.files.get("file"), request.form.get("text", "").strip()
    if file and file.filename:
        start = file.stream.read(limits.BODY_BYTES)
        file.stream.seek(0)
        text = start.decode(json.detect_encoding(start), "replace").strip()
        return text if END in text.upper() and not text.startswith("{") else ""
    if not text:
        raise BadInput(_("Choose a file, or paste a shared box."), field="file")
    return text


def _keep(stream: IO[bytes]) -> str:
    for old in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - KEPT_SECONDS:
                old.unlink()
    with tempfile.NamedTemporaryFile(prefix=f"{PREFIX}{secrets.token_hex(8)}", delete=False) as kept:
        shutil.copyfileobj(stream, kept)
    return Path(kept.name).name.removeprefix(PREFIX)


def _opened(source: dict[str, str]) -> IO[bytes]:
    if "text" in source:
        return io.BytesIO(unpacked(BOX, source["text"]))
    upload = source.get("upload", "")
    path = Path(tempfile.gettempdir(), PREFIX + upload)
    if not (re.fullmatch(r"\w{16,32}", upload, re.ASCII) and path.is_file()):
        raise Stale(_("That file is no longer here. Choose it again."))
    return path.open("rb")


def _picked(difference: Difference) -> Side | None:
    sides: list[Side] = ["ours", "theirs", "both"] if difference.can_keep_both else ["ours", "theirs"]
    return next((side for side in sides if side == request.form.get(f"take-{difference.id}")), None)


def _picked_or_later(difference: Difference) -> Side:
    """One choice can raise another, so a preview follows those that were made."""
    return _picked(difference) or difference.later


def _chosen(difference: Difference) -> Side:
    if side := _picked(difference):
        return side
    raise Stale(_("There is something new to choose, so nothing was imported yet. Look again."))


def _onwards(file: ImportFile, report: Report, game: str | None) -> str:
    if file.kind == "box":
        endpoint = "setup.new" if "new" in request.args else "box.overview"
        return url_for(endpoint, game=game_of_box(tables, file.document, game).key)
    row = tables.find("id", report.tables[0]) if file.kind == "game" else None
    return url_for("table.play", table_id=row.id) if row and not row.deleted else url_for("history.games")
