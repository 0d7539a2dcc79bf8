"""The owner's box: what is printed only on the components, as sections of named entries."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from referee.core.checking import built, checked, clipped
from referee.core.errors import BadInput
from referee.core.fields import Name, spelled_as
from referee.core.language import Words, _

V = TypeVar("V")
Source = Literal["yours", "rulebook", "unconfirmed", "practice", "missing"]
# Section name, then key, then the value as plain JSON data.
Entries = Mapping[str, Mapping[str, Any]]

_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass(frozen=True, eq=False)
class Section(Generic[V]):
    """One kind of entry. `keys` labels a fixed set; without it, the owner names each entry."""

    name: str
    title: Words
    about: Words
    value: TypeAdapter[V]
    read: Callable[[V], str]
    keys: Mapping[str, Words] | None = None
    rulebook: Mapping[str, V] = field(default_factory=dict)
    unconfirmed: Mapping[str, V] = field(default_factory=dict)
    # What an editor that was left empty stands for, where empty is an answer.
    blank: object = None

    def label(self, key: str) -> str:
        return str(self.keys.get(key, key)) if self.keys else key

    def key(self, typed: str, field: str = "") -> str:
        """The proper spelling of a key, or a refusal."""
        if self.keys is None:
            name = checked(_NAME, typed, within=field or self.name)
            return spelled_as(name, [*self.rulebook, *self.unconfirmed])
        key = spelled_as(typed, self.keys)
        if key not in self.keys:
            known = ", ".join(self.keys)
            cause = _("There is no entry “{key}”. The entries are {known}.", key=clipped(key), known=known)
            raise BadInput(cause, field=self.name)
        return key

    def parse(self, key: str, data: object, field: str = "") -> V:
        return checked(self.value, data, within=field or f"{self.name}.{key}")

    def plain(self, value: V) -> Any:
        return built(self.value).dump_python(value, mode="json", by_alias=True, exclude_defaults=True)


@dataclass(frozen=True)
class Box:
    """What is known of a game's components: the owner's entries over the published ones."""

    entries: Entries = field(default_factory=dict)

    def get(self, section: Section[V], key: str) -> V | None:
        own = self.entries.get(section.name, {})
        if key in own:
            return section.parse(key, own[key])
        return section.rulebook.get(key, section.unconfirmed.get(key))

    def value(self, section: Section[V], key: str) -> V:
        """An entry that has a published default, and so is never missing."""
        found = self.get(section, key)
        if found is None:
            raise KeyError(key)
        return found

    def source(self, section: Section[Any], key: str) -> Source:
        if key in self.entries.get(section.name, {}):
            return "yours"
        if key in section.rulebook:
            return "rulebook"
        return "unconfirmed" if key in section.unconfirmed else "missing"

    def keys(self, section: Section[Any]) -> list[str]:
        """Every entry that the section has or could have, known or not."""
        own = self.entries.get(section.name, {})
        return list(section.keys or dict.fromkeys([*section.rulebook, *section.unconfirmed, *own]))

    def known(self, section: Section[V]) -> dict[str, V]:
        return {key: value for key in self.keys(section) if (value := self.get(section, key)) is not None}

    def merged(self, entries: Entries) -> "Box":
        names = {*self.entries, *entries}
        return Box({name: {**self.entries.get(name, {}), **entries.get(name, {})} for name in names})
