"""Telling whether a file holds a game, a box or everything, and reading a large one a game at a time."""

import codecs
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from typing import IO, Any, Literal

from referee.core import limits
from referee.core.box_file import read_document
from referee.core.errors import BadInput, TooMuch
from referee.core.language import _
from referee.core.reading import read_object

# Parsing takes about ten times a file's size in memory, so anything larger is not parsed whole.
READ_WHOLE_BYTES = 12 * 1024 * 1024


@dataclass(frozen=True)
class ImportFile:
    """`document` is all of a game or a box, and all of an everything file but its `games`."""

    kind: Literal["game", "box", "everything"]
    document: dict[str, Any]
    games: Iterable[Any] = ()


def read_file(file: IO[bytes]) -> ImportFile:
    """Reads a file that can be rewound, and that must stay open while its games are gone through."""
    size = file.seek(0, 2)
    if size > READ_WHOLE_BYTES and (head := _head_of_everything(file)) is not None:
        return ImportFile("everything", head, _games(file))
    if size > limits.GAME_FILE_BYTES:
        size_kb = limits.GAME_FILE_BYTES // 1024
        raise TooMuch(_("That is too much: a game’s file may be at most {size} kB.", size=size_kb))
    file.seek(0)
    document = read_document(file.read(), limits.GAME_FILE_VALUES)
    if "games" not in document:
        return ImportFile("game" if document.keys() & {"log", "seed"} else "box", document)
    if not isinstance(games := document.pop("games"), list):
        raise BadInput(_("{cause}.", cause=_("Must be a list")), field="games")
    return ImportFile("everything", document, games)


def _head_of_everything(file: IO[bytes]) -> dict[str, Any] | None:
    """Returns all but the games, or None for a file that has no list of them."""
    import ijson

    with _as_utf_8(file) as text:
        events = (
            event
            for event in ijson.parse(text, use_float=True)
            if not event[0].startswith(("games.", "log."))
        )
        head = _within_limits(dict(ijson.kvitems(events, "")))
    return head if head.pop("games", None) == [] else None


def _games(file: IO[bytes]) -> Iterator[Any]:
    import ijson

    with _as_utf_8(file) as text:
        for game in ijson.items(text, "games.item", use_float=True):
            yield _within_limits({"game": game})["game"]


def _within_limits(document: dict[str, Any]) -> dict[str, Any]:
    return read_object(json.dumps(document), limits.GAME_FILE_VALUES)


@contextmanager
def _as_utf_8(file: IO[bytes]) -> Iterator[object]:
    import ijson

    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    try:
        # Only `read` recodes, so ijson must not find the file's other methods.
        yield SimpleNamespace(read=codecs.EncodedFile(file, "utf-8", encoding).read)
    except (ijson.JSONError, UnicodeError, RecursionError):
        raise BadInput(_("This file is damaged or cut off: it is not valid JSON.")) from None
