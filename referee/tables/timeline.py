"""Which moves of an append-only log stand, and which can be redone."""

from collections.abc import Iterable
from dataclasses import dataclass

from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.store.rows import EntryKind


@dataclass(frozen=True)
class Timeline:
    """Moves by version. `undone` holds one group for each undo, so that a redo restores just as much."""

    done: tuple[int, ...] = ()
    undone: tuple[tuple[int, ...], ...] = ()

    def after(self, entries: Iterable[tuple[int, EntryKind, int]]) -> "Timeline":
        done, undone = list(self.done), list(self.undone)
        for entry in entries:
            follow(done, undone, *entry)
        return Timeline(tuple(done), tuple(undone))


def follow(done: list[int], undone: list[tuple[int, ...]], version: int, kind: EntryKind, steps: int) -> None:
    """One entry, in place, for those who walk a long log."""
    if kind == "move":
        done.append(version)
        undone.clear()
    elif kind == "undo":
        if not 0 < steps < len(done):
            raise BrokenRule(_("There is nothing to undo."))
        undone.append(tuple(done[-steps:]))
        del done[-steps:]
    elif kind == "redo" and undone:
        done += undone.pop()
    else:
        raise BrokenRule(_("There is nothing to redo."))
