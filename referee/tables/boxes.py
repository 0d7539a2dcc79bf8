"""The owner's boxes, and the answers that guests gave at a table."""

from typing import Any

from sqlite_utils import Database

from referee.core.box import Box, Entries
from referee.core.box_file import Change, box_document, changes, check_room, read_box
from referee.core.fields import spelled_as
from referee.core.game import Game
from referee.store import boxes
from referee.store.boxes import OWNER
from referee.store.database import Store


def box_at(db: Database, game: Game[Any], scope: str = OWNER) -> Box:
    box = Box(boxes.read(db, game.key, OWNER))
    return box if scope == OWNER else box.merged(boxes.read(db, game.key, scope))


def put_entries(
    db: Database, game: Game[Any], scope: str, entries: Entries, move: tuple[str, int] | None = None
) -> None:
    """`move` is the table and version that teach them, so that an undo can take them back."""
    kept = boxes.read(db, game.key, scope)
    for section, values in _respelled(entries, kept).items():
        check_room(section, len({*kept.get(section, {}), *values}))
        for key, value in values.items():
            if move:
                boxes.note_lesson(db, game.key, move, (scope, section, key), value)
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

    def taught_by_guests(self) -> list[tuple[str, str, int]]:
        """The table, the game and the number of entries, wherever the owner has not kept them yet."""
        with self._store.reading() as db:
            return boxes.guest_scopes(db)

    def forget_guest_entries(self, table_id: str) -> None:
        with self._store.writing() as db:
            boxes.remove_scope(db, table_id)

    def document(self, game: Game[Any]) -> dict[str, Any]:
        return box_document(game.key, game.sections, self.box(game))

    def incoming(self, game: Game[Any], raw: bytes | str) -> Entries:
        """A box file's entries, as they would stand in this box."""
        box = self.box(game)
        return game.fit_import(box, _respelled(read_box(raw, game.key, game.sections), box.entries))

    def preview(self, game: Game[Any], raw: bytes | str) -> list[Change]:
        return changes(self.box(game), self.incoming(game, raw), game.sections)

    def take_over(self, game: Game[Any], raw: bytes | str) -> None:
        """Take what a box file holds, and keep the rest."""
        self.put(game, self.incoming(game, raw))

    def put(self, game: Game[Any], entries: Entries, scope: str = OWNER) -> None:
        with self._store.writing() as db:
            put_entries(db, game, scope, entries)

    def reset(self, game: Game[Any], section: str, key: str, *scopes: str) -> None:
        with self._store.writing() as db:
            for scope in scopes:
                boxes.remove(db, game.key, scope, section, key)
