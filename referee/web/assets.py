"""Styles and icons, which pages carry in themselves. Scripts and pictures are Flask's static files."""

from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar
from xml.etree import ElementTree

from flask import current_app
from markupsafe import Markup

import referee

T = TypeVar("T")


def folder(name: str) -> Path:
    """Returns a folder that is inside the package when installed, and at the project's top in a checkout."""
    package = Path(referee.__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def _read_once(read: Callable[[], T]) -> Callable[[], T]:
    """Caches what is read, but not under `flask --debug`, where a change must show at once."""
    cached = cache(read)
    return wraps(read)(lambda: read() if current_app and current_app.debug else cached())


@_read_once
def styles() -> str:
    # The pocket edition has its styles minified when it is built, and does without this library.
    import rcssmin

    static = folder("static")
    files = [*sorted(static.glob("css/*.css")), *sorted(static.glob("css/games/*.css"))]
    return str(rcssmin.cssmin("".join(file.read_text("utf-8") for file in files)))


@_read_once
def icons() -> dict[str, Markup]:
    """Returns the symbols of static/icons/*.svg. They stand beside words, so screen readers skip them."""
    found = {}
    for file in sorted(folder("static").glob("icons/*.svg")):
        for symbol in ElementTree.fromstring(file.read_text("utf-8").replace(" xmlns=", " data-xmlns=")):
            attributes = {
                "class": "icon",
                "viewBox": symbol.get("viewBox", "0 0 24 24"),
                "aria-hidden": "true",
            }
            drawing = ElementTree.Element("svg", attributes)
            drawing.extend(symbol)
            found[symbol.attrib["id"]] = Markup(ElementTree.tostring(drawing, encoding="unicode"))
    return found


@_read_once
def game_scripts() -> list[str]:
    return sorted(f"games/{file.stem}" for file in folder("static").glob("js/games/*.js"))


def icon(name: str) -> Markup:
    return icons()[name]


def game_icon(key: str) -> Markup:
    return icons().get(key) or icon("star")
