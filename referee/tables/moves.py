"""Taking commands at a table, inside one transaction."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from sqlite_utils import Database

from referee.core import limits
from referee.core.checking import checked
from referee.core.errors import BrokenRule, Stale, TooMuch
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Event, Taught
from referee.store import boxes, rows
from referee.store.rows import EntryKind, LogRow, TableRow
from referee.tables import replay
from referee.tables.boxes import box_at, put_entries
from referee.tables.commands import TABLE_COMMAND_TYPES, TABLE_COMMANDS, Redo, SetUp, Undo
from referee.tables.summary import summarised
from referee.tables.table import Actor, Move, Table


@dataclass(frozen=True)
class LogWriter:
    """Writes one command into a table's log, and gives the table after it."""

    db: Database
    table: Table
    actor: Actor
    command_id: str | None
    now: float

    def take(self, data: Mapping[str, Any]) -> Table:
        table, game = self.table, self.table.game
        if table.version >= limits.MOVES:
            raise TooMuch(_("A game may hold at most {most} moves.", most=limits.MOVES))
        if data.get("type") not in TABLE_COMMAND_TYPES:
            command = checked(game.commands, data)
            return self._move(command, game.decide(table.state, command, box_at(self.db, game, table.id)))
        shared = checked(TABLE_COMMANDS, data)
        return self.set_up(shared.setup) if isinstance(shared, SetUp) else self._undo_or_redo(shared)

    def set_up(self, options: Mapping[str, Any]) -> Table:
        table, game = self.table, self.table.game
        if table.version and table.row.mode != "checklist":
            raise BrokenRule(_("The options can change only before the checklist goes on into a game."))
        setup = checked(game.setups, options)
        box = box_at(self.db, game, table.id)
        events = game.start(table.state, setup, box, cast(Mode, table.row.mode))
        return self._move(SetUp(setup=setup.model_dump(mode="json", exclude_none=True)), events)

    def rewind(self, command: Undo | Redo, steps: int) -> Table:
        """Moves along the timeline, and leaves the box as it is."""
        table = self.table
        entry = self._entry(command.type, command, steps=steps)
        timeline = table.timeline.after([(entry.version, entry.kind, entry.steps)])
        replay.renew_snapshot(self.db, replace(table, timeline=timeline))
        row = table.row._replace(pending="[]")
        return self._saved(entry, replay.table_at(self.db, table.game, row, timeline))

    def _move(self, command: Model, events: Sequence[Event]) -> Table:
        table, game = self.table, self.table.game
        state = game.fold(table.state, events)
        text = game.events.dump_json(tuple(events), by_alias=True).decode()
        entry = self._entry("move", command, events=text)
        timeline = table.timeline.after([(entry.version, "move", 0)])
        for event in events:
            if isinstance(event, Taught):
                scope = boxes.OWNER if self.actor.host else table.id
                lesson = {event.section: {event.key: event.value}}
                put_entries(self.db, game, scope, lesson, (table.id, entry.version))
        replay.keep_snapshot(self.db, game, table.id, entry.version, len(timeline.done), state)
        move = Move(entry, tuple(events), json.loads(entry.command))
        latest = replay.chain_with(table.latest, move)
        return self._saved(entry, Table(self._row_after(move, state), game, state, timeline, latest, None))

    def _row_after(self, move: Move, state: Any) -> TableRow:
        table, game, seating = self.table, self.table.game, self.table.seating
        corrects = game.corrects(move.command)
        if game.counting(state) and not game.counting(table.state):
            seating = seating.counting_anew()
        elif corrects and self.actor.seat is None and "player" in move.command:
            seating = seating.with_entering(self.actor.phone, move.command["player"])
        # Play that goes on after an undone ending will end on a new date.
        playing = not (corrects or move.answers or state.final or state.questions or game.counting(state))
        return table.row._replace(
            seating=seating.model_dump_json(),
            ended=None if playing else table.row.ended,
            setup=json.dumps(move.command["setup"]) if move.sets_up else table.row.setup,
        )

    def _undo_or_redo(self, command: Undo | Redo) -> Table:
        table, undo = self.table, isinstance(command, Undo)
        if command.version != table.version:
            raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
        steps = len(table.latest) if isinstance(command, Undo) and command.whole else 1
        after = self.rewind(command, min(steps, max(1, len(table.timeline.done) - 1)))
        moved = (after if undo else table).timeline.undone[-1]
        boxes.follow_lessons(self.db, table.game.key, table.id, moved, undo=undo)
        return after

    def _entry(self, kind: EntryKind, command: Model, *, steps: int = 0, events: str = "[]") -> LogRow:
        return LogRow(
            version=self.table.version + 1,
            kind=kind,
            steps=steps,
            follows=bool(self.table.state.questions) and not isinstance(command, SetUp),
            command_id=self.command_id,
            at=self.now,
            phone=self.actor.phone,
            seat=self.actor.seat,
            command=command.model_dump_json(by_alias=True, exclude_none=True),
            events=events,
        )

    def _saved(self, entry: LogRow, table: Table) -> Table:
        old = self.table.row
        row = summarised(table.row, table.game, table.state, self.now)
        row = row._replace(version=entry.version, revision=old.revision + 1)
        rows.append(self.db, table.id, [entry])
        rows.save_table(self.db, old, row)
        return replace(table, row=row)
