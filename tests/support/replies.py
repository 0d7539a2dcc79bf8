"""Whole games as a release answered them through the API, in tests/fixtures/replies/.

Each was played by its game's random player, with undo and redo strewn in. A recording holds the seed and
options and, for each command, its status, what it changed in the state, and its events. Never remake one.
"""

import gzip
import json

from tests.support.formats import FIXTURES

FOLDER = FIXTURES / "replies"


def recordings(game):
    return json.loads(gzip.decompress((FOLDER / f"{game}.json.gz").read_bytes()))


def corrected(game):
    """Where the release gave a wrong result: by recording, the first move that differs, and why."""
    path = FOLDER / f"{game}.corrected.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def flat(data, path=""):
    """Every value by its dotted path. A list also gives its length, so that only objects may grow."""
    if isinstance(data, dict):
        return {
            name: leaf for key, value in data.items() for name, leaf in flat(value, f"{path}.{key}").items()
        }
    if isinstance(data, list):
        return {f"{path}#": len(data)} | flat(dict(enumerate(data)), path)
    return {path: data}
