"""A table at one moment: its game, its state and its latest moves."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from referee.core.game import Game, Seated
from referee.core.play import Event
from referee.core.result import Result
from referee.core.wording import Line
from referee.store.rows import LogRow, TableRow
from referee.tables.seating import Seating
from referee.tables.timeline import Timeline

COLOURS = ("blue", "orange", "green", "purple", "yellow", "red", "pink", "white", "black")


def with_free_colours(chosen: Sequence[str], seats: int) -> list[str]:
    """One for every seat: the one that it chose, unless an earlier seat has it, or else a free one."""
    wanted = [*chosen, *[""] * seats][:seats]
    free = (each for each in cycle(COLOURS) if each not in wanted)
    return [
        each if each in COLOURS and each not in wanted[:seat] else next(free)
        for seat, each in enumerate(wanted)
    ]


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
    events: tuple[Event, ...]
    command: dict[str, Any]

    @property
    def sets_up(self) -> bool:
        return self.command.get("type") == "set_up"

    @property
    def answers(self) -> bool:
        return self.command.get("type") == "answer"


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

    @property
    def seating(self) -> Seating:
        return Seating.model_validate_json(self.row.seating)

    @property
    def colours(self) -> list[str]:
        return with_free_colours(json.loads(self.row.colours), len(self.state.players))

    def seat_or_none(self, seat: int | None) -> int | None:
        return seat if seat is not None and seat < len(self.state.players) else None

    # These hold words, so they are made afresh for each request.
    @property
    def seats(self) -> list[Seated]:
        return list(self.game.seats(self.state))

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def lines(self, *moves: Move) -> list[Line]:
        events = (event for move in moves for event in move.events)
        return [line for event in events for line in self.game.lines(event, self.state)]
