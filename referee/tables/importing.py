"""One import for a game, a box and everything. It applies all of a file, or none of it."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import TypeAdapter
from sqlite_utils import Database

from referee.core.box import Entries, Section
from referee.core.box_file import check_format, read_box
from referee.core.checking import checked
from referee.core.errors import BadInput, TooMuch
from referee.core.fields import spelled_as
from referee.core.game import Game
from referee.core.language import _, ngettext
from referee.store import boxes, edits
from referee.tables import people
from referee.tables.boxes import box_at, put_entries, respelled
from referee.tables.exporting import FORMAT, Everything
from referee.tables.game_file import IncomingGame
from referee.tables.import_file import ImportFile
from referee.tables.import_games import GameMerger
from referee.tables.import_report import Difference, Report, Side, Value, keep_ours
from referee.tables.service import Tables
from referee.tables.table import Table

EVERYTHING = TypeAdapter(Everything)


def run_import(
    tables: Tables,
    file: ImportFile,
    choose: Callable[[Difference], Side] = keep_ours,
    *,
    game: str | None = None,
    preview: bool = False,
    by_hand: bool = False,
) -> Report:
    """Imports a file. A `preview` takes it back afterwards. `game` is that of a box that names none.

    What a person chooses `by_hand` over a later change counts as made after it, so it stays marked.
    """
    report = Report(choose)
    with tables.store.writing() as db:
        if file.kind == "box":
            rules = game_of_box(tables, file.document, game)
            _take_box(db, rules, read_box(file.document, rules.key, rules.sections), None, report)
        elif file.kind == "game":
            GameMerger(tables, db, report).take(IncomingGame(tables, file.document))
        else:
            _take_everything(tables, db, file, report)
        for subject, at in report.overruled.items() if by_hand and file.kind != "box" else ():
            edits.note(db, subject, at + 0.001)
        if preview:
            db.conn.rollback()
    for table_id in () if preview else report.tables:
        tables.on_change(table_id)
    return report


def import_as_new(tables: Tables, document: dict[str, Any]) -> Table:
    """Adds a game's file as a table of its own, also if the game is here already."""
    incoming = IncomingGame(tables, document)
    with tables.store.writing() as db:
        row = incoming.add(db)
        put_entries(db, incoming.game, row.id, incoming.guest_entries, as_edit=False)
    return tables.get(row.id)


def game_of_box(tables: Tables, document: Mapping[str, Any], given: str | None) -> Game[Any]:
    """Returns the game that is given, or that the file names, or else the only one that has its sections."""
    named = tables.games.get(spelled_as(str(document.get("game")), tables.games))
    if given and named and named.key != given:
        cause = _(
            "This box file is for “{other}”, not for {game}.",
            other=named.title,
            game=tables.game(given).title,
        )
        raise BadInput(cause)
    if given or "game" in document:
        return tables.game(given or spelled_as(str(document["game"]), tables.games))
    fitting = [game for game in tables.games.values() if any(each.name in document for each in game.sections)]
    if len(fitting) != 1:
        raise BadInput(_("This file is no game, and does not say which game’s box it is."), field="game")
    return fitting[0]


def _take_everything(tables: Tables, db: Database, file: ImportFile, report: Report) -> None:
    check_format(file.document.get("format"), FORMAT)
    head = checked(EVERYTHING, file.document)
    merger = GameMerger(tables, db, report, head.deleted)
    for index, document in enumerate(file.games):
        try:
            merger.take(IncomingGame(tables, checked(TypeAdapter(dict[str, Any]), document)))
        except (BadInput, TooMuch) as refusal:
            raise type(refusal)(str(refusal), field=f"games.{index}") from None
    merger.follow_deletions()
    for key, document in head.boxes.items():
        game = tables.game(key)
        edited = {(section, name): at for of, section, name, at in head.boxes_edited if of == key}
        _take_box(db, game, read_box(document, key, game.sections), edited, report)
    _take_aliases(db, head, report)
    if count := len(head.unreadable):
        report.notes.append(
            ngettext(
                "The other device could not read {n} game, so it is not in this file.",
                "The other device could not read {n} games, so they are not in this file.",
                count,
            )
        )


def _take_box(
    db: Database,
    game: Game[Any],
    given: Entries,
    edited: Mapping[tuple[str, str], float] | None,
    report: Report,
) -> None:
    """`edited` is None for a box that comes alone, and whose entries therefore count as the later ones."""
    box = box_at(db, game)
    theirs = game.renumber_import(box, respelled(given, box.entries), report.notes)
    taken: dict[str, dict[str, Any]] = {}
    for section in game.sections:
        ours, offered = box.entries.get(section.name, {}), theirs.get(section.name, {})
        mentioned = given.get(section.name, {})
        removed = [key for key in ours if (section.name, key) in (edited or {}) and key not in mentioned]
        for key in dict.fromkeys([*offered, *removed]):
            place = (game.key, boxes.OWNER, section.name, key)
            our_edit = edits.when(db, ("box", *place)) or (0 if key in ours else None)
            their_edit = time.time() if edited is None else edited.get((section.name, key), 0)
            sides = _entry(section, key, ours, our_edit), _entry(section, key, offered, their_edit)
            changes = report.takes(f"{section.title}, {section.label(key)}", ("box", *place), *sides)
            if changes and (their_edit or key in ours):
                edits.note(db, ("box", *place), their_edit or time.time())
            if key in offered and (changes or offered[key] == ours.get(key)):
                taken.setdefault(section.name, {})[key] = offered[key]
            elif changes:
                boxes.put(db, place, None)
    put_entries(db, game, boxes.OWNER, game.fit_import(box_at(db, game), taken), as_edit=False)


def _entry(section: Section[Any], key: str, entries: Mapping[str, Any], edited: float | None) -> Value:
    words = section.read(section.parse(key, entries[key])) if key in entries else _("No entry")
    return entries.get(key), words, edited


def _take_aliases(db: Database, head: Everything, report: Report) -> None:
    ours = people.aliases(db)

    def side(alias: str, merged: Mapping[str, str], at: float | None) -> Value:
        if alias in merged:
            return merged[alias], _("Is the same person as {name}", name=merged[alias]), at or 0
        return None, _("Is a person of their own"), at

    for alias in dict.fromkeys([*head.aliases, *head.aliases_edited]):
        their_edit = head.aliases_edited.get(alias)
        sides = side(alias, ours, edits.when(db, ("alias", alias))), side(alias, head.aliases, their_edit)
        if report.takes(alias, ("alias", alias), *sides):
            people.set_alias(db, alias, head.aliases.get(alias), their_edit)
