"""The host's secret: made on first start, and kept beside the database, so no backup holds it."""

import secrets
from pathlib import Path

from referee.store.faults import plain_faults

FILE_NAME = "host-secret.txt"


def host_secret(folder: Path) -> str:
    path = folder / FILE_NAME
    with plain_faults(path):
        kept = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if kept:
            return kept
        secret = secrets.token_urlsafe(18)
        path.touch(mode=0o600)
        path.write_text(secret + "\n", "ascii")
        return secret
