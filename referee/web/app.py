"""The Flask app, with nothing that is particular to a network or to a browser's worker."""

from collections.abc import Mapping

from flask import Flask

from referee.core import limits
from referee.core.on_demand import OnDemand
from referee.store.database import Store
from referee.tables.service import Tables
from referee.views.screens import Screens
from referee.web import (
    api,
    assets,
    box,
    challenges,
    errors,
    history,
    home,
    importing,
    languages,
    page,
    playing,
    records,
    results,
    rules,
    setup,
    tools,
)
from referee.web.games import GAMES
from referee.web.hosting import Hosting
from referee.web.site import Site, htmx
from referee.web.templating import set_up_templates

PARTS = (
    languages,
    page,
    errors,
    home,
    setup,
    playing,
    results,
    challenges,
    rules,
    tools,
    box,
    history,
    importing,
    records,
    api,
)


def create_pages(store: Store, hosting: Hosting, games: Mapping[str, Screens] = GAMES) -> Flask:
    """Makes the app. The caller sets `secret_key`, for the cookie that holds a phone's seats and language."""
    tables = Tables(store, OnDemand(games, lambda key: games[key].game))
    app = Flask("referee", template_folder=assets.folder("templates"), static_folder=assets.folder("static"))
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, SESSION_REFRESH_EACH_REQUEST=False)
    vars(app.json).update(sort_keys=False, ensure_ascii=False)
    app.extensions["referee"] = Site(tables, games, hosting)
    htmx.init_app(app)
    set_up_templates(app, games)
    for part in PARTS:
        app.register_blueprint(part.blueprint)
    return app
