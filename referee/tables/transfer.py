"""A whole game as one JSON document, and back."""

import json
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from sqlite_utils import Database

from referee.core import limits
from referee.core.box import Box
from referee.core.box_file import check_format
from referee.core.checking import checked
from referee.core.errors import BadInput, Refusal, TooMuch
from referee.core.fields import Between, Model, OptionalName, OptionalText, Seat, Serial, Text
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.core.play import Event, Taught
from referee.store import rows
from referee.store.rows import EntryKind, LogRow, TableRow
from referee.tables import replay
from referee.tables.commands import TABLE_COMMAND_TYPES, TABLE_COMMANDS, CommandId, SetUp
from referee.tables.service import Tables, new_row
from referee.tables.summary import summarised
from referee.tables.table import Table
from referee.tables.timeline import follow

FORMAT = 1
# Seconds since 1970, up to the year 2200.
Moment = Annotated[float, Field(ge=0, le=7_258_118_400, allow_inf_nan=False)]


class Entry(Model):
    kind: EntryKind
    steps: Serial = 0
    id: CommandId | None = None
    at: Moment
    phone: OptionalName = ""
    seat: Seat | None = None
    command: dict[str, Any]
    events: list[Any] = Field(default_factory=list)


class GameFile(Model):
    format: Annotated[int, Between(1, FORMAT)]
    game: str
    mode: Mode = "game"
    seed: Annotated[int, Between(0, 2**53)]
    version: Serial
    setup: dict[str, Any]
    ended: Moment | None = None
    ticks: Annotated[tuple[Text, ...], Field(max_length=200, fail_fast=True)] = ()
    note: OptionalText = ""
    colours: Annotated[tuple[OptionalName, ...], Field(max_length=10, fail_fast=True)] = ()
    log: Annotated[tuple[Entry, ...], Field(min_length=1, fail_fast=True)]


GAME_FILES = TypeAdapter(GameFile)


def export_game(tables: Tables, table_id: str) -> dict[str, Any]:
    """With the seed, and without the invitation."""
    table = tables.get(table_id)
    # Read as moves, so that a damaged log is refused and not written out as if it were whole.
    log = [move.row for move in tables.moves(table, range(1, table.version + 1))]
    extras = {"note": table.row.note, "colours": json.loads(table.row.colours)}
    return {
        "format": FORMAT,
        "game": table.game.key,
        "mode": table.row.mode,
        "seed": table.row.seed,
        "version": table.version,
        "setup": table.setup,
        "ended": table.row.ended if table.state.final else None,
        "ticks": table.ticks,
        **{name: value for name, value in extras.items() if value},
        "log": [
            {
                "kind": entry.kind,
                "steps": entry.steps,
                "id": entry.command_id,
                "at": entry.at,
                "phone": entry.phone,
                "seat": entry.seat,
                "command": json.loads(entry.command),
                "events": json.loads(entry.events),
            }
            for entry in log
        ],
    }


def import_game(tables: Tables, document: dict[str, Any]) -> Table:
    """Always a new table. It is checked through `apply` alone, and never touches the box."""
    incoming = IncomingGame(tables, document)
    with tables.store.writing() as db:
        table_id = incoming.add(db)
    return tables.get(table_id)


