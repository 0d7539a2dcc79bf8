"""What one running app holds, and how routes reach it."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import current_app, request
from flask_htmx import HTMX
from werkzeug.local import LocalProxy

from referee.core.checking import clipped
from referee.core.errors import NotFound
from referee.core.language import _
from referee.tables.service import Tables
from referee.views.screens import Screens
from referee.web.hosting import Hosting

htmx = HTMX()


@dataclass(frozen=True)
class Site:
    tables: Tables
    screens: Mapping[str, Screens]
    hosting: Hosting


def site() -> Site:
    found: Site = current_app.extensions["referee"]
    return found


tables: Tables = LocalProxy(lambda: site().tables)  # type: ignore[assignment]


def screens_of(game: str) -> Screens:
    if game not in site().screens:
        titles = (each.game.title for each in site().screens.values())
        games = ", ".join(site().screens if request.path.startswith("/api/") else titles)
        raise NotFound(
            _("There is no game “{name}”. The games are {games}.", name=clipped(game), games=games)
        )
    return site().screens[game]
