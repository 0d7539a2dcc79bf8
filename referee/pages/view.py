"""One phone's view of a table. A game's subclass adds all that its templates show, as cached properties."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.game import Seated
from referee.core.play import Asked, S
from referee.core.reference import SetupStep
from referee.core.result import Result
from referee.core.wording import Line
from referee.pages.pad import Pad
from referee.tables.table import Move, Table


@dataclass(frozen=True)
class Link:
    """An entry under More, which opens a sheet."""

    label: str
    sheet: str
    icon: str = ""
    note: str = ""
    query: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Rehearsal(Generic[S]):
    state: S
    lines: list[Line]


@dataclass(frozen=True, kw_only=True)
class View(Generic[S]):
    """`query` is the address's, and `entered` the command that an unsent form would send.

    A sheet keeps the seat that it was `opened_for`. `chosen_seat` is the one tapped on the board.
    """

    table: Table
    state: S
    box: Box
    phone: str = ""
    own_seat: int | None = None
    chosen_seat: int | None = None
    opened_for: int | None = None
    query: Mapping[str, Any] = field(default_factory=dict)
    entered: Mapping[str, Any] = field(default_factory=dict)
    undone_answer: Callable[[Table, Asked], Mapping[str, Any]] = lambda table, asked: {}

    # What a game overrides.

    @property
    def board(self) -> str:
        """The template, in the game's folder, of its main page while nothing is asked."""
        return "board.html"

    @property
    def counting(self) -> bool:
        """Whether the score pad takes the board's place."""
        return self.table.row.mode == "pad" or self.table.game.counting(self.state)

    @property
    def more(self) -> Sequence[Link]:
        return ()

    def score_pad(self) -> Pad:
        raise TypeError(f"{type(self).__name__} has no score pad.")

    # What every game gets.

    @cached_property
    def seat(self) -> int:
        """Whom the phone acts for."""
        wanted = (self.opened_for, self.chosen_seat, self.own_seat)
        return next((seat for seat in wanted if seat is not None), self.state.active)

    @cached_property
    def seats(self) -> list[Seated]:
        return self.table.seats

    @cached_property
    def people(self) -> list[int]:
        return [seat for seat, each in enumerate(self.seats) if not each.rival]

    @cached_property
    def colours(self) -> list[str]:
        return self.table.colours

    @cached_property
    def short_names(self) -> list[str]:
        """As short as the number of seats needs, and still different from each other."""
        return short_names([each.name for each in self.seats], max(6, 30 // len(self.seats)))

    @property
    def still_counting(self) -> list[str]:
        return [self.seats[seat].name for seat in self.table.seating.still_counting]

    @cached_property
    def result(self) -> Result | None:
        return self.table.result

    @cached_property
    def steps(self) -> Sequence[SetupStep]:
        return self.table.game.checklist(self.state, self.box)

    @cached_property
    def lines(self) -> list[Line]:
        """What just happened: the last move, after those that led to it through questions."""
        return self.table.lines(*self.table.latest)

    @cached_property
    def asked(self) -> Asked | None:
        """The question on this phone's screen. The final counts are the score pad's, and come last."""
        named = [each for each in self._questions if str(each.id) == self.query.get("question")]
        mine = [each for each in self._questions if self.is_mine(each) and "meanwhile" not in self.query]
        return next(iter(named or sorted(mine, key=lambda each: each.seat not in (None, self.seat))), None)

    @property
    def question(self) -> Any:
        return self.asked.question if self.asked else None

    @property
    def waiting(self) -> list[Asked]:
        """Open questions that this screen does not ask."""
        return [] if self.asked else self._questions

    @cached_property
    def final_counts(self) -> Asked | None:
        return next((each for each in self.state.questions if each.question.final_counts), None)

    @cached_property
    def prefilled(self) -> Mapping[str, Any]:
        """For the question's form: what the box knows by now, or else the answer that was undone."""
        if self.asked is None:
            return {}
        return self.question.known(self.state, self.box) or self.undone_answer(self.table, self.asked)

    def rehearse(self, command: Mapping[str, Any]) -> Rehearsal[S]:
        """What a command would do, with nothing stored. It may raise the command's refusal."""
        game = self.table.game
        events = game.decide(self.state, checked(game.commands, dict(command)), self.box)
        after = game.fold(self.state, events)
        return Rehearsal(after, [line for event in events for line in game.lines(event, after)])

    def gist(self, move: Move) -> str:
        """A move in a few words, for Undo and Redo."""
        lines = self.table.lines(move)
        telling = [line for line in lines if line.kind == "do"] if move.answers else []
        return next((line.text for line in (*telling, *lines)), "")

    @cached_property
    def _questions(self) -> list[Asked]:
        return [each for each in self.state.questions if not each.question.final_counts]

    def is_mine(self, asked: Asked) -> bool:
        """Another player's question comes to a seated phone only if that phone is acting for them."""
        seat, last = asked.seat, self.table.latest
        if self.own_seat is None or seat is None or seat in (self.own_seat, self.chosen_seat):
            return True
        acted = any(move.row.phone == self.phone and move.command.get("player") == seat for move in last)
        return acted or seat not in self.people


def short_names(names: Sequence[str], room: int) -> list[str]:
    """A first name if that is enough, else the beginning, with the end where beginnings are alike."""

    def shortened(name: str) -> list[str]:
        first, *rest = name.split() or [name]
        initial = f"{first[: room - 2]} {rest[-1][0]}" if rest else name
        cut = f"{name[: room - 1]}…"
        ends = [f"{name[: room - 1 - size]}…{name[-size:]}" for size in range(2, room - 1)]
        return [each for each in (name, first, initial, cut, *ends) if len(each) <= room]

    forms = [shortened(name) for name in names]
    return [
        next((each for each in own if each == name or sum(each in other for other in forms) == 1), name)
        for name, own in zip(names, forms, strict=True)
    ]
