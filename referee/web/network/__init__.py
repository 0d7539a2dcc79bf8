"""Serving the pages on a network: who is admitted, invitations, waiting phones and the server."""

import hashlib
from datetime import timedelta
from pathlib import Path

from flask import Flask
from flask_compress import Compress

from referee.store.database import Store
from referee.store.secret import host_secret
from referee.web.app import create_pages
from referee.web.network import access, guards, join, live
from referee.web.network.compiled_templates import keep_compiled_templates
from referee.web.network.cookies import AgelessSessions
from referee.web.network.hosting import Network
from referee.web.network.proxies import ProxyWatch


def create_served_app(data_dir: Path, public_url: str | None) -> Flask:
    store = Store(data_dir)
    network = Network(
        host_secret(store), public_url.rstrip("/") if public_url else None, ProxyWatch(data_dir)
    )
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
        COMPRESS_ALGORITHM_STREAMING="deflate",
    )
    app.extensions["referee"].tables.on_change = network.waiting.wake
    Compress(app)
    keep_compiled_templates(app)
    # In this order: only a phone that was admitted may wait.
    for part in (guards, access, live, join):
        app.register_blueprint(part.blueprint)
    return app
