"""What lies on the table at the start: dealt by the app, or tapped in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.chance import shuffled
from referee.core.errors import BrokenRule, needed
from referee.core.fields import Distinct, Model, Seat
from referee.core.language import _
from referee.core.play import Correction, Event, Question, Steps, at_seat
from referee.core.wording import Line, joined
from referee.games.galileo.features.base import Lines, Play
from referee.games.galileo.rules.faces import TileNumber
from referee.games.galileo.rules.position import SUBJECTS, Subject, Subjects
from referee.games.galileo.rules.rewards import BONUS_BOARD, Side
from referee.games.galileo.state import State
from referee.games.galileo.text import names


class Layout(Model):
    subjects: Subjects | None = None
    bonus_side: Side | None = None
    row: Annotated[tuple[TileNumber, ...], Field(min_length=5, max_length=6), Distinct] | None = None


class LayOut(Correction, Layout):
    """What lies on the table: the Subjects from the left, Tycho's row, and who began.

    With `keep_rows`, a Subject that changes its place takes everyone's rows along.
    """

    type: Literal["lay_out"]
    first: Seat | None = None
    keep_rows: bool = False

    def decide(self, play: Play) -> None:
        play.emit(LaidOut(**self.model_dump(exclude={"type"})))


class AskLayout(Question):
    type: Literal["ask_layout"] = "ask_layout"
    part: Literal["subjects", "bonus_side", "row"]

    class Answer(Layout):
        choice: Literal["yes", "no", "deal"] | None = None

    def answered(self, play: Play, answer: Answer) -> None:
        if answer.choice == "deal":
            self.deal(play)
        else:
            play.emit(LaidOut(**{self.part: needed(getattr(answer, self.part), self.part)}))

    def deal(self, play: Play) -> None:
        seed = play.state.seed
        if self.part == "subjects":
            play.emit(LaidOut(subjects=shuffled(SUBJECTS, seed, "subjects")[:4], dealt=True))
        elif self.part == "bonus_side":
            play.emit(LaidOut(bonus_side=shuffled(BONUS_BOARD, seed, "side")[0], dealt=True))
        else:
            play.emit(LaidOut(row=shuffled(sorted(play.state.rival.row), seed, "row"), dealt=True))

    def overtaken(self, play: Play) -> Steps | None:
        return [] if any(isinstance(e, LaidOut) and getattr(e, self.part) for e in play.events) else None


class LaidOut(Event, Layout):
    type: Literal["laid_out"] = "laid_out"
    first: Seat | None = None
    dealt: bool = False
    keep_rows: bool = False

    def apply(self, state: State) -> State:
        if self.keep_rows and self.subjects:
            state = _with_rows_following(state, self.subjects)
        parts = [part for part in Layout.model_fields if getattr(self, part)]
        kept = tuple(part for part in state.dealt if part not in parts)
        state = replace(
            state,
            subjects=self.subjects or state.subjects,
            bonus_side=self.bonus_side or state.bonus_side,
            dealt=(*kept, *parts) if self.dealt else kept,
        )
        if self.row:
            if state.tycho is None or sorted(self.row) != sorted(state.tycho.row):
                raise BrokenRule(
                    _("Tycho has tiles 1 to 5, and with Luna also 6, in a solo game."), field="row"
                )
            state = state.with_tycho(row=self.row)
        if self.first is not None:
            at_seat(state.people, self.first, "first")
            state = replace(state, first=self.first, active=self.first if state.turn == 1 else state.active)
        return state

    def lines(self, state: State) -> Lines:
        if self.subjects:
            subjects = joined(names.SUBJECTS[each] for each in self.subjects)
            yield Line(_("Subjects, from the left: {subjects}", subjects=subjects), kind="note")
        if self.bonus_side:
            yield Line(_("Bonus Board: side {side}", side=self.bonus_side), kind="note")
        if self.row:
            yield Line(_("Tycho’s row: {tiles}", tiles=joined(self.row)), kind="note")
        if self.first is not None:
            yield Line(_("{name} begins", name=state.name(self.first)), kind="note")


def _with_rows_following(state: State, subjects: Sequence[Subject]) -> State:
    """Moves everyone's rows with their Subjects. A new Subject takes those of the one that it replaces."""
    replaced = (scale for scale, old in enumerate(state.subjects) if old not in subjects)
    scales = [state.subjects.index(each) if each in state.subjects else next(replaced) for each in subjects]
    for seat, player in enumerate(state.players):
        state = state.with_player(seat, university=tuple(player.university[scale] for scale in scales))
    return state
