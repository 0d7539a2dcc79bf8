"""What the features share: bounded numbers, base classes, and a player's action."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from referee.core import play as core
from referee.core.errors import BrokenRule
from referee.core.fields import Between, Model, Seat
from referee.core.language import _
from referee.core.play import Asked, Command, Event, Question, Steps
from referee.core.wording import Line, LineKind
from referee.games.galileo.state import State

Play = core.Play[State]
Lines = Iterator[Line]
Amount = Annotated[int, Between(0, 1200)]
Number = Annotated[int, Between(0, 99)]


class Seated(Model):
    seat: Seat

    def kind_of_move(self, state: State) -> LineKind:
        """Returns a line's kind. The app keeps Tycho's own pieces, so nobody has to move those."""
        return "piece" if state.is_rival(self.seat) else "do"


class SoloOnly(Model):
    """Marks an event, step or question that a game without Tycho cannot hold."""


class Notice(Event):
    """An event that only tells the table something, and changes no state."""

    def apply(self, state: State) -> State:
        return state


def open_question(state: State, kind: type[Question], **fields: object) -> Asked | None:
    """Returns the open question of that kind with those fields, which a command may answer in passing."""
    same = (each for each in state.questions if isinstance(each.question, kind))
    return next((each for each in same if fields.items() <= dict(each.question).items()), None)


def refuse_for_tycho(state: State, seat: int) -> None:
    if state.is_rival(seat):
        message = _("The app plays Tycho’s turns, but you can correct his numbers.")
        raise BrokenRule(message, fix="correct", seat=seat)


class Action(Command):
    """Something that a person did in a turn."""

    player: Seat

    @abstractmethod
    def act(self, play: Play) -> Steps | None: ...

    def decide(self, play: Play) -> Steps | None:
        state = play.state
        refuse_for_tycho(state, self.player)
        steps = self.act(play)
        # Only where End turn is in use does the app know whose turn it is. It says so once a turn.
        if state.follows_turns and state.turn > 1 and self.player != state.active and not state.warned:
            play.emit(OutOfTurn(seat=self.player, active=state.active))
        return steps


class OutOfTurn(Event, Seated):
    type: Literal["out_of_turn"] = "out_of_turn"
    active: Seat

    def apply(self, state: State) -> State:
        return replace(state, warned=True)

    def lines(self, state: State) -> Lines:
        why = _("It was recorded all the same. End turn is optional in a group.")
        yield Line(
            _("The app thought that it was {name}’s turn", name=state.name(self.active)), why, kind="warning"
        )
