"""What a game must provide. Tables, pages, the API and the command line know games only by this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Generic, Literal

from pydantic import FailFast, TypeAdapter

from referee.core.box import Box, Entries, Section
from referee.core.checking import built, checked, clipped
from referee.core.errors import BrokenRule, NotFound
from referee.core.fields import Model
from referee.core.language import ENGLISH, Words, _, speaking
from referee.core.play import Command, Event, GameState, Play, S, Steps, Taught, at_seat, plainly
from referee.core.reference import Ruling, SetupStep, Topic
from referee.core.registry import Features, one_of
from referee.core.result import Result
from referee.core.wording import Line

# A score pad and a checklist are tables too, so they are joined, kept and undone like a game.
Mode = Literal["game", "pad", "checklist"]


@dataclass(frozen=True)
class Seated:
    """A seat as the shared pages see it. `rival` marks one that no person plays.

    `kept` is false while nobody keeps the score up, so that it is not shown as a fact.
    """

    name: str
    score: int
    rival: bool = False
    kept: bool = True


@dataclass(frozen=True)
class Calculator:
    """A stateless function of one input model. Its reply has an `explanation`, a list of sentences."""

    about: str
    input: type[Model]
    compute: Callable[[Any], dict[str, Any]]

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return built(TypeAdapter(self.input))

    def run(self, data: object) -> dict[str, Any]:
        return self.compute(checked(self.adapter, data))


@dataclass(frozen=True)
class Demo(Generic[S]):
    """A game in progress for `referee demo`. `commands` is given a way to read the current state."""

    setup: Mapping[str, Any]
    commands: Callable[[Callable[[], S]], Iterable[Mapping[str, Any]]]
    seed: int = 1


def _named_seats(state: GameState) -> list[Seated]:
    return [Seated(player.name, player.score) for player in state.players]


def _asks_for_final_counts(state: GameState) -> bool:
    return any(asked.question.final_counts for asked in state.questions)


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S]):
    """The title stays in every language. `rival` and `expansion` name what it may be played with."""

    key: str
    title: str
    tagline: Words = ""
    rival: Words = ""
    expansion: Words = ""
    bgg_id: int | None = None
    least_players: int = 1
    most_players: int

    # `state` is a frozen dataclass that can be made from a seed alone; `set_up` fills it.
    state: type[S]
    setup: type[Model]
    features: Features
    set_up: Callable[[Play[S], Any, Mode], Steps | None]
    # Called only once the state has its `final`.
    score: Callable[[S], Result]
    seats: Callable[[S], Sequence[Seated]] = _named_seats

    # To check the pieces after each event, wrap `event.apply(state)`.
    apply: Callable[[S, Any], S] = plainly
    # What holds for every command: `before` may refuse it, and `after` follows it up.
    before: Callable[[Play[S], Any], None] = lambda play, command: None
    after: Callable[[Play[S], Any], None] = lambda play, command: None
    # Whether play has stopped for the final counts.
    counting: Callable[[S], bool] = _asks_for_final_counts
    # The options that have changed since the start, for the next game. Names follow by themselves.
    again: Callable[[S, Box], Mapping[str, Any]] = lambda state, box: {}
    # An imported box's entries, changed so that they mean in this box what they meant in theirs.
    fit_import: Callable[[Box, Entries], Entries] = lambda box, entries: entries

    checklist: Callable[[S, Box], Sequence[SetupStep]] = lambda state, box: ()
    sections: Sequence[Section[Any]] = ()
    topics: Sequence[Topic] = ()
    rulings: Sequence[Ruling] = ()
    calculators: Mapping[str, Calculator] = field(default_factory=dict)
    demos: Sequence[Demo[S]] = ()

    @cached_property
    def setups(self) -> TypeAdapter[Any]:
        return built(TypeAdapter(self.setup))

    @cached_property
    def commands(self) -> TypeAdapter[Any]:
        return TypeAdapter(one_of(self.features.commands.values()))

    @cached_property
    def events(self) -> TypeAdapter[Any]:
        event: Any = one_of(self.features.events.values())
        return TypeAdapter(Annotated[tuple[event, ...], FailFast()])

    @cached_property
    def states(self) -> TypeAdapter[S]:
        return built(TypeAdapter(self.state))

    def start(self, state: S, setup: Model, box: Box, mode: Mode) -> Sequence[Event]:
        play = Play(state, box, self.apply, self.features.asked)
        play.run(self.set_up(play, setup, mode))
        return play.events

    def decide(self, state: S, command: Command, box: Box) -> Sequence[Event]:
        if state.final and not (command.corrects or command.after_the_end):
            raise BrokenRule(
                _("The game is over. Its numbers can still be corrected, or its scoring undone.")
            )
        if (seat := getattr(command, "player", None)) is not None:
            at_seat(state.players, seat)
        play = Play(state, box, self.apply, self.features.asked)
        self.before(play, command)
        play.run(command.decide(play))
        play.drop_overtaken()
        self.after(play, command)
        return play.events

    def fold(self, state: S, events: Iterable[Event]) -> S:
        for event in events:
            state = self.apply(state, event)
        return state

    def result(self, state: S) -> Result | None:
        return self.score(state) if state.final else None

    def lines(self, event: Event, state: S) -> Iterable[Line]:
        """An event in words. What the box has learned reads the same in every game."""
        if not isinstance(event, Taught):
            return event.lines(state)
        labels = (section.label(event.key) for section in self.sections if section.name == event.section)
        return [Line(_("Noted: {entry}", entry=label), kind="note") for label in labels]

    def corrects(self, command: Mapping[str, Any]) -> bool:
        """Whether a stored command set a number right, and was no move of the game."""
        kind = self.features.commands.get(str(command.get("type")))
        return bool(kind and kind.corrects)

    def section(self, name: str) -> Section[Any]:
        for section in self.sections:
            if section.name == name:
                return section
        raise NotFound(_("The box of {game} has no section “{name}”.", game=self.title, name=clipped(name)))

    def restored(self, snapshot: str) -> S:
        """A state from its JSON, in which the waiting steps are only data."""
        state = self.states.validate_json(snapshot)
        asked = self.features.asked.model_validate
        return replace(state, questions=tuple(asked(each.model_dump()) for each in state.questions))

    def public(self, state: S) -> dict[str, Any]:
        """The state without its seed, which would tell what is still face down."""
        shown: dict[str, Any] = self.states.dump_python(state, mode="json", by_alias=True, exclude={"seed"})
        with speaking(ENGLISH):
            for player, seat in zip(shown["players"], self.seats(state), strict=True):
                player.update(name=seat.name, score=seat.score)
        return shown
