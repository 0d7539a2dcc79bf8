"""The names that every template can use."""

import hashlib
import json
from collections.abc import Callable, Mapping, MutableMapping
from datetime import datetime
from functools import cache, partial, wraps
from types import SimpleNamespace
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined
from markupsafe import Markup, escape
from werkzeug.local import LocalProxy

from referee.core import limits, wording
from referee.core.language import _, filled, ngettext, pgettext, plazy
from referee.pages import assets, visitor
from referee.pages.languages import language
from referee.pages.page import current_page
from referee.pages.screens import Screens
from referee.pages.setting_up import is_typed, seat_name
from referee.pages.site import site
from referee.tables.table import with_free_colours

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


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dictionary. Jinja's own chain of them is searched again at every import of macros."""
        return {**self.globals, **(d or {})}


def set_up_templates(app: Flask, games: Mapping[str, Screens]) -> None:
    app.jinja_environment = _Environment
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
        clock=lambda moment: datetime.fromtimestamp(moment).strftime("%H:%M"),
    )
    exports = cache(lambda key: SimpleNamespace(**games[key].exports))
    env.globals.update(
        {key.replace("-", "_"): LocalProxy(partial(exports, key)) for key in games},
        _=_with_markup(_),
        ngettext=_with_markup(ngettext),
        pgettext=_with_markup(pgettext),
        page=LocalProxy(current_page),
        view=LocalProxy(current_page, "view"),
        hosting=LocalProxy(lambda: site().hosting),
        asset_url=assets.asset_url,
        game_icon=assets.game_icon,
        icon=assets.icon,
        language=language,
        labelled=wording.labelled,
        limits=limits,
        has_chosen_seat=visitor.has_chosen_seat,
        is_typed=is_typed,
        seat_name=seat_name,
        with_free_colours=with_free_colours,
        COLOUR_NAMES=COLOUR_NAMES,
    )


def day(moment: float) -> str:
    local = datetime.fromtimestamp(moment)
    months = pgettext(
        "the months, as they stand in a date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    )
    return _("{day} {month} {year}", day=local.day, month=months.split()[local.month - 1], year=local.year)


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
