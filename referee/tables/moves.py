"""Taking commands at a table, inside one transaction."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from sqlite_utils import Database

from referee.core import limits
from referee.core.box import Box
from referee.core.checking import checked
from referee.core.errors import BrokenRule, Stale, TooMuch
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Command, Event, Taught
from referee.store import boxes, rows
from referee.store.rows import EntryKind, LogRow, TableRow
from referee.tables import replay
from referee.tables.boxes import box_at, put_entries
from referee.tables.commands import Redo, Replay, SettleClash, SetUp, Undo, as_stored
from referee.tables.summary import summarised
from referee.tables.table import Actor, Table


@dataclass
class LogWriter:
    """Writes commands into a table's log. `table` follows them, and only the first gets the `command_id`."""

    db: Database
    table: Table
    actor: Actor
    command_id: str | None
    now: float

    @property
    def box(self) -> Box:
        return box_at(self.db, self.table.game, self.table.id)

    def take(self, command: Model) -> Table:
        if getattr(command, "version", self.table.version) != self.table.version:
            raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
        match command:
            case Undo() | Redo():
                self._undo_or_redo(command)
                return self.table
            case SetUp():
                self.set_up(command)
            case Replay():
                self._begin_replay(command)
            case SettleClash():
                self._settle_clash(command)
            case Command():
                self._decide(command)
        self._go_on_replaying()
        return self.table

    def set_up(self, command: SetUp, seed: int | None = None) -> None:
        """Sets the game up, with a new `seed` if it is dealt again. A step that changes loses its tick."""
        old, game = self.table, self.table.game
        if old.version and old.row.mode != "checklist":
            raise BrokenRule(_("The options can change only before the checklist goes on into a game."))
        state = old.state if seed is None else game.empty(seed, old.row.mode)
        setup, box = checked(game.setups, command.setup), self.box
        events = game.start(state, setup, box, cast(Mode, old.row.mode))
        before = game.checklist(old.state, box) if old.ticks else ()
        same = (
            [step.id for step in game.checklist(game.fold(state, events), box) if step in before]
            if before
            else []
        )
        ticks = json.dumps([each for each in old.ticks if each in same])
        self._write("move", as_stored(command), events, setup=json.dumps(command.setup), ticks=ticks)
        if seed is not None:
            rows.save_table(self.db, self.table.row, self.table.row._replace(seed=seed))

    def _decide(self, command: Command, replays: int | None = None) -> None:
        events = self.table.game.decide(self.table.state, command, self.box)
        self._write("move", as_stored(command), events, replays=replays)

    def _undo_or_redo(self, command: Undo | Redo) -> None:
        old = self.table
        if isinstance(command, Undo):
            steps = min(len(old.to_undo(command.whole)), max(1, len(old.moves) - 1))
            self._write("undo", as_stored(command), steps=steps)
        else:
            self._write("redo", as_stored(command))
        undo = isinstance(command, Undo)
        moved = [move.row.version for move in (self.table if undo else old).timeline.undone[-1][1]]
        boxes.follow_changes(self.db, old.game.key, old.id, moved, undo=undo, as_owner=self.actor.host)

    def _begin_replay(self, command: Replay) -> None:
        versions = [move.row.version for move in self.table.moves]
        if self.table.replaying or command.start not in versions[1:]:
            raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
        self._write("replay", as_stored(command), steps=len(versions) - versions.index(command.start))
        if command.insert:
            self._decide(checked(self.table.game.commands, command.insert, within="insert"))

    def _settle_clash(self, command: SettleClash) -> None:
        waiting = replay.next_move(self.table, self.box) if self.table.replaying else None
        if waiting is None:
            raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
        self._write("move", as_stored(command), replays=waiting.move.row.version)
        if command.keep:
            self._enter_again(waiting)

    def _go_on_replaying(self) -> None:
        while self.table.replaying:
            waiting = replay.next_move(self.table, self.box)
            if waiting and not waiting.clash:
                self._enter_again(waiting)
            elif waiting or (self.table.state.questions and replay.has_more(self.table)):
                return
            else:
                self._write("move", json.dumps({"type": "replayed"}))

    def _enter_again(self, waiting: replay.Next) -> None:
        for command in waiting.commands:
            self._decide(checked(self.table.game.commands, dict(command)), waiting.move.row.version)

    def _write(
        self,
        kind: EntryKind,
        command: str,
        events: Sequence[Event] = (),
        *,
        steps: int = 0,
        replays: int | None = None,
        **columns: Any,
    ) -> None:
        old, game, data = self.table, self.table.game, json.loads(command)
        if old.version >= limits.MOVES:
            raise TooMuch(_("A game may hold at most {most} moves.", most=limits.MOVES))
        entry = LogRow(
            version=old.version + 1,
            kind=kind,
            steps=steps,
            follows=follows(old.state, data),
            command_id=self.command_id,
            at=self.now,
            phone=self.actor.phone,
            seat=self.actor.seat,
            command=command,
            events=game.events.dump_json(tuple(events), by_alias=True).decode(),
            replays=replays,
        )
        timeline = old.timeline.copy()
        timeline.add(entry, data, tuple(events))
        scope = boxes.OWNER if self.actor.host else old.id
        for event in events:
            if isinstance(event, Taught):
                entries = {event.section: {event.key: event.value}}
                put_entries(self.db, game, scope, entries, (old.id, entry.version))
        row = self._row_after(data, timeline.state) if events else old.row
        row = row._replace(version=entry.version, change_count=row.change_count + 1, **columns)
        row = summarised(row, game, timeline.state, self.now)
        rows.append(self.db, old.id, [entry])
        rows.save_table(self.db, old.row, row)
        self.table, self.command_id = Table(row, timeline), None

    def _row_after(self, command: Mapping[str, Any], state: Any) -> TableRow:
        table, game, seating = self.table, self.table.game, self.table.seating
        corrects = game.corrects(command)
        if game.counting(state) and not game.counting(table.state):
            seating = seating.counting_anew()
        elif corrects and self.actor.seat is None and "player" in command:
            seating = seating.with_entering(self.actor.phone, command["player"])
        # Play that goes on after an undone ending will end on a new date.
        stopped = state.final or state.questions or game.counting(state) or table.replaying
        playing = not (corrects or command["type"] == "answer" or stopped)
        return table.row._replace(
            seating=seating.model_dump_json(), ended=None if playing else table.row.ended
        )


def follows(state: Any, command: Mapping[str, Any]) -> bool:
    """Whether a command belongs to the chain of moves before it."""
    kind = command.get("type")
    return kind == "replayed" or (bool(state.questions) and kind not in ("set_up", "replay"))
