"""Who is who in the records. A person is one person however the name was typed, or once two are merged."""

import time
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from sqlite_utils import Database

from referee.store import edits
from referee.store.database import Store


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


@dataclass(frozen=True)
class People:
    """`aliases` leads from a merged name to the one that it was merged into, which may be merged in turn."""

    aliases: dict[str, str]
    _spellings: dict[str, str]

    def name(self, typed: str) -> str:
        into, path = {name_key(alias): name for alias, name in self.aliases.items()}, [name_key(typed)]
        while path[-1] in into:
            typed = into[path[-1]]
            if name_key(typed) in path:
                # Two devices merged a pair in opposite directions.
                typed = min(into[each] for each in path[path.index(name_key(typed)) :])
                break
            path.append(name_key(typed))
        return self._spellings.get(name_key(typed), typed)

    def merged_into(self, name: str) -> list[str]:
        return [alias for alias in self.aliases if self.name(alias) == name and alias != name]


def people(store: Store, names: Iterable[str]) -> People:
    """Of several spellings the first is shown, but one with capitals goes before one without."""
    spellings: dict[str, str] = {}
    for name in sorted(names, key=str.islower):
        spellings.setdefault(name_key(name), name)
    with store.reading() as db:
        return People(aliases(db), spellings)


def aliases(db: Database) -> dict[str, str]:
    return {row["alias"]: row["name"] for row in db.table("aliases").rows}


def set_alias(db: Database, alias: str, name: str | None, at: float | None) -> None:
    db.table("aliases").delete_where("alias = ?", [alias])
    if name:
        db.table("aliases").insert({"alias": alias, "name": name})
    if at:
        edits.note(db, ("alias", alias), at)


def merge(store: Store, alias: str, name: str) -> None:
    """Counts `alias` as `name` from now on. The games keep the names that they were played under."""
    if name_key(alias) != name_key(name):
        with store.writing() as db:
            set_alias(db, alias, name, time.time())


def separate(store: Store, alias: str) -> None:
    with store.writing() as db:
        if alias in aliases(db):
            set_alias(db, alias, None, time.time())
