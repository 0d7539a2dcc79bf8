"""A table at one moment: its game, its state and its latest moves."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from referee.core.fields import Model
from referee.core.game import Game, Seated
from referee.core.result import Result
from referee.core.wording import Line
from referee.store.rows import LogRow, TableRow
from referee.tables.timeline import Timeline


@dataclass(frozen=True)
class Actor:
    """Who sent a command. Only the host's answers go into the owner's box."""

    phone: str = ""
    seat: int | None = None
    host: bool = False


@dataclass(frozen=True)
class Move:
    """One command and all that followed from it."""

    row: LogRow
    events: tuple[Model, ...]
    command: dict[str, Any]


@dataclass(frozen=True)
class Table:
    """`latest` is the last move with the moves that led up to it through questions.

    `next_redo` is the move that a redo would bring back first.
    """

    row: TableRow
    game: Game[Any]
    state: Any
    timeline: Timeline
    latest: tuple[Move, ...]
    next_redo: Move | None

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def version(self) -> int:
        return self.row.version

    @property
    def can_undo(self) -> bool:
        return len(self.timeline.done) > 1

    @property
    def setup(self) -> dict[str, Any]:
        return dict(json.loads(self.row.setup))

    @property
    def ticks(self) -> list[str]:
        return list(json.loads(self.row.ticks))

    @cached_property
    def seats(self) -> list[Seated]:
        return list(self.game.seats(self.state))

    @cached_property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def lines(self, *moves: Move) -> list[Line]:
        events = (event for move in moves for event in move.events)
        return [line for event in events for line in self.game.lines(event, self.state)]

    def old_answer(self, question: int) -> dict[str, Any]:
        """What was said to this question before it was reopened by an undo."""
        command = self.next_redo.command if self.next_redo else {}
        if command.get("question") != question:
            return {}
        try:
            self.game.commands.validate_python(command)
        except ValidationError:
            # From an edited file or another version: the form is better left empty.
            return {}
        return command
