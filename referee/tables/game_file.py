"""A whole game as one JSON document, and back."""

import json
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from sqlite_utils import Database

from referee.core import limits
from referee.core.box import Box, Entries
from referee.core.box_file import check_format, read_entries
from referee.core.checking import checked
from referee.core.ending import ValuesKept
from referee.core.errors import BadInput, Refusal, TooMuch
from referee.core.fields import Between, Model, OptionalName, OptionalText, Seat, Serial, Text
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.core.play import Event, Taught
from referee.store import boxes, edits, rows
from referee.store.rows import EntryKind, LogRow, TableRow
from referee.tables.commands import CommandId, as_stored, read_command
from referee.tables.moves import follows
from referee.tables.service import Tables, load, new_row
from referee.tables.summary import summarised
from referee.tables.table import Challenger
from referee.tables.timeline import MISFITS, Timeline

FORMAT = 2
# What a person may change of a game, outside its log.
DETAILS = ("note", "ended", "colours")
# Seconds since 1970, up to the year 2200.
Moment = Annotated[float, Field(ge=0, le=7_258_118_400, allow_inf_nan=False)]
Seed = Annotated[int, Between(0, 2**53)]


class Entry(Model):
    kind: EntryKind
    steps: Serial = 0
    id: CommandId | None = None
    at: Moment
    phone: OptionalName = ""
    seat: Seat | None = None
    command: dict[str, Any]
    events: list[Any] = Field(default_factory=list)
    replays: Serial | None = None


class GameFile(Model):
    """`edited` says when each detail was last changed, and when the game was last `restored`.

    `guest_entries` are not yet in the box.
    """

    format: Annotated[int, Between(1, FORMAT)]
    game: str
    mode: Mode = "game"
    seed: Seed
    version: Serial
    setup: dict[str, Any]
    ended: Moment | None = None
    ticks: Annotated[tuple[Text, ...], Field(max_length=200, fail_fast=True)] = ()
    note: OptionalText = ""
    colours: Annotated[tuple[OptionalName, ...], Field(max_length=10, fail_fast=True)] = ()
    edited: dict[OptionalName, Moment] = {}
    guest_entries: dict[str, Any] = {}
    challenger: Challenger | None = None
    log: Annotated[tuple[Entry, ...], Field(min_length=1, fail_fast=True)]


GAME_FILES = TypeAdapter(GameFile)


def export_game(tables: Tables, table_id: str) -> dict[str, Any]:
    """Returns a game's file, with the seed and without the invitation."""
    with tables.store.reading() as db:
        return game_document(db, tables.get(table_id).game, tables.get(table_id).row)


def game_document(db: Database, game: Game[Any], row: TableRow) -> dict[str, Any]:
    # Loaded, so that a damaged log is refused and not written out as if it were whole.
    table = load(db, game, row)
    extras = {
        "note": row.note,
        "colours": json.loads(row.colours),
        "edited": {
            name: at for name in (*DETAILS, edits.RESTORED) if (at := edits.when(db, (name, *row.origin)))
        },
        "guest_entries": boxes.read(db, game.key, row.id),
        "challenger": table.challenger and table.challenger.model_dump(),
    }
    return {
        "format": FORMAT,
        "game": game.key,
        "mode": row.mode,
        "seed": row.seed,
        "version": row.version,
        "setup": table.setup,
        "ended": row.ended if table.state.final else None,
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
                **({"replays": entry.replays} if entry.replays else {}),
            }
            for entry in rows.log(db, row.id)
        ],
    }


