"""The names that every template can use."""

import hashlib
import json
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache, partial, wraps
from types import SimpleNamespace
from typing import Any

from flask import Flask, before_render_template, g
from jinja2 import StrictUndefined, Template
from markupsafe import Markup, escape
from werkzeug.local import LocalProxy

import referee
from referee.core import limits, wording
from referee.core.answers import TERM, plain
from referee.core.language import _, filled, ngettext, pgettext, plazy, stored_words
from referee.core.record import RECORD
from referee.core.texts import worded
from referee.tables.dates import day
from referee.tables.table import with_free_colours
from referee.views.screens import Screens
from referee.web import assets, visitor
from referee.web.languages import language
from referee.web.names import is_typed, seat_name
from referee.web.page import page
from referee.web.site import site, tables

COLOUR_NAMES = {
    "blue": plazy("colour", "Blue"),
    "orange": plazy("colour", "Orange"),
    "green": plazy("colour", "Green"),
    "purple": plazy("colour", "Purple"),
    "yellow": plazy("colour", "Yellow"),
    "red": plazy("colour", "Red"),
    "pink": plazy("colour", "Pink"),
    "white": plazy("colour", "White"),
    "black": plazy("colour", "Black"),
}


def set_up_templates(app: Flask, games: Mapping[str, Screens]) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.do")
    env.undefined = StrictUndefined
    env.filters.update(
        number=wording.number,
        signed=wording.signed,
        listed=wording.listed,
        either=wording.either,
        joined=wording.joined,
        json=_json,
        digest=lambda value: hashlib.sha256(repr(value).encode()).hexdigest()[:10],
        decimal=decimal,
        day=day,
        terms=_with_terms,
        plain=plain,
        stored_words=stored_words,
        first_template=env.select_template,
        clock=lambda moment: datetime.fromtimestamp(moment).strftime("%H:%M"),
    )
    exports = cache(lambda key: SimpleNamespace(**games[key].exports))
    env.globals.update(
        {key.replace("-", "_"): LocalProxy(partial(exports, key)) for key in games},
        _=_with_markup(_),
        ngettext=_with_markup(ngettext),
        pgettext=_with_markup(pgettext),
        page=LocalProxy(page),
        view=LocalProxy(lambda: g.get("view")),
        hosting=LocalProxy(lambda: site().hosting),
        styles=assets.styles,
        scripts=_scripts,
        worded=worded,
        outdated_move=lambda: tables.outdated_move(g.table),
        game_icon=assets.game_icon,
        icon=assets.icon,
        language=language,
        labelled=wording.labelled,
        limits=limits,
        version=referee.__version__,
        has_chosen_seat=visitor.has_chosen_seat,
        is_typed=is_typed,
        seat_name=seat_name,
        with_free_colours=with_free_colours,
        COLOUR_NAMES=COLOUR_NAMES,
        RECORD=RECORD,
    )
    before_render_template.connect(_note_template, app)


def _scripts() -> str:
    """Returns the scripts of the page's game, which are named after its folder."""
    if "screens" not in g:
        return ""
    return " ".join(
        ["parts", *(name for name in assets.game_scripts() if name.startswith(f"games/{g.screens.folder}"))]
    )


def _note_template(app: Flask, template: Template, **context: Any) -> None:
    page().template = template.name or ""


def _with_terms(text: object) -> Markup:
    """Turns the marked terms of a text into links to their answers."""
    pieces = TERM.split(str(text))
    marked = escape(pieces[0])
    for term, answer, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        address = page().game_url("rules.question", a=answer)
        marked += Markup('<a class="term" href="{}">{}</a>{}').format(address, term, rest)
    return marked


def decimal(value: float) -> str:
    return f"{value:.1f}".replace("-", "−").replace(".", pgettext("the decimal point", "."))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)


def _with_markup(translate: Callable[..., str]) -> Callable[..., str]:
    """A place may hold markup, such as a name with its colour. The sentence around it stays text."""

    @wraps(translate)
    def worded(*message: Any, **places: object) -> str:
        if not any(isinstance(each, Markup) for each in places.values()):
            return translate(*message, **places)
        sentence = escape(translate(*message, **{name: f"{{{name}}}" for name in places}))
        return Markup(filled(str(sentence), {name: _escaped(each) for name, each in places.items()}))

    return worded


def _escaped(place: object) -> object:
    return place if isinstance(place, int) else escape(place)
