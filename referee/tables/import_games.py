"""Merging a file's games with those that are here."""

import json
import time
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlite_utils import Database

from referee.core.language import _
from referee.core.wording import joined, labelled
from referee.store import boxes, edits, rows
from referee.store.rows import TableRow
from referee.tables.boxes import put_entries
from referee.tables.dates import day
from referee.tables.exporting import Deleted
from referee.tables.game_file import DETAILS, IncomingGame
from referee.tables.import_report import Arrival, Report, Side
from referee.tables.service import Tables
from referee.tables.summary import summary


@dataclass
class GameMerger:
    """Two copies of a game are related if the log of one is the beginning of the other's."""

    tables: Tables
    db: Database
    report: Report
    deleted_there: tuple[Deleted, ...] = ()

    def take(self, game: IncomingGame) -> None:
        copies = rows.copies(self.db, game.origin)
        related = [row for row in copies if self._is_related(row, game.moments)]
        # One that the file has brought up to date already is no rival to its next copy.
        others = [row for row in copies if not row.deleted and row.id not in self.report.tables]
        if not related:
            row = game.add(self.db, copies[0] if copies else None)
            self.report.new += 0 if others else 1
        elif related[0].version < game.file.version:
            row = self._bring_up_to_date(related[0], game)
        else:
            row = related[0]
            self.report.known += 1
        self.report.tables.append(row.id)
        if row.deleted:
            self._offer_back(row, max(game.moments[-1], game.file.edited.get(edits.RESTORED, 0)))
        elif others and not related:
            self._choose_between(others, row)
        if copies:
            self._take_details(game)
        self._take_guest_entries(row, game)

    def follow_deletions(self) -> None:
        """Offers to delete the games that were deleted on the other side."""
        for gone in self.deleted_there:
            for row in rows.copies(self.db, (gone.game, gone.seed, gone.created)):
                if not row.deleted and row.id not in self.report.tables and row.game in self.tables.games:
                    self._offer_to_delete(row, gone.at)

    def _offer_to_delete(self, row: TableRow, deleted: float) -> None:
        restored = (edits.RESTORED, *row.origin)
        later: Side = "theirs" if deleted > max(row.moved, edits.when(self.db, restored) or 0) else "ours"
        about, choices = (row.origin, row.moved, "deleted"), (_("Keep the game"), _("Delete it"))
        if self.report.ask(about, self._title(row), *choices, later) == "theirs":
            rows.set_deleted(self.db, row, deleted)
        elif later == "theirs":
            self.report.overruled[restored] = deleted

    def _is_related(self, row: TableRow, moments: list[float]) -> bool:
        return all(
            ours == theirs for ours, theirs in zip(rows.moments(self.db, row.id), moments, strict=False)
        )

    def _bring_up_to_date(self, old: TableRow, game: IncomingGame) -> TableRow:
        row = game.extend(self.db, old)
        self.report.continued += 1
        was, now = self._standing(old), self._standing(row)
        if old.result and not old.deleted and was != now:
            change = _("{label}: now {now}, was {was}", label=_("Final score"), now=now, was=was)
            self.report.arrivals.append(Arrival(self._title(row), change))
        return row

    def _offer_back(self, row: TableRow, moved: float) -> None:
        later: Side = "theirs" if moved > (row.deleted or 0) else "ours"
        choices = _("Leave it deleted"), _("Bring it back")
        if self.report.ask((row.origin, moved, "back"), self._title(row), *choices, later) == "theirs":
            rows.set_deleted(self.db, row, None)

    def _choose_between(self, ours: list[TableRow], theirs: TableRow) -> None:
        """The copy that does not count is deleted, and so can be brought back."""
        last = max(ours, key=lambda row: row.moved)
        given_up = any(
            (each.created, each.moved) == (last.created, last.moved) for each in self.deleted_there
        )
        later: Side = "theirs" if given_up or theirs.moved > last.moved else "ours"
        subject = _("{game} went on differently. Which one counts?", game=self._title(last))
        about = last.origin, last.moved, theirs.moved
        side = self.report.ask(about, subject, self._standing(last), self._standing(theirs), later, both=True)
        for row in {"ours": [theirs], "theirs": ours, "both": []}[side]:
            rows.set_deleted(self.db, row, time.time())
        if side == "both":
            self.report.new += 1
        # Having been settled here, they are not offered for deletion as well.
        self.report.tables += [row.id for row in ours if side != "theirs"]

    def _take_details(self, game: IncomingGame) -> None:
        labels = {"note": _("Note"), "ended": _("Played on"), "colours": _("Colours")}
        for name in DETAILS:
            theirs, subject = game.details[name], (name, *game.origin)
            edited = edits.when(self.db, subject)
            their_edit = game.file.edited.get(name) or _undated(name, theirs, game.moments)
            for row in rows.copies(self.db, game.origin):
                ours = getattr(row, name)
                if row.deleted or (name == "ended" and not (ours and theirs)):
                    continue
                our_edit = edited or _undated(name, ours, rows.moments(self.db, row.id))
                sides = (ours, _detail(name, ours), our_edit), (theirs, _detail(name, theirs), their_edit)
                if self.report.takes(f"{self._title(row)} · {labels[name]}", subject, *sides):
                    rows.set_detail(self.db, row, name, theirs)
                    edits.note(self.db, subject, their_edit or time.time())
                elif ours == theirs and their_edit and their_edit > (edited or 0):
                    edits.note(self.db, subject, their_edit)

    def _take_guest_entries(self, row: TableRow, game: IncomingGame) -> None:
        kept = [boxes.read(self.db, row.game, scope) for scope in (boxes.OWNER, row.id)]
        fresh = {
            name: {
                key: value
                for key, value in values.items()
                if all(key not in each.get(name, {}) for each in kept)
            }
            for name, values in game.guest_entries.items()
        }
        put_entries(self.db, game.game, row.id, fresh, as_edit=False)

    def _title(self, row: TableRow) -> str:
        found = summary(row, self.tables.games[row.game])
        return f"{found.game.title}, {day(row.updated)} ({joined(seat.name for seat in found.seats)})"

    def _standing(self, row: TableRow) -> str:
        found = summary(row, self.tables.games[row.game])
        if found.result is None:
            return _("Unfinished, after move {n}", n=row.version)
        return joined(labelled(each.name, each.total) for each in found.result.standings)


def _undated(name: str, value: Any, moments: list[float]) -> float | None:
    """Returns 0 for a detail that somebody set, and None for one that came by itself, as a date does."""
    by_itself = value in moments if name == "ended" else value in ("", "[]")
    return None if by_itself else 0


def _detail(name: str, value: Any) -> str:
    if name == "ended":
        return f"{day(value)}, {datetime.fromtimestamp(value):%H:%M}"
    return (joined(filter(None, json.loads(value))) if name == "colours" else value) or _("Nothing")
