"""All the tables of one data folder."""

import json
import secrets
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from sqlite_utils import Database

from referee.core.box import Box, Entries
from referee.core.checking import checked, clipped
from referee.core.errors import BadInput, NotFound, Refusal, Stale, Unreadable
from referee.core.fields import Model
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.store import edits, rows
from referee.store.database import Store
from referee.store.faults import CannotWrite
from referee.store.rows import TableRow
from referee.tables import replay
from referee.tables.boxes import Boxes, put_entries
from referee.tables.commands import COMMAND_IDS, SetUp, as_stored, read_command
from referee.tables.invitations import new_code, new_invitation
from referee.tables.meanwhile import check_unchanged
from referee.tables.moves import LogWriter
from referee.tables.seating import Seating
from referee.tables.summary import Summary, is_whole, summarised, summary
from referee.tables.table import Actor, Challenger, Table
from referee.tables.timeline import MISFITS, Move, Timeline

TABLES_IN_MEMORY = 24


def new_row(db: Database, game: Game[Any], mode: Mode, seed: int, now: float) -> TableRow:
    table_id = secrets.token_hex(5)
    return TableRow(table_id, game.key, mode, seed, table_id, new_invitation(), new_code(db), now, now)


def load(db: Database, game: Game[Any], row: TableRow) -> Table:
    """Builds a table from its log."""
    timeline, log = Timeline(game, game.empty(row.seed, row.mode)), rows.log(db, row.id)
    try:
        if not log or len(log) != row.version or not is_whole(row):
            raise ValueError("the log has a gap, or the row is damaged")
        for entry in log:
            timeline.add(entry, {**json.loads(entry.command)}, game.events.validate_json(entry.events))
    except (Refusal, *MISFITS) as error:
        raise Unreadable from error
    return Table(row, timeline)


