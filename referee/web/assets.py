"""Styles and scripts, kept as small files and served as one bundle each, with no build step."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_from_directory, url_for
from markupsafe import Markup

from referee.web.access import open_to_all

blueprint = Blueprint("assets", __name__)

BUNDLES = {
    "app.css": ("text/css", ("css/*.css", "css/games/*.css")),
    "app.js": ("text/javascript", ("vendor/*.js", "js/*.js", "js/games/*.js")),
}
YEAR = 365 * 24 * 3600


def folder(name: str) -> Path:
    """Inside the package when installed, at the project's top in a checkout."""
    here = Path(__file__).parent
    return here / name if (here / name).is_dir() else here.parent.parent / name


def asset_url(name: str) -> str:
    return url_for("assets.bundle", name=name, v=_bundle(name)[2])


@cache
def icon(name: str) -> Markup:
    """Drawn inline from static/icons/*.svg. Always beside a word, so hidden from screen readers."""
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{_symbols()[name]}</svg>')


@blueprint.get("/assets/<name>")
@open_to_all
def bundle(name: str) -> Response:
    if name not in BUNDLES:
        abort(404)
    plain, packed, _ = _bundle(name)
    zipped = request.accept_encodings.quality("gzip") > 0
    response = Response(packed if zipped else plain, mimetype=BUNDLES[name][0])
    response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
    response.vary.add("Accept-Encoding")
    if zipped:
        response.content_encoding = "gzip"
    return response


@blueprint.get("/app/<name>")
@open_to_all
def app_file(name: str) -> Response:
    return send_from_directory(folder("static") / "app", name, max_age=24 * 3600)


@cache
def _bundle(name: str) -> tuple[bytes, bytes, str]:
    files = [file for pattern in BUNDLES[name][1] for file in sorted(folder("static").glob(pattern))]
    joint = "\n;" if name.endswith(".js") else "\n"
    text = joint.join(file.read_text("utf-8") for file in files)
    # Whole-line comments and indentation are for readers of the source, not for phones.
    plain = re.sub(r"(?m)^[ \t]*(?://.*\n|/\*.*\*/\n)?", "", text).encode()
    return plain, gzip.compress(plain, mtime=0), hashlib.sha256(plain).hexdigest()[:8]


@cache
def _symbols() -> dict[str, str]:
    text = "".join(file.read_text("utf-8") for file in (folder("static") / "icons").glob("*.svg"))
    return dict(re.findall(r'<symbol id="([\w-]+)">(.*?)</symbol>', text))
