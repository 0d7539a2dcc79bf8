"""The language of the request being answered. Every sentence is whole, and worded only when it is shown."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

ENGLISH = NullTranslations()
catalogue: ContextVar[NullTranslations] = ContextVar("catalogue", default=ENGLISH)


def _(message: str, /, **places: object) -> str:
    """`_("{name} wins", name=…)`."""
    return filled(catalogue.get().gettext(message), places)


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """`n` is also the place `{n}`."""
    return filled(catalogue.get().ngettext(one, many, abs(n)), {"n": n, **places})


def pgettext(context: str, message: str, /, **places: object) -> str:
    """For a word that English uses for two things, or that must fit a small key."""
    return filled(catalogue.get().pgettext(context, message), places)


def stored_words(words: str) -> str:
    """Translates a label that was stored in English. One that a person typed stays as it is."""
    return words and catalogue.get().gettext(words)


@dataclass(frozen=True)
class Lazy:
    """Words written at import, such as a title. `str()` gives them in the request's language."""

    message: str
    places: tuple[tuple[str, object], ...] = ()
    context: str = ""

    def __str__(self) -> str:
        places = dict(self.places)
        return pgettext(self.context, self.message, **places) if self.context else _(self.message, **places)


Words = str | Lazy


def lazy(message: str, /, **places: object) -> Lazy:
    return Lazy(message, tuple(places.items()))


def plazy(context: str, message: str, /, **places: object) -> Lazy:
    return Lazy(message, tuple(places.items()), context)


def filled(message: str, places: Mapping[str, object]) -> str:
    """Numbers get a real minus sign."""
    if not places:
        return message
    return message.format_map(_Places(places))


@dataclass(frozen=True)
class _Places:
    places: Mapping[str, object]

    def __getitem__(self, name: str) -> object:
        value = self.places[name]
        return str(value).replace("-", "−") if type(value) is int else value


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    token = catalogue.set(language)
    try:
        yield
    finally:
        catalogue.reset(token)
