"""All the tables of one data folder."""

import json
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, Literal

from sqlite_utils import Database

from referee.core.box import Box
from referee.core.checking import checked, clipped
from referee.core.errors import BadInput, NotFound, Refusal, Unreadable
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.core.play import Asked
from referee.store import rows
from referee.store.database import Store
from referee.store.rows import TableRow
from referee.tables import replay, retaking
from referee.tables.boxes import Boxes
from referee.tables.commands import COMMAND_IDS
from referee.tables.invitations import new_code, new_invitation
from referee.tables.moves import LogWriter
from referee.tables.seating import Seating
from referee.tables.summary import Summary, is_whole, summary
from referee.tables.table import Actor, Move, Table
from referee.tables.timeline import Timeline

TABLES_IN_MEMORY = 128
# How far back an undone answer is looked for.
RECENT_MOVES = 60


def new_row(db: Database, game: Game[Any], mode: Mode, seed: int, now: float) -> TableRow:
    table_id = secrets.token_hex(5)
    return TableRow(table_id, game.key, mode, seed, table_id, new_invitation(), new_code(db), now, now)


class Tables:
    def __init__(self, store: Store, games: Mapping[str, Game[Any]] | Iterable[Game[Any]]) -> None:
        self.store = store
        self.games = games if isinstance(games, Mapping) else {game.key: game for game in games}
        self.boxes = Boxes(store)
        # Told the id of every table that has changed.
        self.on_change: Callable[[str], None] = lambda table_id: None
        self.scores_over_time = lru_cache(TABLES_IN_MEMORY)(self._scores_over_time)
        self._memory: OrderedDict[str, Table] = OrderedDict()
        self._memory_lock = threading.Lock()

    def game(self, key: object) -> Game[Any]:
        if not isinstance(key, str) or key not in self.games:
            games = ", ".join(self.games)
            if key is None:
                raise BadInput(_("This is needed: one of {games}.", games=games), field="game")
            cause = _("There is no game “{name}”. The games are {games}.", name=clipped(key), games=games)
            raise BadInput(cause, field="game")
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
        colours: Sequence[str] = (),
    ) -> Table:
        """A repeated `request` gives the table that it started before."""
        now = time.time()
        with self.store.writing() as db:
            if request and (again := rows.find_table(db, "request", checked(COMMAND_IDS, request))):
                return self._load(db, again)
            row = new_row(db, game, mode, secrets.randbits(52) if seed is None else seed, now)
            row = row._replace(request=request or row.request, colours=json.dumps(colours))
            rows.add_table(db, row)
            empty = Table(row, game, game.state(seed=row.seed), Timeline(), (), None)
            table = LogWriter(db, empty, actor, None, now).set_up(options)
        return self._remember(table)

    def command(self, table_id: str, data: Mapping[str, Any], actor: Actor) -> Table:
        """On disk when this returns. A command whose `id` was seen before does nothing more."""
        if "id" not in data:
            self.get(table_id)
            raise BadInput(
                _("Every command needs an id of its own, so that a retry applies once."), field="id"
            )

        def take(writer: LogWriter) -> Table:
            table = writer.take({key: value for key, value in data.items() if key != "id"})
            pending = json.loads(table.row.pending)
            return retaking.catch_up(replace(writer, table=table), pending) if pending else table

        return self._write(table_id, data["id"], actor, take)

    def retake(self, table_id: str, command_id: str, actor: Actor, start: int, seen: int) -> Table:
        """Play again from the move of version `start`, with the box as it is now."""
        return self._write(table_id, command_id, actor, lambda writer: retaking.retake(writer, start, seen))

    def deal_again(self, table_id: str, command_id: str, actor: Actor) -> Table:
        """A checklist with the same options and a new seed."""

        def deal(writer: LogWriter) -> Table:
            old, seed = writer.table, secrets.randbits(52)
            table = replace(old, row=old.row._replace(seed=seed), state=replace(old.state, seed=seed))
            rows.save_table(writer.db, old.row, table.row)
            rows.drop_snapshots(writer.db, table_id)
            return replace(writer, table=table).set_up(old.setup)

        return self._write(table_id, command_id, actor, deal)

    def answer_from_box(self, table_id: str, before: Box, actor: Actor) -> None:
        """Let play go on where it waits for what the box has just learned elsewhere."""
        table = self.get(table_id)
        box = self.boxes.box(table.game, table_id)
        for asked in table.state.questions:
            known = asked.question.known(table.state, box)
            if known is not None and known != asked.question.known(table.state, before):
                answer = {"id": secrets.token_hex(8), "type": "answer", "question": asked.id, **known}
                with suppress(Refusal):
                    self.command(table_id, answer, actor)
        self.redraw(table_id)

    def undone_answer(self, table: Table, asked: Asked) -> dict[str, Any]:
        """What was said to this same question and taken back, unless it has been answered since."""
        versions = range(max(1, table.version - RECENT_MOVES), table.version + 1)
        undone = set(versions) - set(table.timeline.done[-len(versions) :])
        recent = retaking.with_questions(self.moves(table, versions) if undone else [], table.state.questions)
        answers = [move for move, question in recent if question == asked.question]
        taken_back = takewhile(lambda move: move.row.version in undone, reversed(answers))
        # Some questions come every turn, and of several undone turns this one's has the same id.
        for move in sorted(taken_back, key=lambda move: move.command.get("question") != asked.id):
            # One from an edited file may not fit, and the form is then better left empty.
            with suppress(Refusal):
                checked(table.game.commands, move.command)
                return dict(move.command)
        return {}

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

    def moments(self, table: Table) -> list[float]:
        with self.store.reading() as db:
            return rows.moments(db, table.id)

    def _scores_over_time(self, table_id: str, version: int) -> list[tuple[int, ...]]:
        table = self.get(table_id)
        return replay.scores_over_time(table, self.moves(table, table.timeline.done))

    def tick(self, table_id: str, ticks: Mapping[str, bool]) -> None:
        """Ticks are shared, but stand outside the log and so outside undo."""

        def change(row: TableRow) -> TableRow:
            kept = dict.fromkeys(json.loads(row.ticks), True) | dict(ticks)
            return row._replace(ticks=json.dumps([step for step, ticked in kept.items() if ticked]))

        self._change(table_id, change)

    def reseat(self, table_id: str, change: Callable[[Seating], Seating]) -> None:
        def reseated(row: TableRow) -> TableRow:
            return row._replace(seating=change(Seating.model_validate_json(row.seating)).model_dump_json())

        self._change(table_id, reseated)

    def set_colours(self, table_id: str, colours: Sequence[str]) -> None:
        self._change(table_id, lambda row: row._replace(colours=json.dumps(colours)))

    def annotate(self, table_id: str, note: str, ended: float) -> None:
        self._change(table_id, lambda row: row._replace(note=note, ended=ended, updated=ended))

    def go_on_into_game(self, table_id: str) -> None:
        self._change(table_id, lambda row: row._replace(mode="game") if row.mode == "checklist" else row)

    def renew_invitation(self, table_id: str) -> None:
        with self.store.reading() as db:
            code = new_code(db)
        self._change(table_id, lambda row: row._replace(invitation=new_invitation(), code=code))

    def set_deleted(self, table_id: str, deleted: bool) -> None:
        """Deleting only hides a table, so that it can be taken back."""
        moment = time.time() if deleted else None
        self._change(table_id, lambda row: row._replace(deleted=moment), deleted_too=True)

    def redraw(self, table_id: str) -> None:
        """Tell the table's phones of a change outside its log, such as one to the box."""
        self._change(table_id, lambda row: row)

    def _write(
        self, table_id: str, given_id: object, actor: Actor, act: Callable[[LogWriter], Table]
    ) -> Table:
        command_id = checked(COMMAND_IDS, given_id, within="id")
        with self.store.writing() as db:
            table = self._load(db, self._row(db, table_id))
            if rows.has_command(db, table_id, command_id):
                return table
            table = act(LogWriter(db, table, actor, command_id, time.time()))
        self._remember(table)
        self.on_change(table_id)
        return table

    def _change(
        self, table_id: str, change: Callable[[TableRow], TableRow], *, deleted_too: bool = False
    ) -> None:
        with self.store.writing() as db:
            row = self._row(db, table_id, deleted_too=deleted_too)
            rows.save_table(db, row, change(row)._replace(revision=row.revision + 1))
        self.on_change(table_id)

    def _row(self, db: Database, table_id: str, *, deleted_too: bool = False) -> TableRow:
        row = rows.find_table(db, "id", table_id)
        if row is None:
            raise NotFound(_("There is no such game here."))
        if row.deleted and not deleted_too:
            raise NotFound(_("This game was deleted. The host can bring it back from the history."))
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
            if kept is None or kept.row.revision <= table.row.revision:
                self._memory[table.id] = table
            self._memory.move_to_end(table.id)
            if len(self._memory) > TABLES_IN_MEMORY:
                self._memory.popitem(last=False)
        return table
