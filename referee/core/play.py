"""What a feature is made of: commands, events, steps and questions, and the `Play` that runs them."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import Field, JsonValue

from referee.core import limits
from referee.core.box import Box, Section
from referee.core.errors import BadInput, Stale, TooMuch
from referee.core.fields import Model, Name, Serial
from referee.core.language import _
from referee.core.prompts import Prompt
from referee.core.wording import Line

if TYPE_CHECKING:
    from referee.core.game import Game
    from referee.core.state import GameState

T = TypeVar("T")
S = TypeVar("S", bound="GameState")
# What is still to come, in order. A handler with nothing to add may return None.
Steps = Sequence["Step | Question"]


class Command(Model):
    """What a table tells the app. One with a `player` has that seat checked before it is decided."""

    # A correction is no move in the game. It still works after the final score, as do those marked so.
    corrects: ClassVar[bool] = False
    after_the_end: ClassVar[bool] = False

    @abstractmethod
    def decide(self, play: "Play[Any]") -> Steps | None:
        """Emit events, or raise a refusal."""


class Correction(Command):
    """Sets something to what the table shows."""

    corrects: ClassVar[bool] = True


class Event(Model):
    """An outcome, as it is stored. To change one, add a field with a default."""

    @abstractmethod
    def apply(self, state: Any) -> Any:
        """The state after it. No rule is decided here: an imported game is checked by this alone."""

    @abstractmethod
    def lines(self, state: Any) -> Iterable[Line]:
        """How it reads. `state` is the table's present one, for the names."""


class Step(Model):
    """Something that the app does by itself. It is data, so that it can wait behind a question."""

    @abstractmethod
    def carry_out(self, play: "Play[Any]") -> Steps | None: ...


class Question(Model):
    """Something needed from the table. Its chain waits here. One with a `seat` is that player's."""

    # The score pad is this question's screen, and a plain answer confirms it.
    final_counts: ClassVar[bool] = False

    class Answer(Model):
        """The fields of the `answer` command that this question reads."""

    @abstractmethod
    def answered(self, play: "Play[Any]", answer: Any) -> Steps | None: ...

    def ends_chain(self, answer: Any) -> bool:
        """Whether this answer drops the steps that waited for it, as going back does."""
        return False

    def overtaken(self, play: "Play[Any]") -> Steps | None:
        """Once another move has settled it: the steps that take its place. None while it stands."""
        return None

    def known(self, state: Any, box: Box) -> Mapping[str, Any] | None:
        """The answer, as plain data, if the box has learned it since this was asked."""
        return None

    def prompt(self, state: Any, box: Box) -> Prompt | None:
        """Its screen. Without one, it is drawn by the game's template `questions/TYPE.html`."""
        return None


class YesNo(Model):
    """Any question may be told yes or no, but a word meant for another must not pass for either."""

    choice: Literal["yes", "no"] | None = None


class _Silent(Event):
    def apply(self, state: Any) -> Any:
        return state

    def lines(self, state: Any) -> Iterable[Line]:
        return ()


class Asked(_Silent):
    """An open question, followed by the steps that wait for it."""

    type: Literal["asked"] = "asked"
    id: Serial
    # The registry narrows these to the game's own.
    steps: Annotated[tuple[Any, ...], Field(min_length=1, max_length=limits.WAITING_STEPS)]

    @property
    def question(self) -> Any:
        return self.steps[0]

    @property
    def seat(self) -> int | None:
        return getattr(self.question, "seat", None)

    def apply(self, state: S) -> S:
        if not isinstance(self.question, Question):
            raise BadInput(_("A chain of steps can only wait on a question."))
        if len(state.questions) >= limits.OPEN_QUESTIONS:
            raise TooMuch(_("Too many questions are open. Answer some of them first."))
        for step in self.steps:
            at_seat(state.players, getattr(step, "seat", 0))
        return replace(state, asked=self.id, questions=(*state.questions, self))


class Answered(_Silent):
    type: Literal["answered"] = "answered"
    id: Serial

    def apply(self, state: S) -> S:
        return replace(state, questions=tuple(each for each in state.questions if each.id != self.id))


class Taught(_Silent):
    """An answer that goes into the box. Replaying or importing it changes nothing."""

    type: Literal["taught"] = "taught"
    section: Name
    key: Name
    value: JsonValue


def at_seat(players: Sequence[T], seat: int, field: str = "player") -> T:
    if not players:
        raise BadInput(_("The game has not been set up."))
    if not 0 <= seat < len(players):
        cause = _("There is no seat {seat}. Seats run from 0 to {last}.", seat=seat, last=len(players) - 1)
        raise BadInput(cause, field=field)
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
    """A command in the making. Each event is applied at once, so later rules see what it did.

    `before` is the state that it began in. One without a game only tries rules out, and cannot score.
    """

    def __init__(self, state: S, box: Box, game: "Game[S] | None" = None) -> None:
        self.before = self.state = state
        self.box = box
        self.events: list[Event] = []
        self._game = game

    @property
    def game(self) -> "Game[S]":
        assert self._game
        return self._game

    def emit(self, *events: Event) -> None:
        for event in events:
            self.state = self._game.apply(self.state, event) if self._game else event.apply(self.state)
            self.events.append(event)

    def teach(self, section: Section[T], key: str, value: T) -> None:
        plain = section.plain(value)
        self.emit(Taught(section=section.name, key=key, value=plain))
        self.box = self.box.merged({section.name: {key: plain}})

    def run(self, steps: Steps | None) -> None:
        """Carry out steps, and those they lead to, until none is left or one is a question."""
        agenda = list(steps or ())
        while agenda and isinstance(step := agenda[0], Step):
            agenda[:1] = step.carry_out(self) or ()
        if agenda:
            asked = self._game.features.asked if self._game else Asked
            self.emit(asked(id=self.state.asked + 1, steps=tuple(agenda)))

    def open(self, question: int) -> Asked:
        for asked in self.state.questions:
            if asked.id == question:
                return asked
        raise Stale(_("That question is no longer open: it was answered or undone on another phone."))

    def answer(self, asked: Asked, answer: Model) -> Steps:
        """Close a question. Returns what its answer leads to, and then the steps that waited."""
        self.emit(Answered(id=asked.id))
        waiting = () if asked.question.ends_chain(answer) else asked.steps[1:]
        return [*(asked.question.answered(self, answer) or ()), *waiting]

    def withdraw_questions(self) -> None:
        """Closes every open question unanswered, with the steps that waited for it."""
        self.emit(*(Answered(id=asked.id) for asked in self.state.questions))

    def drop_overtaken(self) -> None:
        """So that nothing is asked in vain, or counted twice."""
        for asked in self.state.questions:
            if (instead := asked.question.overtaken(self)) is not None:
                self.emit(Answered(id=asked.id))
                self.run([*instead, *asked.steps[1:]])
                return self.drop_overtaken()
        return None
