"""Taking one command at a table, inside one transaction."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from sqlite_utils import Database

from referee.core import limits
from referee.core.checking import checked
from referee.core.errors import BrokenRule, Stale, TooMuch
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.play import Taught
from referee.store import rows
from referee.store.boxes import OWNER
from referee.store.rows import EntryKind, LogRow
from referee.tables import replay, seating
from referee.tables.boxes import box_at, put_entries
from referee.tables.commands import TABLE_COMMAND_TYPES, TABLE_COMMANDS, Redo, SetUp, Undo
from referee.tables.summary import summarised
from referee.tables.table import Actor, Move, Table


class Command:
    """One command on its way into the log."""

    def __init__(self, db: Database, table: Table, actor: Actor, command_id: str | None, now: float) -> None:
        self.db, self.table, self.actor, self.command_id, self.now = db, table, actor, command_id, now

    def take(self, data: Mapping[str, Any]) -> Table:
        table, game = self.table, self.table.game
        if table.version >= limits.MOVES:
            raise TooMuch(f"A game may hold at most {limits.MOVES:,} moves, and this one is full.")
        if data.get("type") not in TABLE_COMMAND_TYPES:
            command = checked(game.commands, data)
            return self._move(command, game.decide(table.state, command, box_at(self.db, game, table.id)))
        shared = checked(TABLE_COMMANDS, data)
        if not isinstance(shared, SetUp):
            return self._travel(shared)
        if table.row.mode != "checklist":
            raise BrokenRule("The options can change only before the checklist goes on into a game.")
        return self.set_up(shared.setup)

    def set_up(self, options: Mapping[str, Any]) -> Table:
        table, game = self.table, self.table.game
        setup = checked(game.setups, options)
        plain = setup.model_dump(mode="json", exclude_none=True)
        box = box_at(self.db, game, table.id)
        events = game.start(table.state, setup, box, cast(Mode, table.row.mode))
        return self._move(SetUp(setup=plain), events)

    def _move(self, command: Model, events: Sequence[Model]) -> Table:
        table, game = self.table, self.table.game
        state = game.fold(table.state, events)
        text = game.events.dump_json(tuple(events), by_alias=True).decode()
        entry = self._entry("move", command, events=text)
        timeline = table.timeline.after([(entry.version, "move", 0)])
        for event in events:
            if isinstance(event, Taught):
                scope = OWNER if self.actor.host else table.id
                put_entries(self.db, game, scope, {event.section: {event.key: event.value}})
        replay.keep_snapshot(self.db, game, table.id, entry.version, len(timeline.done), state)
        latest = replay.chain_with(table.latest, Move(entry, tuple(events), json.loads(entry.command)))
        return self._saved(entry, Table(table.row, game, state, timeline, latest, None))

    def _travel(self, command: Undo | Redo) -> Table:
        table = self.table
        if command.version != table.version:
            raise Stale(f"The game has moved on, so that {command.type} was not made. Look, and try again.")
        steps = len(table.latest) if isinstance(command, Undo) and command.whole else 1
        entry = self._entry(command.type, command, steps=min(steps, max(1, len(table.timeline.done) - 1)))
        timeline = table.timeline.after([(entry.version, entry.kind, entry.steps)])
        replay.renew_snapshot(self.db, replace(table, timeline=timeline))
        return self._saved(entry, replay.table_at(self.db, table.game, table.row, timeline))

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
        row = summarised(old, table.game, table.state, self.now)
        row = row._replace(version=entry.version, pulse=old.pulse + 1)
        if entry.kind == "move":
            ticks = seating.ticks_after(table, table.latest[-1].command, self.actor)
            row = row._replace(ticks=json.dumps(ticks))
        if table.latest[-1].command.get("type") == "set_up":
            row = row._replace(setup=json.dumps(table.latest[-1].command["setup"]))
        rows.append(self.db, table.id, [entry])
        rows.save_table(self.db, old, row)
        return replace(table, row=row)
