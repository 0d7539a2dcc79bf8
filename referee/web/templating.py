"""The names that every template can use."""

import json
from collections.abc import Iterable
from datetime import datetime
from types import SimpleNamespace

from flask import Flask, g, url_for
from jinja2 import StrictUndefined

from referee.core import limits, wording
from referee.pages.screens import Screens
from referee.tables import seating
from referee.web import access, forms
from referee.web.assets import asset_url, icon
from referee.web.site import htmx, site


def equip(app: Flask, games: Iterable[Screens]) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.do")
    env.undefined = StrictUndefined
    env.filters.update(
        number=wording.number,
        signed=wording.signed,
        counted=wording.counted,
        listed=wording.listed,
        sentence_case=wording.sentence_case,
        json=lambda value: json.dumps(value, separators=(",", ":"), ensure_ascii=False),
        day=lambda moment: _moment(moment, "%b %Y"),
        clock=lambda moment: datetime.fromtimestamp(moment).strftime("%H:%M"),
    )
    env.globals.update(
        {each.folder: SimpleNamespace(**each.words) for each in games},
        asset_url=asset_url,
        icon=icon,
        htmx=htmx,
        limits=limits,
        seating=seating,
        is_host=access.is_host,
        phone=access.phone,
        has_chosen_seat=access.has_chosen_seat,
        new_id=forms.new_id,
        sent=forms.Sent(),
        rule_url=rule_url,
        sheet_url=sheet_url,
        picked_address=lambda: site().address or "",
    )


def rule_url(rule: str) -> str:
    """From a table, the reference is one of its pages, so that the way back is one tap."""
    if "view" in g:
        return url_for("table.rules", table_id=g.view.table.id, _anchor=rule)
    return url_for("reference.rules", game=g.screens.game.key, _anchor=rule)


def sheet_url(name: str, **query: object) -> str:
    query.setdefault("seat", g.chosen_seat)
    return url_for("table.sheet", table_id=g.view.table.id, name=name, **query)  # type: ignore[arg-type]


def _moment(moment: float, rest: str) -> str:
    local = datetime.fromtimestamp(moment)
    return f"{local.day} {local.strftime(rest)}"
