"""What a game must provide. Tables, pages, the API and the command line know games only by this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import Annotated, Any, Generic, Literal

from pydantic import BeforeValidator, FailFast, TypeAdapter

from referee.core.box import Box, Entries, Section
from referee.core.checking import built, checked, clipped
from referee.core.ending import ScoreGame, Scoring
from referee.core.errors import BrokenRule, NotFound
from referee.core.fields import Model
from referee.core.language import ENGLISH, Words, _, speaking
from referee.core.play import Command, Event, Play, Steps, Taught, at_seat
from referee.core.registry import Features, one_of
from referee.core.replaying import Replaying
from referee.core.result import Result
from referee.core.seats import Seated
from referee.core.state import S
from referee.core.texts import SetupStep, Texts, worded
from referee.core.wording import Line

# A score pad and a checklist are tables too, so they are joined, kept and undone like a game.
Mode = Literal["game", "pad", "checklist"]


@dataclass(frozen=True)
class Calculator:
    """A stateless function of one input model. Its reply has an `explanation`, a list of sentences.

    One that `uses_box` gets the owner's box as its second argument.
    """

    about: str
    input: type[Model]
    compute: Callable[..., dict[str, Any]]
    uses_box: bool = False

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return built(TypeAdapter(self.input))

    def run(self, data: object, box: Box | None = None) -> dict[str, Any]:
        given = checked(self.adapter, data)
        return self.compute(given, box or Box()) if self.uses_box else self.compute(given)


@dataclass(frozen=True)
class Demo(Generic[S]):
    """A game in progress for `referee demo`. `commands` is given a way to read the current state."""

    setup: Mapping[str, Any]
    commands: Callable[[Callable[[], S]], Iterable[Mapping[str, Any]]]
    seed: int = 1


@dataclass(frozen=True)
class Deal:
    """What a friend needs to play a solo game again, besides its seed.

    `setup` holds the options, without the players, that give the same layout and the same draws. `entries`
    are those of the box that the rival needs, and nothing else of the sender's.
    """

    setup: Mapping[str, Any]
    entries: Entries


def plainly(state: S, event: Event) -> S:
    after: S = event.apply(state)
    return after


def _no_facts(state: Any, box: Box, seat: int | None) -> dict[str, Any]:
    names = [player.name for player in state.players] if state else []
    return {"players": len(names) or None, "solo": len(names) == 1 if names else None}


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
    texts: Texts
    # The modules and packages that hold its commands, events, steps and questions.
    modules: Sequence[ModuleType]
    set_up: Callable[[Play[S], Any, Mode], Steps | None]
    scoring: Scoring[S]
    # A seat's score while the game is played.
    running: Callable[[S, int], int] = lambda state, seat: state.players[seat].score
    # What its texts may depend on. Away from a table there is no state, and only a phone's aid has a seat.
    facts: Callable[[S | None, Box, int | None], dict[str, Any]] = _no_facts
    # Translates an event that an earlier release stored into today's.
    released: Callable[[dict[str, Any]], list[dict[str, Any]]] = lambda event: [event]
    replaying: Replaying[S] = field(default_factory=Replaying)

    # To check the pieces after each event, wrap `event.apply(state)`.
    apply: Callable[[S, Any], S] = plainly
    # What holds for every command: `before` may refuse it, and `after` follows it up.
    before: Callable[[Play[S], Any], None] = lambda play, command: None
    after: Callable[[Play[S], Any], None] = lambda play, command: None
    # The options that have changed since the start, for the next game. Names follow by themselves.
    again: Callable[[S, Box], Mapping[str, Any]] = lambda state, box: {}
    # A finished solo game as a challenge, from its standing events and last state, if it can be one.
    deal: Callable[[Sequence[Event], S, Box], Deal | None] = lambda events, state, box: None
    # An imported box's entries, changed so that they mean in this box what they meant in theirs.
    fit_import: Callable[[Box, Entries], Entries] = lambda box, entries: entries
    # Another owner's entries under numbers that are free in this box. It adds a note on what has no room.
    renumber_import: Callable[[Box, Entries, list[str]], Entries] = lambda box, entries, notes: entries

    sections: Sequence[Section[Any]] = ()
    calculators: Mapping[str, Calculator] = field(default_factory=dict)
    demos: Sequence[Demo[S]] = ()

    @cached_property
    def features(self) -> Features:
        return Features(self.modules, self.scoring.score)

    @cached_property
    def setups(self) -> TypeAdapter[Any]:
        return built(TypeAdapter(self.setup))

    @cached_property
    def commands(self) -> TypeAdapter[Any]:
        return TypeAdapter(one_of(self.features.commands.values()))

    @cached_property
    def events(self) -> TypeAdapter[Any]:
        event: Any = one_of(self.features.events.values())
        return TypeAdapter(Annotated[tuple[event, ...], FailFast(), BeforeValidator(self._translated)])

    def _translated(self, events: object) -> object:
        if not (isinstance(events, list) and all(isinstance(each, dict) for each in events)):
            return events
        try:
            return [new for event in events for new in self.released(event)]
        except (LookupError, TypeError, AttributeError, ValueError):
            # No release wrote this, and the check that follows says what is wrong with it.
            return events

    @cached_property
    def states(self) -> TypeAdapter[S]:
        return built(TypeAdapter(self.state))

    def empty(self, seed: int, mode: str) -> S:
        """Returns the state before the game is set up."""
        return self.state(seed=seed, pad=mode == "pad")

    def start(self, state: S, setup: Model, box: Box, mode: Mode) -> Sequence[Event]:
        play = Play(state, box, self)
        play.run(self.set_up(play, setup, mode))
        return play.events

    def decide(self, state: S, command: Command, box: Box) -> Sequence[Event]:
        if state.final and not (command.corrects or command.after_the_end):
            raise BrokenRule(
                _("The game is over. Its numbers can still be corrected, or its scoring undone.")
            )
        if (seat := getattr(command, "player", None)) is not None:
            at_seat(state.players, seat)
        play = Play(state, box, self)
        self.before(play, command)
        play.run(command.decide(play))
        play.drop_overtaken()
        self.after(play, command)
        if state.final and play.state.final:
            play.run([ScoreGame()])
        return play.events

    def fold(self, state: S, events: Iterable[Event]) -> S:
        for event in events:
            state = self.apply(state, event)
        return state

    def result(self, state: S) -> Result | None:
        return self.scoring.result(state) if state.final else None

    def seats(self, state: S) -> list[Seated]:
        return [
            Seated(state.name(seat), self.running(state, seat), state.is_rival(seat), state.kept_up(seat))
            for seat in range(len(state.players))
        ]

    def counting(self, state: S) -> bool:
        return self.scoring.counting(state)

    def checklist(self, state: S, box: Box) -> Sequence[SetupStep]:
        return worded(self.texts.setup, self.facts(state, box, None))

    def lines(self, event: Event, state: S) -> Iterable[Line]:
        """An event in words. What the box has learned reads the same in every game."""
        if not isinstance(event, Taught):
            return event.lines(state)
        labels = (section.label(event.key) for section in self.sections if section.name == event.section)
        return [Line(_("The app now knows {entry}", entry=label), kind="note") for label in labels]

    def corrects(self, command: Mapping[str, Any]) -> bool:
        """Whether a stored command set a number right, and was no move of the game."""
        kind = self.features.commands.get(str(command.get("type")))
        return bool(kind and kind.corrects)

    def section(self, name: str) -> Section[Any]:
        for section in self.sections:
            if section.name == name:
                return section
        raise NotFound(_("The box of {game} has no section “{name}”.", game=self.title, name=clipped(name)))

    def public(self, state: S) -> dict[str, Any]:
        """The state without its seed, which would tell what is still face down."""
        shown: dict[str, Any] = self.states.dump_python(state, mode="json", by_alias=True, exclude={"seed"})
        with speaking(ENGLISH):
            for player, seat in zip(shown["players"], self.seats(state), strict=True):
                player.update(name=seat.name, score=seat.score)
        return shown
