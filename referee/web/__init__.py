"""The Flask app: pages for phones, live updates and the JSON API."""

import hashlib
import os
from datetime import timedelta
from pathlib import Path

import platformdirs
from flask import Flask
from flask_compress import Compress

from referee.core import limits
from referee.pages.games import registered
from referee.store.database import Store
from referee.store.secret import host_secret
from referee.tables.tables import Tables
from referee.web import access, api, assets, box, errors, guards, history, home, join, live, reference, table
from referee.web.links import App
from referee.web.site import Site, htmx
from referee.web.templating import equip
from referee.web.warming import keep_compiled_templates


def default_data_dir() -> Path:
    return Path(os.environ.get("REFEREE_DATA_DIR") or platformdirs.user_data_dir("table-referee", False))


def create_app(data_dir: Path | str | None = None, public_url: str | None = None) -> Flask:
    """`public_url` is the address behind a proxy. With it, being local grants nothing."""
    folder = Path(data_dir) if data_dir else default_data_dir()
    screens = {screens.game.key: screens for screens in registered()}
    tables = Tables(Store(folder), [each.game for each in screens.values()])
    secret = host_secret(tables.store)
    digest = hashlib.sha256(f"cookies:{secret}".encode()).hexdigest()

    app = App(__name__, template_folder=assets.folder("templates"), static_folder=None)
    app.config.update(
        SECRET_KEY=digest[8:],
        # Cookies ignore ports, so two data folders on one machine need two names.
        SESSION_COOKIE_NAME=f"referee-{digest[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(public_url and public_url.startswith("https:")),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
        MAX_CONTENT_LENGTH=limits.BODY_BYTES,
        # Over plain http, browsers accept nothing newer.
        COMPRESS_ALGORITHM="gzip",
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["referee"] = Site(tables, screens, secret, public_url.rstrip("/") if public_url else None)
    Compress(app)
    htmx.init_app(app)
    equip(app, screens.values())
    keep_compiled_templates(app)
    # In this order: only a phone that was admitted may wait.
    for part in (guards, access, live, errors, assets, home, history, join, table, box, reference, api):
        app.register_blueprint(part.blueprint)
    return app
