"""A table at one moment: its game, its state and its moves."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from typing import Annotated, Any

from referee.core.fields import Between, Model, Name
from referee.core.game import Game
from referee.core.result import Result
from referee.core.seats import Seated
from referee.core.wording import Line
from referee.store.rows import TableRow
from referee.tables.seating import Seating
from referee.tables.timeline import Move, Timeline

COLOURS = ("blue", "orange", "green", "purple", "yellow", "red", "pink", "white", "black")
Total = Annotated[int, Between(-(10**9), 10**9)]


def with_free_colours(chosen: Sequence[str], seats: int) -> list[str]:
    """Returns each seat's chosen colour, or a free one where an earlier seat has that."""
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


class Challenger(Model):
    """Who sent a solo game to be played again, and how theirs ended."""

    name: Name
    score: Total
    rival_score: Total


@dataclass(frozen=True)
class Table:
    row: TableRow
    timeline: Timeline

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def version(self) -> int:
        return self.row.version

    @property
    def game(self) -> Game[Any]:
        return self.timeline.game

    @property
    def state(self) -> Any:
        return self.timeline.state

    @property
    def moves(self) -> Sequence[Move]:
        """The moves that stand, from the setup on."""
        return self.timeline.done

    @cached_property
    def latest(self) -> Sequence[Move]:
        """The last move, after those that led up to it through questions."""
        start = next((at for at in reversed(range(len(self.moves))) if not self.moves[at].row.follows), 0)
        return self.moves[start:]

    @cached_property
    def replay(self) -> Sequence[Move]:
        """The moves from the start of a replay on, while it is under way or has only just ended."""
        for at in reversed(range(len(self.moves))):
            if self.moves[at].row.kind == "replay":
                return self.moves[at:]
            if self.moves[at].ends_replay and at < len(self.moves) - 1:
                break
        return ()

    @property
    def replaying(self) -> bool:
        return bool(self.replay) and not self.replay[-1].ends_replay

    @property
    def next_redo(self) -> Move | None:
        """The move that a redo would bring back first."""
        return self.timeline.undone[-1][1][0] if self.timeline.undone else None

    @property
    def can_undo(self) -> bool:
        return len(self.moves) > 1

    def to_undo(self, whole: bool) -> Sequence[Move]:
        """Returns what an undo would take back. A replay always goes whole."""
        return self.replay or (self.latest if whole else self.moves[-1:])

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
    def challenger(self) -> Challenger | None:
        return Challenger.model_validate_json(self.row.challenger) if self.row.challenger else None

    @property
    def in_setup(self) -> bool:
        return self.seating.in_setup and self.state.turn == 1 and not self.state.final

    @property
    def colours(self) -> list[str]:
        return with_free_colours(json.loads(self.row.colours), len(self.state.players))

    def seat_or_none(self, seat: int | None) -> int | None:
        return seat if seat is not None and seat < len(self.state.players) else None

    # These hold words, so they are made afresh for each request.
    @property
    def seats(self) -> list[Seated]:
        return self.game.seats(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def lines(self, *moves: Move) -> list[Line]:
        events = (event for move in moves for event in move.events)
        return [line for event in events for line in self.game.lines(event, self.state)]

    def gist(self, move: Move) -> str:
        """Returns a move in a few words."""
        lines = self.lines(move)
        begins_with_a_note = move.answers or (lines and lines[0].kind == "note")
        telling = [line for line in lines if line.kind == "do"] if begins_with_a_note else []
        return next((line.text for line in (*telling, *lines)), "")