class IncomingGame:
    """A game file. Its log is checked through `apply` alone, and only when it is needed."""

    def __init__(self, tables: Tables, document: dict[str, Any]) -> None:
        self.file = file = _game_file(document)
        self.game = game = tables.game(file.game)
        self.origin = game.key, file.seed, file.log[0].at
        self.moments = [entry.at for entry in file.log]
        self.guest_entries: Entries = read_entries(file.guest_entries, game.sections)
        self.details: dict[str, Any] = {
            "note": file.note,
            "ended": file.ended,
            "colours": json.dumps(file.colours),
        }
        self._setup = checked(game.setups, file.setup, within="setup")

    @cached_property
    def played(self) -> tuple[list[LogRow], Any]:
        """The log's rows, undone moves too, and the state after them."""
        timeline = Timeline(self.game, self.game.empty(self.file.seed, self.file.mode))
        log: list[LogRow] = []
        ids: set[str | None] = set()
        for index, entry in enumerate(self.file.log):
            found = checked(self.game.events, entry.events, within=f"log.{index}.events")
            try:
                if entry.id and entry.id in ids:
                    raise BadInput(_("Its id stands on an earlier entry too."))
                ids.add(entry.id)
                log.append(self._take(timeline, index + 1, entry, found))
            except Refusal as refusal:
                raise BadInput(str(refusal), field=f"log.{index}") from None
            except MISFITS as error:
                raise BadInput(
                    _("This move does not fit the game before it."), field=f"log.{index}"
                ) from error
        return log, timeline.state

    def add(self, db: Database, beside: TableRow | None = None) -> TableRow:
        """Adds it as a table. `beside` another copy it starts with that one's details, which then merge."""
        row = new_row(db, self.game, self.file.mode, self.file.seed, self.file.log[0].at)
        challenger = self.file.challenger.model_dump_json() if self.file.challenger else None
        details = {name: getattr(beside, name) for name in DETAILS} if beside else self.details
        rows.add_table(db, row := row._replace(challenger=challenger, **details))
        for name, at in self.file.edited.items():
            if name in DETAILS and not beside and not edits.when(db, (name, *self.origin)):
                edits.note(db, (name, *self.origin), at)
        return self.extend(db, row)

    def extend(self, db: Database, old: TableRow) -> TableRow:
        """Brings a table whose log is the beginning of this one up to date."""
        file, (log, state) = self.file, self.played
        dated = old.ended and edits.when(db, ("ended", *self.origin))
        row = old._replace(
            mode=file.mode,
            version=file.version,
            change_count=old.change_count + file.version,
            ended=old.ended if dated or (old.ended and "ended" in file.edited) else file.ended,
            setup=json.dumps(self._setup.model_dump(mode="json", exclude_none=True)),
            ticks=json.dumps(file.ticks),
        )
        rows.save_table(db, old, row := summarised(row, self.game, state, file.log[-1].at))
        rows.append(db, row.id, log[old.version :])
        return row

    def _take(self, timeline: Timeline, version: int, entry: Entry, found: tuple[Event, ...]) -> LogRow:
        game = self.game
        events = tuple(_with_plain_entries(game, each) for each in found)
        row = LogRow(
            version=version,
            kind=entry.kind,
            steps=entry.steps,
            follows=follows(timeline.state, entry.command),
            command_id=entry.id,
            at=entry.at,
            phone=entry.phone,
            seat=entry.seat,
            command=_plain_command(game, entry.command),
            events=game.events.dump_json(events, by_alias=True).decode(),
            replays=entry.replays,
        )
        timeline.add(row, entry.command, events)
        state = timeline.state
        if not state.players:
            raise BadInput(_("The game has not been set up."))
        # What cannot be put into words now could not be drawn later.
        for event in events:
            list(game.lines(event, state))
        game.seats(state)
        if game.result(state):
            game.scoring.is_outdated(state, game.scoring.values(state, Box()))
        if entry.command.get("type") == "set_up" or version == 1:
            checked(game.setups, entry.command.get("setup"), within="command.setup")
            game.checklist(state, Box())
        return row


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


def _plain_command(game: Game[Any], command: dict[str, Any]) -> str:
    """Returns it with "3" as 3. One that this version does not take stays as it is: only events count."""
    try:
        return as_stored(read_command(game, command))
    except Refusal:
        return json.dumps(command)


def _with_plain_entries(game: Game[Any], event: Event) -> Event:
    """Does the same for box entries, which events hold as free data."""
    with suppress(Refusal):
        if isinstance(event, Taught):
            section = game.section(event.section)
            return event.model_copy(update={"value": section.plain(section.parse(event.key, event.value))})
        if isinstance(event, ValuesKept):
            return event.model_copy(update={"values": read_entries(event.values, game.sections)})
    return event
