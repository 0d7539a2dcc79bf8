"""Styles, scripts and icons. They are small files, minified when served, with no build step."""

import hashlib
import posixpath
import re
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
    """By their served names: the styles as one file, and each script as the module that it is."""
    static = folder("static")
    styles = [*sorted(static.glob("css/*.css")), *sorted(static.glob("css/games/*.css"))]
    scripts = sorted([*static.glob("js/**/*.js"), *static.glob("vendor/*.js")])
    return {"app.css": "\n".join(file.read_text("utf-8") for file in styles)} | {
        file.relative_to(static).as_posix(): file.read_text("utf-8") for file in scripts
    }


@cache
def version() -> str:
    return hashlib.sha256(repr(sources()).encode()).hexdigest()[:8]


@cache
def minified(name: str) -> str:
    # Imported here, because the pocket edition has its files minified when it is built.
    import rcssmin
    import rjsmin

    return str((rcssmin.cssmin if name.endswith(".css") else rjsmin.jsmin)(sources()[name]))


def asset_url(name: str) -> str:
    return url_for("assets.asset", version=version(), name=name)


@cache
def preloaded_scripts() -> list[str]:
    """All that the first script imports, so that a phone need not find them one round trip at a time."""
    found = ["js/main.js"]
    for name in found:
        imported = re.findall(r'(?m)^import .*"(.+)";', sources()[name])
        found += sorted({posixpath.normpath(f"js/{each}") for each in imported} - set(found))
    return found[1:]


@cache
def game_scripts(game_folder: str) -> str:
    """For the page to import, as js/games/ has them."""
    start = f"js/games/{game_folder}"
    return " ".join(name.removeprefix("js/") for name in sources() if name.startswith(start))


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


@blueprint.get("/assets/<version>/<path:name>")
@open_to_all
def asset(version: str, name: str) -> Response:
    """Any `version` will do: a page that is still open after an update may ask for one more module."""
    if name not in sources() or not re.fullmatch("[0-9a-f]+", version):
        abort(404)
    response = Response(minified(name), mimetype="text/css" if name.endswith(".css") else "text/javascript")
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
