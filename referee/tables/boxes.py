"""The owner's boxes, and the answers that guests gave at a table."""

from typing import Any

from sqlite_utils import Database

from referee.core import limits
from referee.core.box import Box, Entries
from referee.core.box_file import Change, box_document, changes, read_box
from referee.core.errors import TooMuch
from referee.core.fields import spelled_as
from referee.core.game import Game
from referee.store import boxes
from referee.store.boxes import OWNER
from referee.store.database import Store


def box_at(db: Database, game: Game[Any], scope: str = OWNER) -> Box:
    box = Box(boxes.read(db, game.key, OWNER))
    return box if scope == OWNER else box.merged(boxes.read(db, game.key, scope))


def put_entries(db: Database, game: Game[Any], scope: str, entries: Entries) -> None:
    kept = boxes.read(db, game.key, scope)
    for section, values in _respelled(entries, kept).items():
        if len({*kept.get(section, {}), *values}) > limits.BOX_SECTION_ENTRIES:
            raise TooMuch(f"{section}: a section may hold at most {limits.BOX_SECTION_ENTRIES} entries.")
        for key, value in values.items():
            boxes.put(db, game.key, scope, section, key, value)


def _respelled(entries: Entries, kept: Entries) -> Entries:
    """A name that differs from a kept one only by case is the same entry."""
    return {
        section: {spelled_as(key, kept.get(section, {})): value for key, value in values.items()}
        for section, values in entries.items()
    }


class Boxes:
    def __init__(self, store: Store) -> None:
        self._store = store

    def box(self, game: Game[Any], scope: str = OWNER) -> Box:
        with self._store.reading() as db:
            return box_at(db, game, scope)

    def guest_entries(self, game: Game[Any], table_id: str) -> Entries:
        with self._store.reading() as db:
            return boxes.read(db, game.key, table_id)

    def document(self, game: Game[Any]) -> dict[str, Any]:
        return box_document(game.key, game.sections, self.box(game))

    def preview(self, game: Game[Any], raw: bytes | str) -> list[Change]:
        box = self.box(game)
        return changes(box, _respelled(read_box(raw, game.key, game.sections), box.entries), game.sections)

    def take_over(self, game: Game[Any], raw: bytes | str) -> None:
        """Take what a box file holds, and keep the rest."""
        self.put(game, read_box(raw, game.key, game.sections))

    def put(self, game: Game[Any], entries: Entries, scope: str = OWNER) -> None:
        with self._store.writing() as db:
            put_entries(db, game, scope, entries)

    def reset(self, game: Game[Any], section: str, key: str, *scopes: str) -> None:
        with self._store.writing() as db:
            for scope in scopes:
                boxes.remove(db, game.key, scope, section, key)
