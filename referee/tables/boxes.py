"""The owner's boxes, and the answers that guests gave at a table."""

import json
import time
from typing import Any

from sqlite_utils import Database

from referee.core.box import Box, Entries
from referee.core.box_file import box_document, check_room, read_box, read_document
from referee.core.fields import spelled_as
from referee.core.game import Game
from referee.store import boxes, edits
from referee.store.boxes import OWNER
from referee.store.database import Store


def box_at(db: Database, game: Game[Any], scope: str = OWNER) -> Box:
    box = Box(boxes.read(db, game.key, OWNER))
    return box if scope == OWNER else box.merged(boxes.read(db, game.key, scope))


def put_entries(
    db: Database,
    game: Game[Any],
    scope: str,
    entries: Entries,
    move: tuple[str, int] | None = None,
    as_edit: bool = True,
) -> None:
    """Stores entries. `move` is the table and version that give them, so that an undo can take them back.

    Any other change is noted `as_edit` of a person's, for a later import to compare.
    """
    kept = boxes.read(db, game.key, scope)
    for section, values in respelled(entries, kept).items():
        check_room(section, len({*kept.get(section, {}), *values}))
        for key, value in values.items():
            place, text = (game.key, scope, section, key), json.dumps(value)
            if move:
                boxes.note_change(db, *move, place, text)
            elif as_edit and value != kept.get(section, {}).get(key):
                edits.note(db, ("box", *place), time.time())
            boxes.put(db, place, text)


def respelled(entries: Entries, kept: Entries) -> Entries:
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

    def take_over(self, game: Game[Any], raw: bytes | str) -> None:
        """Takes what a box file holds, and keeps the rest."""
        entries = read_box(read_document(raw), game.key, game.sections)
        with self._store.writing() as db:
            box = box_at(db, game)
            put_entries(db, game, OWNER, game.fit_import(box, respelled(entries, box.entries)))

    def put(self, game: Game[Any], entries: Entries, scope: str = OWNER) -> None:
        with self._store.writing() as db:
            put_entries(db, game, scope, entries)

    def reset(self, game: Game[Any], section: str, key: str, *scopes: str) -> None:
        with self._store.writing() as db:
            for scope in scopes:
                if boxes.stored(db, place := (game.key, scope, section, key)) is not None:
                    boxes.put(db, place, None)
                    edits.note(db, ("box", *place), time.time())
