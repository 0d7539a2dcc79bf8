"""Concessions: shared by all who meet one in the same phase, and closed afterwards."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Model, OptionalName, spelled_as
from referee.core.language import _
from referee.core.play import Correction, Event, Play, at_seat, with_item
from referee.core.wording import Line, joined, labelled, listed
from referee.games.luna_capital import box
from referee.games.luna_capital.rules.values import Prize
from referee.games.luna_capital.state import CONCESSIONS, Concession, ConcessionSlot, Seats, State
from referee.games.luna_capital.text import names


class ConcessionCard(Model):
    """A name that the box knows needs no points."""

    name: OptionalName | None = None
    points: Prize | None = None


class ConcessionEntry(Model):
    slot: ConcessionSlot
    card: ConcessionCard = Field(default_factory=ConcessionCard)
    claimed_by: Seats | None = None


Entries = Annotated[tuple[ConcessionEntry, ...], Field(max_length=CONCESSIONS, fail_fast=True)]


class CorrectConcessions(Correction):
    """Name Concessions, or change their points or who has claimed them, at any time."""

    type: Literal["correct_concessions"]
    concessions: Entries = ()

    def decide(self, play: Play[State]) -> None:
        for entry in self.concessions:
            _enter(play, entry, claimed_now=False)
        if play.state.over and not (play.state.concessions_checked or play.state.final):
            play.emit(ConcessionsChecked())


class ConcessionsChecked(Event):
    """The table has looked at the Concessions since play ended."""

    type: Literal["concessions_checked"] = "concessions_checked"

    def apply(self, state: State) -> State:
        return replace(state, concessions_checked=True)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The Concessions are checked"), kind="note")


def claim(play: Play[State], entries: Entries) -> None:
    for entry in entries:
        concession = play.state.concessions[entry.slot]
        if not concession.claimed_by:
            _enter(play, entry, claimed_now=bool(entry.claimed_by))
        elif entry.claimed_by:
            raise BrokenRule(_("That Concession is closed: it has been claimed already."), fix="concessions")


def _enter(play: Play[State], entry: ConcessionEntry, claimed_now: bool) -> None:
    old, card = play.state.concessions[entry.slot], entry.card
    known = play.box.known(box.CONCESSIONS)
    name = old.name if card.name is None else spelled_as(card.name, known)
    points = card.points
    if points is None:
        points = old.points if name == old.name and old.points is not None else known.get(name, old.points)
    claimed_by = old.claimed_by if entry.claimed_by is None else tuple(sorted(entry.claimed_by))
    new = Concession(name=name, points=points, claimed_by=claimed_by)
    # Points that are left over from another card are not this one's to keep.
    meant = card.points is not None or not old.name
    teaches = name and meant and (name, points) != (old.name, old.points) and known.get(name) != points
    if new != old:
        box_had = known.get(name) if teaches else None
        play.emit(ConcessionSet(slot=entry.slot, to=new, claimed_now=claimed_now, box_had=box_had))
    if teaches and points is not None:
        play.teach(box.CONCESSIONS, name, points)


class ConcessionSet(Event):
    """`box_had` is the points that these replace in the box."""

    type: Literal["concession_set"] = "concession_set"
    slot: ConcessionSlot
    to: Concession
    claimed_now: bool = False
    box_had: Prize | None = None

    def apply(self, state: State) -> State:
        for seat in self.to.claimed_by:
            at_seat(state.players, seat, "claimed_by")
        if self.to.claimed_by and self.to.points is None:
            raise BadInput(_("A Concession that is claimed needs its points. Read them off the card."))
        return replace(state, concessions=with_item(state.concessions, self.slot, self.to))

    def lines(self, state: State) -> Iterable[Line]:
        who = listed(state.players[seat].name for seat in self.to.claimed_by)
        facts = [] if self.to.points is None else [names.points(self.to.points)]
        text = labelled(
            self.to.name or names.CONCESSION_SLOTS[self.slot], joined([*facts, who or _("Unclaimed")])
        )
        yield Line(
            text, rule="concessions", kind="do" if self.claimed_now else "note", icon="luna-concessions"
        )
        if self.box_had is not None:
            text = _(
                "The box had {old} for “{name}”, and now has {new}",
                old=self.box_had,
                name=self.to.name,
                new=self.to.points,
            )
            yield Line(text, kind="warning")
