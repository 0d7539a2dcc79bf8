"""Which moves of an append-only log stand, and which can be redone."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from referee.core.errors import BadInput, BrokenRule
from referee.core.game import Game
from referee.core.language import _
from referee.core.play import Asked, Event
from referee.store.rows import LogRow

RECENT_ANSWERS = 60
# How `apply` and its like fail on a log that no play could have written.
MISFITS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration)


@dataclass(frozen=True, eq=False)
class Move:
    """One command, its events, and the state after them. The start of a replay holds what it `replaced`."""

    row: LogRow
    command: dict[str, Any]
    events: tuple[Event, ...]
    state: Any
    replaced: tuple["Move", ...] = ()

    @property
    def sets_up(self) -> bool:
        return self.command.get("type") == "set_up"

    @property
    def answers(self) -> bool:
        return self.command.get("type") == "answer"

    @property
    def ends_replay(self) -> bool:
        return self.command.get("type") == "replayed"


@dataclass
class Timeline:
    """`undone` holds, for each undo, how many moves it left standing and those that it took back."""

    game: Game[Any]
    empty: Any
    done: list[Move] = field(default_factory=list)
    undone: list[tuple[int, list[Move]]] = field(default_factory=list)
    # The latest answers, undone ones too, each with its question.
    answers: list[tuple[Asked, Move]] = field(default_factory=list)

    @property
    def state(self) -> Any:
        return self.done[-1].state if self.done else self.empty

    def copy(self) -> "Timeline":
        return Timeline(
            self.game, self.empty, list(self.done), list(self.undone), self.answers[-RECENT_ANSWERS:]
        )

    def add(self, row: LogRow, command: dict[str, Any], events: tuple[Event, ...] = ()) -> None:
        """Follows the next entry of the log."""
        if events and row.kind != "move":
            raise BadInput(_("Only a move has events."))
        if row.kind == "redo":
            if not self.undone:
                raise BrokenRule(_("There is nothing to redo."))
            kept, moves = self.undone.pop()
            self.done[kept:] = moves
        elif row.kind == "undo":
            taken = self._take_back(row.steps)
            self.undone.append((len(self.done), taken))
            self.done += taken[0].replaced
        else:
            replaced = tuple(self._take_back(row.steps)) if row.kind == "replay" else ()
            move = Move(row, command, events, self.game.fold(self.state, events), replaced)
            asked = [each for each in self.state.questions if each.id == command.get("question")]
            self.answers += [(each, move) for each in asked if move.answers]
            self.done.append(move)
            self.undone.clear()

    def answers_taken_back(self, asked: Asked) -> list[Move]:
        """Returns what was said to this same question and undone, unless it has been answered since."""
        same = [pair for pair in self.answers[-RECENT_ANSWERS:] if pair[0].question == asked.question]
        undone = takewhile(lambda pair: pair[1] not in self.done, reversed(same))
        # Some questions come every turn, and of several undone turns this one's has the same id.
        return [move for _asked, move in sorted(undone, key=lambda pair: pair[0].id != asked.id)]

    def _take_back(self, steps: int) -> list[Move]:
        if not 0 < steps < len(self.done):
            raise BrokenRule(_("There is nothing to undo."))
        taken = self.done[-steps:]
        del self.done[-steps:]
        return taken
