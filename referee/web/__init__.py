"""The Flask app: pages and the JSON API. `network` serves them to other phones."""

import os
from pathlib import Path

from flask import Flask


def default_data_dir() -> Path:
    import platformdirs

    return Path(os.environ.get("REFEREE_DATA_DIR") or platformdirs.user_data_dir("table-referee", False))


def create_app(data_dir: Path | str | None = None, public_url: str | None = None) -> Flask:
    """Makes the served app. `public_url` is the address behind a proxy, with which nobody is local."""
    # The pocket edition imports this package, and has none of the libraries that hosting needs.
    from referee.web.network import create_served_app

    return create_served_app(Path(data_dir) if data_dir else default_data_dir(), public_url)
