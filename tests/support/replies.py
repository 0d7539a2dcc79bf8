"""Whole games as a release answered them through the API, in tests/fixtures/replies/.

Each was played by its game's random player, with undo and redo strewn in. A recording holds the seed and
options and, for each command, its status, what it changed in the state, and its events. Never remake one.
"""

import gzip
import json
from functools import cache

from tests.support.formats import FIXTURES

FOLDER = FIXTURES / "replies"


@cache
def recordings(game):
    return json.loads(gzip.decompress((FOLDER / f"{game}.json.gz").read_bytes()))


def corrected(game):
    """Where the release gave a wrong result: by recording, the first move that differs, and why."""
    path = FOLDER / f"{game}.corrected.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def flat(data, path="", found=None):
    """Every value by its dotted path. A list also gives its length, so that only objects may grow."""
    found = {} if found is None else found
    if isinstance(data, list):
        found[f"{path}#"] = len(data)
    for key, value in enumerate(data) if isinstance(data, list) else data.items():
        if isinstance(value, (dict, list)):
            flat(value, f"{path}.{key}", found)
        else:
            found[f"{path}.{key}"] = value
    return found
