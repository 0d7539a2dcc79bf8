"""The Flask app, with nothing that is particular to a network or to a browser's worker."""

from collections.abc import Mapping

from flask import Flask

from referee.core import limits
from referee.core.on_demand import OnDemand
from referee.pages import (
    api,
    assets,
    box,
    box_sharing,
    errors,
    history,
    home,
    languages,
    playing,
    records,
    reference,
    results,
    setting_up,
)
from referee.pages.games import GAMES
from referee.pages.hosting import Hosting
from referee.pages.page import new_page
from referee.pages.screens import Screens
from referee.pages.site import Site
from referee.pages.templating import set_up_templates
from referee.store.database import Store
from referee.tables.service import Tables


def create_pages(store: Store, hosting: Hosting, games: Mapping[str, Screens] = GAMES) -> Flask:
    """The caller sets `secret_key`, for the cookie in which a phone keeps its seats and its language."""
    tables = Tables(store, OnDemand(games, lambda key: games[key].game))
    app = Flask("referee", template_folder=assets.folder("templates"), static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, SESSION_REFRESH_EACH_REQUEST=False)
    vars(app.json).update(sort_keys=False, ensure_ascii=False)
    app.extensions["referee"] = Site(tables, games, hosting)
    set_up_templates(app, games)
    app.before_request(new_page)
    for part in (languages, errors, assets, home, setting_up, playing, results, history, records):
        app.register_blueprint(part.blueprint)
    for part in (box, box_sharing, reference, api):
        app.register_blueprint(part.blueprint)
    return app
