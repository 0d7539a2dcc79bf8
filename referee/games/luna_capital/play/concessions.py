"""Concessions: shared by all who meet one in the same phase, and closed afterwards."""

from collections.abc import Sequence

from referee.core.errors import BrokenRule
from referee.core.fields import spelled_as
from referee.core.legacy import Play
from referee.games.luna_capital.box import CONCESSIONS
from referee.games.luna_capital.commands import ConcessionEntry
from referee.games.luna_capital.events import ConcessionSet
from referee.games.luna_capital.state import Concession, State
from referee.games.luna_capital.text import names


def claim(play: Play[State], entries: Sequence[ConcessionEntry]) -> None:
    for entry in entries:
        concession = play.state.concessions[entry.slot]
        if not concession.claimed_by:
            _enter(play, entry, claimed_now=bool(entry.claimed_by))
        elif entry.claimed_by:
            name = names.concession(entry.slot, concession)
            raise BrokenRule(f"{name} is closed: it has been claimed already.", fix="concessions")


def correct(play: Play[State], entries: Sequence[ConcessionEntry]) -> None:
    for entry in entries:
        _enter(play, entry, claimed_now=False)


def _enter(play: Play[State], entry: ConcessionEntry, claimed_now: bool) -> None:
    old, card = play.state.concessions[entry.slot], entry.card
    known = play.box.known(CONCESSIONS)
    name = old.name if card.name is None else spelled_as(card.name, known)
    points = card.points
    if points is None:
        points = old.points if name == old.name and old.points is not None else known.get(name, old.points)
    claimed_by = old.claimed_by if entry.claimed_by is None else tuple(sorted(entry.claimed_by))
    new = Concession(name=name, points=points, claimed_by=claimed_by)
    if new != old:
        play.emit(ConcessionSet(slot=entry.slot, to=new, claimed_now=claimed_now))
    if name and points is not None and (name, points) != (old.name, old.points) and known.get(name) != points:
        play.teach(CONCESSIONS, name, points)