class Tables:
    def __init__(self, store: Store, games: Mapping[str, Game[Any]] | Iterable[Game[Any]]) -> None:
        self.store = store
        self.games = games if isinstance(games, Mapping) else {game.key: game for game in games}
        self.boxes = Boxes(store)
        # It is told the id of every table that has changed.
        self.on_change: Callable[[str], None] = lambda table_id: None
        # The tables last used, the latest last. The store's lock guards them too.
        self._memory: dict[str, Table] = {}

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
        in_setup: bool = False,
        challenger: Challenger | None = None,
        entries: Entries | None = None,
    ) -> Table:
        """Starts a table. A repeated `request` gives the table that it started before.

        The box's `entries` hold at this table alone.
        """
        now = time.time()
        with self.store.writing() as db:
            if request and (again := rows.find_table(db, "request", checked(COMMAND_IDS, request))):
                return self._load(db, again)
            row = new_row(db, game, mode, secrets.randbits(52) if seed is None else seed, now)
            seating = Seating(in_setup=in_setup and mode != "pad").model_dump_json()
            row = row._replace(request=request or row.request, colours=json.dumps(colours), seating=seating)
            row = row._replace(challenger=challenger.model_dump_json() if challenger else None)
            rows.add_table(db, row)
            put_entries(db, game, row.id, entries or {}, as_edit=False)
            writer = LogWriter(db, Table(row, Timeline(game, game.empty(row.seed, mode))), actor, None, now)
            return writer.take(read_command(game, {"type": "set_up", "setup": dict(options)}))

    def command(self, table_id: str, data: Mapping[str, Any], actor: Actor, seen: int | None = None) -> Table:
        """Takes a command, which is on disk when this returns. The same one again does nothing more.

        `seen` is the version at which its sheet was opened: it is refused if its subject has changed since.
        """
        with self.store.writing() as db:
            table = self._load(db, self._row(db, table_id))
            if "id" not in data:
                cause = _("Every command needs an id of its own, so that a retry applies once.")
                raise BadInput(cause, field="id")
            command_id = checked(COMMAND_IDS, data["id"], within="id")
            command = read_command(table.game, {key: value for key, value in data.items() if key != "id"})
            if _is_repeated(db, table_id, command_id, command):
                return table
            if seen is not None:
                check_unchanged(table, seen, command, actor)
            table = LogWriter(db, table, actor, command_id, time.time()).take(command)
        with self.store.reading():
            self._remember(table)
        self.on_change(table_id)
        return table

    def deal_again(self, table_id: str, command_id: str, actor: Actor) -> None:
        """Sets a checklist up with the same options and a new seed."""
        with self.store.writing() as db:
            table = self._load(db, self._row(db, table_id))
            if rows.stored_command(db, table_id, command_id) is None:
                writer = LogWriter(db, table, actor, checked(COMMAND_IDS, command_id), time.time())
                writer.set_up(SetUp(setup=table.setup), secrets.randbits(52))
        self.on_change(table_id)

    def answer_from_box(self, table_id: str, before: Box, actor: Actor) -> None:
        """Lets play go on where it waits for what the box has just learned elsewhere."""
        table = self.get(table_id)
        box = self.boxes.box(table.game, table_id)
        for asked in table.state.questions:
            known = asked.question.known(table.state, box)
            if known is not None and known != asked.question.known(table.state, before):
                answer = {"id": secrets.token_hex(8), "type": "answer", "question": asked.id, **known}
                with suppress(Refusal):
                    self.command(table_id, answer, actor)
        self.redraw(table_id)

    def outdated_move(self, table: Table) -> Move | None:
        """Returns the first move that rests on a box entry that has been corrected since."""
        sections = table.game.replaying.sections
        if not sections or table.replaying or table.row.mode != "game":
            return None
        with self.store.reading() as db:
            declined = edits.when(db, ("replay declined", table.id)) or table.row.created
            changed = edits.below(db, ("box", table.game.key))
        uses = [
            replay.first_use(table, (section, key), at)
            for (scope, section, key), at in changed.items()
            if scope in ("", table.id) and section in sections and at > declined
        ]
        return min(filter(None, uses), key=lambda move: move.row.version, default=None)

    def decline_replay(self, table_id: str) -> None:
        with self.store.writing() as db:
            edits.note(db, ("replay declined", table_id), time.time())
        self.redraw(table_id)

    def get(self, table_id: str) -> Table:
        with self.store.reading() as db:
            return self._load(db, self._row(db, table_id))

    def find(self, column: Literal["id", "request", "invitation", "code"], value: str) -> TableRow | None:
        """Finds a table, also a deleted one."""
        with self.store.reading() as db:
            return rows.find_table(db, column, value)

    def summaries(self, **filters: Any) -> list[Summary]:
        with self.store.reading() as db:
            found = rows.list_tables(db, **filters)
        return [summary(row, self.games[row.game]) for row in found if row.game in self.games]

    def add_score_lines(self) -> None:
        """Completes the results that database formats 1 and 2 stored without their lines, from their logs."""
        for each in self.summaries(finished=True):
            if each.result and not any(standing.lines for standing in each.result.standings):
                with suppress(Unreadable, CannotWrite), self.store.writing() as db:
                    row = self._row(db, each.row.id, deleted_too=True)
                    whole = summarised(row, each.game, load(db, each.game, row).state, row.moved)
                    rows.save_table(db, row, row._replace(result=whole.result))

    def tick(self, table_id: str, ticks: Mapping[str, bool]) -> None:
        """Ticks steps of the checklist. Ticks are shared, but stand outside the log and so outside undo."""
        with self.store.writing() as db:
            kept = dict.fromkeys(json.loads(self._row(db, table_id).ticks), True) | dict(ticks)
            self._change(table_id, ticks=json.dumps([step for step, ticked in kept.items() if ticked]))

    def reseat(self, table_id: str, change: Callable[[Seating], Seating]) -> None:
        with self.store.writing() as db:
            seating = Seating.model_validate_json(self._row(db, table_id).seating)
            self._change(table_id, seating=change(seating).model_dump_json())

    def edit(self, table_id: str, **details: Any) -> None:
        """Sets a game's `note`, `colours` or the moment at which it `ended`, and notes when."""
        with self.store.writing() as db:
            row = self._row(db, table_id)
            for name, value in details.items():
                if value != getattr(row, name):
                    rows.set_detail(db, row, name, value)
                    edits.note(db, (name, *row.origin), time.time())
            self.redraw(table_id)

    def begin_play(self, table_id: str) -> None:
        """Ends the setup. A checklist goes on into a game."""
        table = self.get(table_id)
        seating = table.seating.model_copy(update={"in_setup": False}).model_dump_json()
        self._change(table_id, seating=seating, mode="pad" if table.row.mode == "pad" else "game")

    def renew_invitation(self, table_id: str) -> None:
        with self.store.writing() as db:
            self._change(table_id, invitation=new_invitation(), code=new_code(db))

    def set_deleted(self, table_id: str, deleted: bool) -> None:
        """Hides a table, or brings it back."""
        with self.store.writing() as db:
            rows.set_deleted(db, self._row(db, table_id, deleted_too=True), time.time() if deleted else None)
        self.on_change(table_id)

    def redraw(self, table_id: str) -> None:
        """Tells the table's phones of a change outside its log, such as one to the box."""
        self._change(table_id)

    def _change(self, table_id: str, **columns: Any) -> None:
        with self.store.writing() as db:
            row = self._row(db, table_id)
            rows.save_table(db, row, row._replace(change_count=row.change_count + 1, **columns))
        # A phone that is woken inside an outer transaction reads only once that has ended.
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
        if kept and (kept.version, kept.row.moved) == (row.version, row.moved):
            return self._remember(kept if kept.row == row else Table(row, kept.timeline))
        if row.game not in self.games:
            raise Unreadable
        return self._remember(load(db, self.games[row.game], row))

    def _remember(self, table: Table) -> Table:
        self._memory.pop(table.id, None)
        self._memory[table.id] = table
        if len(self._memory) > TABLES_IN_MEMORY:
            del self._memory[next(iter(self._memory))]
        return table


def _is_repeated(db: Database, table_id: str, command_id: str, command: Model) -> bool:
    stored = rows.stored_command(db, table_id, command_id)
    if stored is not None and json.loads(stored) != json.loads(as_stored(command)):
        raise Stale(_("Another command was sent with this id before, so nothing was changed."), field="id")
    return stored is not None
