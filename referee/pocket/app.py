"""The pages as the browser's worker calls them: one request in, one reply out. It runs in Pyodide."""

import json
from pathlib import Path
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SessionInterface, SessionMixin
from jinja2 import ModuleLoader
from werkzeug.test import Client

from referee.store.database import Store
from referee.web.app import create_pages
from referee.web.hosting import Hosting

# The folder of the compiled templates, among the libraries.
TEMPLATES = "referee_templates"


class OneSession(SessionInterface):
    """There is one phone, so what its cookie would hold is simply kept."""

    def __init__(self, kept: dict[str, Any]) -> None:
        self.session = SecureCookieSession(kept)

    def open_session(self, app: Flask, request: Request) -> SessionMixin:
        return self.session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """The worker stores it together with the database."""


class Pocket:
    """`base` is the address at which the edition is hosted. `templates` is where they lie, compiled."""

    def __init__(self, folder: str, base: str, session: str, templates: str = "") -> None:
        self.store = Store(Path(folder))
        self.app = create_pages(self.store, Hosting())
        self.app.session_interface = self._sessions = OneSession(json.loads(session))
        if templates:
            self.app.jinja_env.loader = ModuleLoader(templates)
        self._base, self._client = base, Client(self.app, use_cookies=False)

    def answer(self, method: str, path: str, headers: str, body: bytes) -> tuple[str, bytes, str]:
        """Returns the reply's head and body, and the session as it now is. `path` is below the base."""
        reply = self._client.open(
            path,
            base_url=self._base,
            method=method,
            headers=json.loads(headers),
            data=bytes(body),
            follow_redirects=True,
        )
        head = {"status": reply.status_code, "headers": list(reply.headers), "url": reply.request.url}
        return json.dumps(head), reply.data, json.dumps(self._sessions.session)
