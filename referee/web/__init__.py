"""Serving the pages on a network: who is admitted, invitations, waiting phones and the server."""

import hashlib
import os
from datetime import timedelta
from pathlib import Path

import platformdirs
from flask import Flask
from flask_compress import Compress

from referee.pages.app import create_pages
from referee.store.database import Store
from referee.store.secret import host_secret
from referee.web import access, guards, join, live
from referee.web.compiled_templates import keep_compiled_templates
from referee.web.cookies import AgelessSessions
from referee.web.network import Network


def default_data_dir() -> Path:
    return Path(os.environ.get("REFEREE_DATA_DIR") or platformdirs.user_data_dir("table-referee", False))


def create_app(data_dir: Path | str | None = None, public_url: str | None = None) -> Flask:
    """`public_url` is the address behind a proxy. With it, being local grants nothing."""
    store = Store(Path(data_dir) if data_dir else default_data_dir())
    network = Network(host_secret(store), public_url.rstrip("/") if public_url else None)
    digest = hashlib.sha256(f"cookies:{network.secret}".encode()).hexdigest()
    app = create_pages(store, network)
    app.session_interface = AgelessSessions()
    app.config.update(
        SECRET_KEY=digest[8:],
        # Cookies ignore ports, so two data folders on one machine need two names.
        SESSION_COOKIE_NAME=f"referee-{digest[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(public_url and public_url.startswith("https:")),
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
        # Over plain http, browsers accept nothing newer.
        COMPRESS_ALGORITHM="gzip",
    )
    app.extensions["referee"].tables.on_change = network.waiting.wake
    Compress(app)
    keep_compiled_templates(app)
    # In this order: only a phone that was admitted may wait.
    for part in (guards, access, live, join):
        app.register_blueprint(part.blueprint)
    return app
