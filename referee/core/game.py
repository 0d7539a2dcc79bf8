"""What a game must provide. Tables, pages, the API and the command line know games only by this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, Literal

from pydantic import Field, TypeAdapter

from referee.core.box import Box, Section
from referee.core.errors import NotFound
from referee.core.fields import Model
from referee.core.play import S, Taught
from referee.core.reading import checked, clipped
from referee.core.reference import Ruling, SetupStep, Topic
from referee.core.result import Result
from referee.core.wording import Line

# A score pad and a checklist are tables too, so they are joined, kept and undone like a game.
Mode = Literal["game", "pad", "checklist"]


@dataclass(frozen=True)
class Seated:
    """A seat as the shared pages see it. `rival` marks one that no person plays."""

    name: str
    score: int
    rival: bool = False


@dataclass(frozen=True)
class Calculator:
    """A stateless function of one input model. Its reply has an `explanation`, a list of sentences."""

    about: str
    input: type[Model]
    compute: Callable[[Any], dict[str, Any]]

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.input)

    def run(self, data: object) -> dict[str, Any]:
        return self.compute(checked(self.adapter, data))


@dataclass(frozen=True)
class Demo(Generic[S]):
    """A game in progress for `referee demo`. `commands` is given a way to read the current state."""

    setup: Mapping[str, Any]
    commands: Callable[[Callable[[], S]], Iterable[Mapping[str, Any]]]
    seed: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S]):
    key: str
    title: str
    tagline: str
    bgg_id: int | None = None
    most_players: int

    # `state` is a frozen dataclass that can be made from a seed alone; `start` fills it.
    state: type[S]
    setup: type[Model]
    # Unions of models, told apart by their `type`.
    command: Any
    event: Any

    start: Callable[[S, Any, Box, Mode], Sequence[Model]]
    decide: Callable[[S, Any, Box], Sequence[Model]]
    apply: Callable[[S, Any], S]

    seats: Callable[[S], Sequence[Seated]]
    describe: Callable[[Any, S], Iterable[Line]]
    result: Callable[[S], Result | None]
    checklist: Callable[[S, Box], Sequence[SetupStep]]

    sections: Sequence[Section[Any]]
    topics: Sequence[Topic]
    rulings: Sequence[Ruling]
    calculators: Mapping[str, Calculator]
    demos: Sequence[Demo[S]]

    @cached_property
    def setups(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.setup)

    @cached_property
    def commands(self) -> TypeAdapter[Any]:
        return TypeAdapter(_tagged(self.command))

    @cached_property
    def events(self) -> TypeAdapter[Any]:
        tagged: Any = _tagged(self.event)
        return TypeAdapter(tuple[tagged, ...])

    @cached_property
    def states(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state)

    def fold(self, state: S, events: Iterable[Model]) -> S:
        for event in events:
            state = self.apply(state, event)
        return state

    def lines(self, event: Model, state: S) -> Iterable[Line]:
        """An event in words. What the box has learned reads the same in every game."""
        if not isinstance(event, Taught):
            return self.describe(event, state)
        labels = (section.label(event.key) for section in self.sections if section.name == event.section)
        return [Line(f"Noted for the box: {label}", kind="note") for label in labels]

    def section(self, name: str) -> Section[Any]:
        for section in self.sections:
            if section.name == name:
                return section
        raise NotFound(f"The box of {self.title} has no section “{clipped(name)}”.")

    def public(self, state: S) -> dict[str, Any]:
        """The state without its seed, which would tell what is still face down."""
        shown: dict[str, Any] = self.states.dump_python(state, mode="json", by_alias=True, exclude={"seed"})
        for player, seat in zip(shown["players"], self.seats(state), strict=True):
            player.update(name=seat.name, score=seat.score)
        return shown


def _tagged(union: Any) -> Any:
    return Annotated[union, Field(discriminator="type")]
