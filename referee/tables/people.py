"""Who is who in the records. A person is one person however the name was typed, or once two are merged."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from referee.store.database import Store


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


@dataclass(frozen=True)
class People:
    """`aliases` leads from a merged name, as it was typed, to the name that it was merged into."""

    aliases: dict[str, str]
    _spellings: dict[str, str]

    def name(self, typed: str) -> str:
        return self._spellings.get(name_key(typed), typed)

    def merged_into(self, name: str) -> list[str]:
        return [alias for alias, into in self.aliases.items() if name_key(into) == name_key(name)]


def people(store: Store, names: Iterable[str]) -> People:
    """Of several spellings the first is shown, but one with capitals goes before one without."""
    spellings: dict[str, str] = {}
    for name in sorted(names, key=str.islower):
        spellings.setdefault(name_key(name), name)
    merged = aliases(store)
    into = {name_key(alias): spellings.get(name_key(name), name) for alias, name in merged.items()}
    return People(merged, spellings | into)


def aliases(store: Store) -> dict[str, str]:
    with store.reading() as db:
        return dict(db.execute("SELECT alias, name FROM aliases").fetchall())


def merge(store: Store, alias: str, name: str) -> None:
    """The games themselves keep the names that they were played under."""
    if name_key(alias) == name_key(name):
        return
    with store.writing() as db:
        db.execute("DELETE FROM aliases WHERE alias = ?", [name])
        db.execute("UPDATE aliases SET name = ? WHERE name = ?", [name, alias])
        db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", [alias, name])


def separate(store: Store, alias: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM aliases WHERE alias = ?", [alias])
