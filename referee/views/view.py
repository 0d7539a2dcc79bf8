"""One phone's view of a table. A game's subclass adds all that its templates show, as cached properties."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Generic

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.errors import Refusal
from referee.core.language import _
from referee.core.play import Asked
from referee.core.prompts import Button, Input, Prompt
from referee.core.record import RECORD
from referee.core.result import Result
from referee.core.seats import Seated
from referee.core.state import S
from referee.core.texts import SetupStep, worded
from referee.core.wording import Line
from referee.tables.table import Table
from referee.views.names import short_names
from referee.views.pad import Category, Pad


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

    def sheet(self, name: str) -> Prompt | None:
        """Returns a sheet as data. Without one, it is drawn by the game's template `sheets/NAME.html`."""
        if name != "record" or not self.can_switch_record:
            return None
        return Prompt(
            _("How much to record"),
            _(
                "The score comes out right either way. If you record every turn, the app also knows whose "
                "turn it is."
            ),
            [
                Input("record", _("This table will"), "choice", self.state.record, options=RECORD),
                *self.catch_up,
            ],
            main=Button(_("Save")),
            command={"type": "set_record"},
        )

    @property
    def can_switch_record(self) -> bool:
        has_switch = "record" in self.table.game.setup.model_fields
        return has_switch and self.table.row.mode == "game" and not (self.state.final or self.counting)

    @property
    def catch_up(self) -> Sequence[Input]:
        """What the sheet "record" also asks when a table begins to record every turn."""
        return ()

    def score_pad(self) -> Pad:
        """Returns the pad, from the categories in the game's text file."""
        categories = [
            Category(
                each.id,
                each.title,
                each.about,
                each.icon,
                self.pad_points(each.id),
                partial(self.pad_inputs, each.id),
                each.shared,
            )
            for each in worded(self.table.game.texts.game.categories, self.facts)
        ]
        return Pad(categories=categories, seats=range(len(self.seats)), totals=self.pad_totals)

    def pad_points(self, category: str) -> Sequence[int]:
        """Returns what a category is worth so far, by seat."""
        return ()

    def pad_inputs(self, category: str, seat: int) -> Sequence[Input]:
        """Returns a seat's fields in a category. By default it is one count, as in a game of a pad alone."""
        text = next(each for each in self.table.game.texts.game.categories if each.id == category)
        name = f"counts.{category}"
        value = self.known(seat, name, self.state.players[seat].counts.get(category, 0))
        return [Input(name, text.title, value=value, low=text.low, high=text.high)]

    # What every game gets.

    @cached_property
    def seat(self) -> int:
        """Whom the phone acts for."""
        wanted = (self.opened_for, self.chosen_seat, self.own_seat)
        return next((seat for seat in wanted if seat is not None), self.state.active)

    def known(self, seat: int, number: str, value: Any) -> Any:
        """Returns the value, or None for a number that nobody has kept up or entered."""
        return value if self.state.knows(seat, number) else None

    @cached_property
    def facts(self) -> dict[str, Any]:
        return self.table.game.facts(self.state, self.box, None)

    @cached_property
    def scores_now(self) -> tuple[Any, ...]:
        """Each seat's score if the game ended now, with the values that a finished game keeps."""
        scoring = self.table.game.scoring
        return scoring.scores(self.state, scoring.values(self.state, self.box))

    @property
    def pad_totals(self) -> list[int]:
        scored, scoring = replace(self.state, final=self.scores_now), self.table.game.scoring
        return [sum(line.points for line in scoring.lines(scored, seat)) for seat in range(len(self.seats))]

    @cached_property
    def outdated(self) -> bool:
        return self.table.game.scoring.is_outdated(self.state, self.box)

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
        return short_names([each.name for each in self.seats], max(7, 40 // len(self.seats)))

    @property
    def still_counting(self) -> list[str]:
        return [self.seats[seat].name for seat in self.table.seating.still_counting]

    @property
    def others_counting(self) -> list[str]:
        return [self.short_names[seat] for seat in self.table.seating.still_counting if seat != self.own_seat]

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

    @property
    def final_counts(self) -> Asked | None:
        return self.state.final_counts

    @cached_property
    def prefilled(self) -> Mapping[str, Any]:
        """For the question's form: what the box knows by now, or else the answer that was undone."""
        if self.asked is None:
            return {}
        return self.question.known(self.state, self.box) or self._undone_answer(self.asked)

    def _undone_answer(self, asked: Asked) -> Mapping[str, Any]:
        for move in self.table.timeline.answers_taken_back(asked):
            # One from an edited file may not fit, and the form is then better left empty.
            with suppress(Refusal):
                checked(self.table.game.commands, move.command)
                return move.command
        return {}

    def rehearse(self, command: Mapping[str, Any]) -> Rehearsal[S]:
        """What a command would do, with nothing stored. It may raise the command's refusal."""
        game = self.table.game
        events = game.decide(self.state, checked(game.commands, dict(command)), self.box)
        after = game.fold(self.state, events)
        return Rehearsal(after, [line for event in events for line in game.lines(event, after)])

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