class IncomingGame:
    """Every entry of a file, undone moves too, applied to the state that it was made in."""

    def __init__(self, tables: Tables, document: dict[str, Any]) -> None:
        self.file = file = _game_file(document)
        self.game = game = tables.game(file.game)
        self.origin = game.key, file.seed, file.log[0].at
        self._setup = checked(game.setups, file.setup, within="setup")
        self.log: list[LogRow] = []
        self._done: list[int] = []
        self._undone: list[tuple[int, ...]] = []
        self._states: dict[int, tuple[int, Any]] = {}
        self._ids: set[str] = set()
        self.state = game.state(seed=file.seed)
        for index, entry in enumerate(file.log):
            found = checked(game.events, entry.events, within=f"log.{index}.events")
            events = tuple(_plain_entry(game, each) if isinstance(each, Taught) else each for each in found)
            try:
                self._take(index + 1, entry, events)
            except Refusal as refusal:
                raise BadInput(str(refusal), field=f"log.{index}") from None
            except replay.MISFITS as error:
                raise BadInput(
                    _("This move does not fit the game before it."), field=f"log.{index}"
                ) from error

    def add(self, db: Database) -> str:
        row = new_row(db, self.game, self.file.mode, self.file.seed, self.file.log[0].at)
        rows.add_table(db, row)
        self.extend(db, row)
        return row.id

    def extend(self, db: Database, old: TableRow) -> None:
        """Bring a table whose log is the beginning of this one up to date."""
        file = self.file
        row = old._replace(
            mode=file.mode,
            version=file.version,
            revision=old.revision + file.version,
            ended=file.ended,
            setup=json.dumps(self._setup.model_dump(mode="json", exclude_none=True)),
            ticks=json.dumps(file.ticks),
            note=file.note or old.note,
            colours=json.dumps(file.colours),
        )
        rows.save_table(db, old, summarised(row, self.game, self.state, file.log[-1].at))
        rows.append(db, row.id, self.log[old.version :])
        for version, (depth, state) in self._states.items():
            replay.keep_snapshot(db, self.game, row.id, version, depth, state)

    def _take(self, version: int, entry: Entry, events: tuple[Event, ...]) -> None:
        game = self.game
        if entry.id in self._ids:
            raise BadInput(_("Its id stands on an earlier entry too."))
        if entry.id:
            self._ids.add(entry.id)
        sets_up = entry.command.get("type") == "set_up"
        follows = bool(self.state.questions) and not sets_up
        if events and entry.kind != "move":
            raise BadInput(_("Only a move has events."))
        follow(self._done, self._undone, version, entry.kind, entry.steps)
        if entry.kind == "move":
            self._states[version] = (len(self._done), game.fold(self.state, events))
        self.state = self._states[self._done[-1]][1]
        if not game.seats(self.state):
            raise BadInput(_("The game has not been set up."))
        # What cannot be put into words now could not be drawn later.
        for event in events:
            list(game.lines(event, self.state))
        game.result(self.state)
        if sets_up or version == 1:
            checked(game.setups, entry.command.get("setup"), within="command.setup")
            game.checklist(self.state, Box())
        self.log.append(
            LogRow(
                version=version,
                kind=entry.kind,
                steps=entry.steps,
                follows=follows,
                command_id=entry.id,
                at=entry.at,
                phone=entry.phone,
                seat=entry.seat,
                command=_as_stored(game, entry.command),
                events=game.events.dump_json(events, by_alias=True).decode(),
            )
        )


def _game_file(document: dict[str, Any]) -> GameFile:
    if "log" not in document:
        raise BadInput(_("This is not an exported game: it has no log."))
    check_format(document.get("format"), FORMAT)
    if isinstance(document["log"], list) and len(document["log"]) > limits.MOVES:
        raise TooMuch(_("A game may hold at most {most} moves.", most=limits.MOVES), field="log")
    file = checked(GAME_FILES, document)
    if file.version != len(file.log):
        cause = _("Entries expected: {version}. Found: {found}.", version=file.version, found=len(file.log))
        raise BadInput(cause, field="log")
    return file


def _as_stored(game: Game[Any], command: dict[str, Any]) -> str:
    """In its plain form, with "3" as 3. One that this version does not take stays: only events count."""
    adapter = TABLE_COMMANDS if command.get("type") in TABLE_COMMAND_TYPES else game.commands
    try:
        known: Model = adapter.validate_python(command)
        if isinstance(known, SetUp):
            known = SetUp(
                setup=game.setups.validate_python(known.setup).model_dump(mode="json", exclude_none=True)
            )
    except ValidationError:
        return json.dumps(command)
    return known.model_dump_json(by_alias=True, exclude_none=True)


def _plain_entry(game: Game[Any], event: Taught) -> Taught:
    """Likewise for what a move taught the box, which its event holds as free data."""
    try:
        section = game.section(event.section)
        return event.model_copy(update={"value": section.plain(section.parse(event.key, event.value))})
    except Refusal:
        return event
