"""Playing again from an earlier move, after the box was put right. What still applies is entered again."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from referee.core.errors import Refusal, Stale
from referee.core.language import _
from referee.core.play import Asked, Taught
from referee.store import rows
from referee.tables import replay
from referee.tables.commands import Undo
from referee.tables.moves import LogWriter
from referee.tables.table import Move, Table


def first_use(table: Table, made: Sequence[Move], entry: tuple[str, str]) -> int | None:
    """The version that began the first chain of moves to rest on a box entry."""
    start = None
    for move in made:
        if not move.row.follows:
            start = None if move.sets_up else move.row.version
        taught = [(each.section, each.key) for each in move.events if isinstance(each, Taught)]
        if start and entry in (*taught, *(line.box for line in table.lines(move))):
            return start
    return None


def with_questions(made: Iterable[Move], still_open: Iterable[Asked] = ()) -> Iterator[tuple[Move, Any]]:
    """Each move with the question that it answered, if any. An id alone is used again after an undo."""
    questions: dict[object, Any] = {asked.id: asked.question for asked in still_open}
    for move in made:
        yield move, questions.get(move.command.get("question")) if move.answers else None
        questions |= {each.id: each.question for each in move.events if isinstance(each, Asked)}


def retake(writer: LogWriter, start: int, seen: int) -> Table:
    table = writer.table
    if seen != table.version or start not in table.timeline.done[1:]:
        raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
    versions = [version for version in table.timeline.done if version >= start]
    pending = [
        {"command": move.command, "follows": bool(move.row.follows), "question": _plain(question)}
        for move, question in with_questions(replay.moves(writer.db, table.game, table.id, versions))
    ]
    rewound = writer.rewind(Undo(version=table.version), len(versions))
    return catch_up(replace(writer, table=rewound), pending)


def catch_up(writer: LogWriter, pending: list[dict[str, Any]]) -> Table:
    """Stops at a question that was never asked before, and goes on once it has been answered."""
    table = writer.table
    while pending and (pending[0]["follows"] or not table.state.questions):
        entry = pending.pop(0)
        command = entry["command"]
        if "question" in command:
            same = [each.id for each in table.state.questions if _plain(each.question) == entry["question"]]
            command = {**command, "question": next(iter(same), 0)}
        with suppress(Refusal):
            table = replace(writer, table=table, command_id=None).take(command)
    row = table.row._replace(pending=json.dumps(pending), revision=table.row.revision + 1)
    rows.save_table(writer.db, table.row, row)
    return replace(table, row=row)


def _plain(question: Any) -> object:
    return question and question.model_dump(mode="json")
