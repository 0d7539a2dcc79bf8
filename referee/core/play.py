"""Deciding one command: emitting events, and pausing a chain of effects on a question."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field, JsonValue

from referee.core import limits
from referee.core.box import Box, Section
from referee.core.errors import BadInput, BrokenRule, Stale, TooMuch
from referee.core.fields import Model, Name, Serial

StepT = TypeVar("StepT")
T = TypeVar("T")


class Question(Model):
    """A step that needs something from the table. Its chain waits here until it is answered."""


class Asked(Model, Generic[StepT]):
    """An open question, followed by the steps that wait for it. A game subclasses `Asked[ItsStep]`."""

    type: Literal["asked"] = "asked"
    id: Serial
    steps: Annotated[tuple[StepT, ...], Field(min_length=1, max_length=2000)]

    @property
    def question(self) -> StepT:
        return self.steps[0]


class Answered(Model):
    type: Literal["answered"] = "answered"
    id: Serial


class Taught(Model):
    """An answer that goes into the box. Replaying or importing it changes nothing."""

    type: Literal["taught"] = "taught"
    section: Name
    key: Name
    value: JsonValue


@dataclass(frozen=True, kw_only=True)
class GameState:
    """What every game's state holds. A game with questions narrows the type of `questions`.

    `first` is the seat that began, and `active` the one whose turn it is.
    """

    seed: int = 0
    turn: int = 1
    first: int = 0
    active: int = 0
    asked: int = 0
    questions: tuple[Asked[Any], ...] = ()


S = TypeVar("S", bound=GameState)


def apply_shared(state: S, event: Asked[Any] | Answered | Taught, seats: int) -> S:
    """The part of `apply` that is the same in every game."""
    if isinstance(event, Asked):
        if not isinstance(event.question, Question):
            raise BadInput("A chain of steps can only wait on a question.")
        if len(state.questions) >= limits.OPEN_QUESTIONS:
            raise TooMuch(f"{limits.OPEN_QUESTIONS} questions are open. Answer some of them first.")
        for step in event.steps:
            at_seat(range(seats), getattr(step, "seat", 0))
        return replace(state, asked=event.id, questions=(*state.questions, event))
    if isinstance(event, Answered):
        return replace(state, questions=tuple(q for q in state.questions if q.id != event.id))
    return state


def check_can_end_turn(state: GameState, turn: int) -> None:
    if turn != state.turn:
        raise Stale("That turn has been ended already.")
    if state.questions:
        raise BrokenRule("A question is still open. Answer it, and then end the turn.")


def at_seat(players: Sequence[T], seat: int, field: str = "player") -> T:
    if not 0 <= seat < len(players):
        last = f"Seats run from 0 to {len(players) - 1}." if players else "There are no players."
        raise BadInput(f"{field}: there is no seat {seat}. {last}", field=field)
    return players[seat]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less one of `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class Play(Generic[S]):
    """A command in the making. Each event is applied at once, so later rules see what it did."""

    def __init__(self, state: S, box: Box, apply: Callable[[S, Any], S]) -> None:
        self.state = state
        self.box = box
        self.events: list[Any] = []
        self._apply = apply

    def emit(self, *events: Model) -> None:
        for event in events:
            self.state = self._apply(self.state, event)
            self.events.append(event)

    def teach(self, section: Section[T], key: str, value: T) -> None:
        plain = section.plain(value)
        self.emit(Taught(section=section.name, key=key, value=plain))
        self.box = self.box.merged({section.name: {key: plain}})

    def run(
        self,
        steps: Iterable[StepT],
        carry_out: Callable[["Play[S]", StepT], Iterable[StepT]],
        asked: type[Asked[StepT]],
    ) -> None:
        """Carry out steps, and those they lead to, until none is left or one is a question."""
        agenda = list(steps)
        while agenda and not isinstance(agenda[0], Question):
            agenda[:1] = carry_out(self, agenda[0])
        if agenda:
            self.emit(asked(id=self.state.asked + 1, steps=tuple(agenda)))

    def close(self, question: int) -> tuple[Any, ...]:
        """Take an open question off the table. Returns it, and then the steps that waited."""
        found = next((q for q in self.state.questions if q.id == question), None)
        if found is None:
            raise Stale("That question is no longer open: it was answered or undone on another phone.")
        self.emit(Answered(id=question))
        return found.steps
