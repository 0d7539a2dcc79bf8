"""The final score, and the point values that it rests on."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.errors import BadInput
from referee.core.language import _
from referee.core.play import Command, Event, Play
from referee.core.wording import Line
from referee.games.luna_capital import box
from referee.games.luna_capital.features.turns import check_no_question
from referee.games.luna_capital.result import scores_now
from referee.games.luna_capital.rules.scoring import Part
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.state import MOST_PLAYERS, State


class Finish(Command):
    """Score the game as it stands. Sent again later, it scores anew with the box's present values."""

    after_the_end: ClassVar[bool] = True
    type: Literal["finish"]

    def decide(self, play: Play[State]) -> None:
        check_no_question(play.state)
        play.emit(Finished(scores=scores_now(play.state, play.state.values)))


class Finished(Event):
    type: Literal["finished"] = "finished"
    scores: Annotated[
        tuple[Annotated[tuple[Part, ...], Field(max_length=20, fail_fast=True)], ...],
        Field(max_length=MOST_PLAYERS, fail_fast=True),
    ]

    def apply(self, state: State) -> State:
        if len(self.scores) != len(state.players):
            raise BadInput(_("A result needs one score for each player."))
        return replace(state, final=self.scores)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The game is scored"), kind="note")


class ValuesRead(Event):
    type: Literal["values_read"] = "values_read"
    values: Values

    def apply(self, state: State) -> State:
        return replace(state, values=self.values)

    def lines(self, state: State) -> Iterable[Line]:
        return ()


def follow_the_box(play: Play[State], command: Command) -> None:
    """A finished game keeps its values until it is scored again."""
    values = box.values(play.box)
    if values != play.state.values and (isinstance(command, Finish) or not play.state.final):
        play.emit(ValuesRead(values=values))


def follow_corrections(play: Play[State], command: Command) -> None:
    if play.state.final and (scores := scores_now(play.state, play.state.values)) != play.state.final:
        play.emit(Finished(scores=scores))
