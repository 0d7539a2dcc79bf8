"""Styles, scripts and icons. The styles are joined when served, and the scripts by `npm run bundle`."""

import hashlib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from flask import Blueprint, Response, abort, send_from_directory, url_for
from markupsafe import Markup

import referee
from referee.pages.hosting import open_to_all

blueprint = Blueprint("assets", __name__)

YEAR = 365 * 24 * 3600


def folder(name: str) -> Path:
    """Inside the package when installed, at the project's top in a checkout."""
    package = Path(referee.__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def sources() -> dict[str, str]:
    # Imported here, because the pocket edition has its styles minified when it is built.
    import rcssmin

    static = folder("static")
    styles = [*sorted(static.glob("css/*.css")), *sorted(static.glob("css/games/*.css"))]
    return {
        "app.css": rcssmin.cssmin("".join(file.read_text("utf-8") for file in styles)),
        "app.js": (static / "app.min.js").read_text("utf-8"),
    }


@cache
def version() -> str:
    return hashlib.sha256(repr(sources()).encode()).hexdigest()[:8]


def asset_url(name: str) -> str:
    return url_for("assets.asset", edition=version(), name=name)


@cache
def icon(name: str) -> Markup:
    """A symbol of static/icons/*.svg, drawn inline. Always beside a word, so hidden from screen readers."""
    symbol = _symbols()[name]
    drawing = ElementTree.Element("svg", {"class": "icon", "viewBox": symbol.get("viewBox", "0 0 24 24")})
    drawing.set("aria-hidden", "true")
    drawing.extend(symbol)
    return Markup(ElementTree.tostring(drawing, encoding="unicode"))


def game_icon(key: str) -> Markup:
    return icon(key if key in _symbols() else "star")


@blueprint.get("/assets/<edition>/<name>")
@open_to_all
def asset(edition: str, name: str) -> Response:
    if name not in sources() or edition != version():
        abort(404)
    response = Response(sources()[name], mimetype="text/css" if name.endswith(".css") else "text/javascript")
    response.headers["Cache-Control"] = f"public, max-age={YEAR}, immutable"
    return response


@blueprint.get("/app/<name>")
@open_to_all
def app_file(name: str) -> Response:
    return send_from_directory(folder("static") / "app", name, max_age=24 * 3600)


@cache
def _symbols() -> dict[str, ElementTree.Element]:
    drawings = [ElementTree.parse(file).getroot() for file in sorted(folder("static").glob("icons/*.svg"))]
    for element in (element for drawing in drawings for element in drawing.iter()):
        element.tag, element.tail = element.tag.rpartition("}")[2], None
    return {symbol.attrib["id"]: symbol for drawing in drawings for symbol in drawing.iter("symbol")}
