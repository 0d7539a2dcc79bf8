"""The host's secret: made on first start, and kept beside the database, so no backup holds it."""

import secrets
from pathlib import Path

from referee.store.database import Store
from referee.store.faults import plain_faults

FILE_NAME = "host-secret.txt"


def host_secret(store: Store) -> str:
    path = store.path.with_name(FILE_NAME)
    with plain_faults(path):
        if kept := _read(path):
            return kept
        # Under the database's lock, two processes that start at once agree on one secret.
        with store.writing():
            return _read(path) or _make(path)


def _read(path: Path) -> str:
    return path.read_text("ascii", "ignore").strip() if path.exists() else ""


def _make(path: Path) -> str:
    secret = secrets.token_urlsafe(18)
    # A write that is cut short must not leave a short secret behind.
    partial = path.with_suffix(".partial")
    partial.touch(mode=0o600)
    partial.write_text(secret + "\n", "ascii")
    partial.replace(path)
    return secret
