"""A game's texts, read from the TOML files in its `text` folder. docs/texts.md describes them."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import PlainValidator, TypeAdapter

from referee.core.checking import checked
from referee.core.errors import BadInput
from referee.core.fields import Model
from referee.core.language import Lazy, Words, filled

# What a text may depend on, by name: switches for its `when`, lists for its `each`, and its {places}.
Facts = Mapping[str, Any]
Mark = Literal["rulebook", "unconfirmed", "ruling", "box"]


def _message(text: object) -> Words:
    """Marks a text for translation, unless it is only figures and places."""
    outside_places = "".join(part.rpartition("}")[2] for part in str(text).split("{"))
    return Lazy(str(text)) if any(map(str.isalpha, outside_places)) else str(text)


Message = Annotated[Words, PlainValidator(_message)]


class Entry(Model):
    """An entry is shown `when` those facts hold, and once for `each` item of that fact."""

    when: str = ""
    each: str = ""


class Answer(Entry):
    """`asks` holds other ways to ask, between semicolons. `yours` is said once the `box` entry is known.

    A `silent` one says that the rules which the app knows do not tell.
    """

    id: str
    question: Message
    answer: Message
    asks: Message = ""
    mark: Mark = "rulebook"
    silent: bool = False
    picture: str = ""
    box: str = ""
    yours: Message = ""


class Topic(Entry):
    """One section of the reference. The first row of `table` is its heading."""

    id: str
    title: Message
    icon: str = ""
    table: tuple[tuple[Message, ...], ...] = ()
    answers: tuple[Answer, ...] = ()


class Ruling(Entry):
    """Where the rulebook is silent or has two readings. With `choices`, the first is the default."""

    id: str
    title: Message
    reason: Message
    decision: Message = ""
    choices: dict[str, Message] = {}
    asks: Message = ""


class SetupStep(Entry):
    """One line of a checklist. A `routine` step is the same in every game, and can be hidden."""

    id: str
    group: Message
    text: Message
    detail: Message = ""
    routine: bool = True


class Item(Entry):
    """One line or tile of a card."""

    text: Message
    icon: str = ""
    figure: str = ""


class Card(Entry):
    """One part of the player aid, or one teaching card."""

    title: Message
    text: Message = ""
    picture: str = ""
    layout: Literal["list", "tiles"] = "list"
    items: tuple[Item, ...] = ()


class Category(Entry):
    """One thing that a table calls out for the final score.

    `times`, `low`, `high` and `breaks_ties` are for a game that has only a score pad.
    """

    id: str
    title: Message
    about: Message = ""
    icon: str = ""
    shared: bool = False
    times: int = 1
    low: int = 0
    high: int = 999
    breaks_ties: bool = False


class Option(Entry):
    """One field of the new-game form: a switch, unless it has `choices`."""

    name: str
    label: Message
    note: Message = ""
    choices: dict[str, Message] = {}
    shown_if: str = ""
    folded: bool = True


class TextFile(Model):
    title: str = ""
    tagline: Message = ""
    players: tuple[int, int] = (1, 4)
    options: tuple[Option, ...] = ()
    categories: tuple[Category, ...] = ()
    setup: tuple[SetupStep, ...] = ()
    topics: tuple[Topic, ...] = ()
    synonyms: tuple[Message, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    aid: tuple[Card, ...] = ()
    cards: tuple[Card, ...] = ()


_TEXT_FILES = TypeAdapter(TextFile)
E = TypeVar("E", bound=Entry)


def read_text_file(text: str, name: str) -> TextFile:
    try:
        return checked(_TEXT_FILES, tomllib.loads(text))
    except (BadInput, tomllib.TOMLDecodeError) as fault:
        raise ValueError(f"{name}: {fault}") from None


class Texts:
    """Reads each file when it is first needed. `game.toml` may hold what any of the others does."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, list[TextFile]] = {}

    @cached_property
    def game(self) -> TextFile:
        return next(iter(self._read("game.toml")), TextFile())

    @cached_property
    def setup(self) -> list[SetupStep]:
        return [step for file in self._with_game("setup.toml") for step in file.setup]

    @cached_property
    def topics(self) -> list[Topic]:
        return [topic for file in self._with_game("rules*.toml") for topic in file.topics]

    @cached_property
    def synonyms(self) -> list[Words]:
        return [line for file in self._with_game("rules*.toml") for line in file.synonyms]

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        return {ruling.id: ruling for file in self._with_game("rulings.toml") for ruling in file.rulings}

    @cached_property
    def aid(self) -> list[Card]:
        return [card for file in self._with_game("teach.toml") for card in file.aid]

    @cached_property
    def cards(self) -> list[Card]:
        return [card for file in self._with_game("teach.toml") for card in file.cards]

    def _with_game(self, pattern: str) -> list[TextFile]:
        return [self.game, *self._read(pattern)]

    def _read(self, pattern: str) -> list[TextFile]:
        if pattern not in self._files:
            paths = sorted(self.folder.glob(pattern))
            self._files[pattern] = [read_text_file(path.read_text("utf-8-sig"), str(path)) for path in paths]
        return self._files[pattern]


def holds(when: str, facts: Facts) -> bool:
    """Whether conditions such as "luna, not solo" hold. A fact that is not known counts as true."""
    conditions = [each.strip() for each in when.split(",") if each.strip()]

    def is_true(name: str) -> bool:
        return facts[name] is None or bool(facts[name])

    return all(not is_true(each[4:]) if each.startswith("not ") else is_true(each) for each in conditions)


def worded(entries: Iterable[E], facts: Facts) -> list[E]:
    """The entries that apply, in the request's language and with their places filled."""
    return [_worded(entry, own) for entry in entries for own in _instances(entry, facts)]


def inert(value: object) -> object:
    """Keeps a name that a user typed from reading as a linked term."""
    return value.replace("](", "]\N{WORD JOINER}(") if isinstance(value, str) else value


def _instances(entry: Entry, facts: Facts) -> Iterator[Facts]:
    for item in (facts[entry.each] or ()) if entry.each else [{}]:
        own = {**facts, **item} if item else facts
        if holds(entry.when, own):
            yield own


def _worded(entry: E, facts: Facts) -> E:
    def fill(value: Any) -> Any:
        if isinstance(value, str | Lazy):
            text = str(value)
            places = {name: inert(facts[name]) for name in re.findall(r"{(\w+)}", text)}
            return filled(text, places)
        if isinstance(value, dict):
            return {key: fill(each) for key, each in value.items()}
        if isinstance(value, tuple):
            nested = value and isinstance(value[0], Entry)
            return tuple(worded(value, facts) if nested else map(fill, value))
        return value

    return entry.model_copy(update={name: fill(value) for name, value in vars(entry).items()})
