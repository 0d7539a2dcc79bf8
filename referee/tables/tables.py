"""All the tables of one data folder."""

import json
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from sqlite_utils import Database

from referee.core.checking import checked, clipped
from referee.core.errors import BadInput, NotFound, Refusal, Unreadable
from referee.core.game import Game, Mode
from referee.store import rows
from referee.store.database import Store
from referee.store.rows import TableRow
from referee.tables import replay
from referee.tables.boxes import Boxes
from referee.tables.commands import COMMAND_IDS
from referee.tables.invitations import new_code, new_invitation
from referee.tables.moves import Command
from referee.tables.summary import Summary, is_whole, summary
from referee.tables.table import Actor, Move, Table
from referee.tables.timeline import Timeline
from referee.tables.waiting import WaitingRoom

TABLES_IN_MEMORY = 128


def new_row(db: Database, game: Game[Any], mode: Mode, seed: int, now: float) -> TableRow:
    table_id = secrets.token_hex(5)
    return TableRow(
        id=table_id,
        game=game.key,
        mode=mode,
        seed=seed,
        request=table_id,
        invitation=new_invitation(),
        code=new_code(db),
        created=now,
        updated=now,
        ended=None,
        deleted=None,
        version=0,
        pulse=0,
        setup="{}",
        seats="[]",
        result=None,
        ticks="[]",
    )


class Tables:
    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.store = store
        self.games = {game.key: game for game in games}
        self.boxes = Boxes(store)
        self.waiting = WaitingRoom()
        self._memory: OrderedDict[str, Table] = OrderedDict()
        self._memory_lock = threading.Lock()

    def game(self, key: object) -> Game[Any]:
        if not isinstance(key, str) or key not in self.games:
            found = "is missing" if key is None else f"found “{clipped(key)}”"
            raise BadInput(f"game: must be one of {', '.join(self.games)} ({found}).", field="game")
        return self.games[key]

    def start(
        self,
        game: Game[Any],
        options: Mapping[str, Any],
        actor: Actor,
        *,
        mode: Mode = "game",
        request: str | None = None,
        seed: int | None = None,
    ) -> Table:
        """A repeated `request` gives the table that it started before."""
        now = time.time()
        with self.store.writing() as db:
            if request and (again := rows.find_table(db, "request", checked(COMMAND_IDS, request))):
                return self._load(db, again)
            row = new_row(db, game, mode, secrets.randbits(52) if seed is None else seed, now)
            row = row._replace(request=request or row.request)
            rows.add_table(db, row)
            empty = Table(row, game, game.state(seed=row.seed), Timeline(), (), None)
            table = Command(db, empty, actor, None, now).set_up(options)
        return self._remember(table)

    def command(self, table_id: str, data: Mapping[str, Any], actor: Actor) -> Table:
        """On disk when this returns. A command whose `id` was seen before does nothing more."""
        if "id" not in data:
            raise BadInput("id: every command needs an id of its own, so that a retry applies once.")
        command_id = checked(COMMAND_IDS, data["id"], within="id")
        with self.store.writing() as db:
            table = self._load(db, self._row(db, table_id))
            if rows.has_command(db, table_id, command_id):
                return table
            command = {key: value for key, value in data.items() if key != "id"}
            table = Command(db, table, actor, command_id, time.time()).take(command)
        self._remember(table)
        self.waiting.wake(table_id)
        return table

    def get(self, table_id: str) -> Table:
        with self.store.reading() as db:
            return self._load(db, self._row(db, table_id))

    def find(self, column: Literal["id", "request", "invitation", "code"], value: str) -> TableRow | None:
        """Deleted tables too."""
        with self.store.reading() as db:
            return rows.find_table(db, column, value)

    def summaries(self, **filters: Any) -> list[Summary]:
        with self.store.reading() as db:
            found = rows.list_tables(db, **filters)
        return [summary(row, self.games[row.game]) for row in found if row.game in self.games]

    def moves(self, table: Table, versions: Sequence[int]) -> list[Move]:
        with self.store.reading() as db:
            return replay.moves(db, table.game, table.id, versions)

    def scores_over_time(self, table: Table) -> list[tuple[int, ...]]:
        """Every seat's score after each move that changed one.

        Corrections in a row are one step: the order in which counts were entered is no part of the game.
        """
        game, state = table.game, table.game.state(seed=table.row.seed)
        series: list[tuple[int, ...]] = []
        moves = self.moves(table, table.timeline.done)
        for move, following in zip(moves, [*moves[1:], None], strict=True):
            state = game.fold(state, move.events)
            if following and move.command.get("type") == following.command.get("type") == "correct":
                continue
            scores = tuple(seat.score for seat in game.seats(state))
            if move.command.get("type") == "set_up":
                series = []
            if not series or scores != series[-1]:
                series.append(scores)
        return series

    def tick(self, table_id: str, ticks: Mapping[str, bool]) -> None:
        """Ticks are shared, but stand outside the log and so outside undo."""

        def change(_: Database, row: TableRow) -> TableRow:
            kept = dict.fromkeys(json.loads(row.ticks), True) | dict(ticks)
            return row._replace(ticks=json.dumps([step for step, ticked in kept.items() if ticked]))

        self._change(table_id, change)

    def go_on_into_game(self, table_id: str) -> None:
        self._change(table_id, lambda _, row: row._replace(mode="game") if row.mode == "checklist" else row)

    def renew_invitation(self, table_id: str) -> None:
        self._change(table_id, lambda db, row: row._replace(invitation=new_invitation(), code=new_code(db)))

    def set_deleted(self, table_id: str, deleted: bool) -> None:
        """Deleting only hides a table, so that it can be taken back."""
        moment = time.time() if deleted else None
        self._change(table_id, lambda _, row: row._replace(deleted=moment), deleted_too=True)

    def redraw(self, table_id: str) -> None:
        """Tell the table's phones of a change outside its log, such as one to the box."""
        self._change(table_id, lambda _, row: row)

    def _change(
        self, table_id: str, change: Callable[[Database, TableRow], TableRow], *, deleted_too: bool = False
    ) -> None:
        with self.store.writing() as db:
            row = self._row(db, table_id, deleted_too=deleted_too)
            rows.save_table(db, row, change(db, row)._replace(pulse=row.pulse + 1))
        self.waiting.wake(table_id)

    def _row(self, db: Database, table_id: str, *, deleted_too: bool = False) -> TableRow:
        row = rows.find_table(db, "id", table_id)
        if row is None:
            raise NotFound("There is no such game here.")
        if row.deleted and not deleted_too:
            raise NotFound("This game was deleted. The host can bring it back from the history.")
        return row

    def _load(self, db: Database, row: TableRow) -> Table:
        kept = self._memory.get(row.id)
        if kept and kept.version == row.version:
            return kept if kept.row == row else self._remember(replace(kept, row=row))
        try:
            outline = rows.outline(db, row.id)
            if not outline or len(outline) != row.version or not is_whole(row):
                raise ValueError("the log has a gap, or the row is damaged")
            timeline = Timeline().after(outline)
            return self._remember(replay.table_at(db, self.games[row.game], row, timeline))
        except (Refusal, *replay.MISFITS) as error:
            raise Unreadable from error

    def _remember(self, table: Table) -> Table:
        with self._memory_lock:
            kept = self._memory.get(table.id)
            if kept is None or kept.row.pulse <= table.row.pulse:
                self._memory[table.id] = table
            self._memory.move_to_end(table.id)
            if len(self._memory) > TABLES_IN_MEMORY:
                self._memory.popitem(last=False)
        return table
