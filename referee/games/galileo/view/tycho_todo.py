"""What the latest move asks of the solo player's hands, in a picture and a few words each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from referee.core.language import _
from referee.core.play import Asked, Event
from referee.core.wording import signed
from referee.games.galileo.features.actions import Gained
from referee.games.galileo.features.deck import ColumnOpened
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.payout import MoonTileTurned, TilePaid
from referee.games.galileo.features.tycho.movement import MovementTurned
from referee.games.galileo.features.tycho.turn import TychoFinished
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.views.view import View


@dataclass(frozen=True)
class Todo:
    """One thing for hands to do. `piece`: only for those who move his own pieces too."""

    icon: str
    text: str
    note: str = ""
    times: int = 1
    piece: bool = False
    done: bool = False

    @property
    def words(self) -> list[str]:
        """Plain words and numbers by turns, so that the numbers can stand out."""
        return re.split(r"([+−]?\d+|\b[IVX]{1,4}\b)", self.text)


@dataclass(frozen=True)
class LatestMove:
    view: View[State]

    @cached_property
    def events(self) -> list[Event]:
        return [event for move in self.view.table.latest for event in move.events]

    @cached_property
    def todo(self) -> list[Todo]:
        """Like moves are said once, with how often."""
        done = self._shown_before()
        moves = Counter(
            (each, any(event is other for other in done))
            for event in self.events
            for each in self._todo(event)
        )
        return [
            Todo(each.icon, each.text, each.note, times, each.piece, was_done)
            for (each, was_done), times in moves.items()
        ]

    @property
    def first_do(self) -> list[Todo]:
        """The cards and constellations that he took change the table's answer, so they move first."""
        done = self._shown_before()
        taken = [event for event in self.events if _changes_the_offer(event)]
        return [
            each for event in taken if not any(event is other for other in done) for each in self._todo(event)
        ]

    def _shown_before(self) -> list[Event]:
        """What stood above a question that has been answered since."""
        shown: list[Event] = []
        taken: list[Event] = []
        for move in self.view.table.latest[:-1]:
            taken += filter(_changes_the_offer, move.events)
            asked = [event.question.type for event in move.events if isinstance(event, Asked)]
            shown = taken[:] if set(asked) & _ASKED_AFTER_MOVING else shown
        return shown

    def _todo(self, event: Event) -> Iterator[Todo]:
        state, observed = self.view.state, [each for each in self.events if isinstance(each, MoonObserved)]
        forgotten = {each.scoring: each.numeral for each in observed if each.forgotten}
        match event:
            case MoonObserved() if event.seat == TYCHO:
                note = _("Take away its Scoring tile and the “{cost}”", cost=event.cost)
                yield Todo("moon", _("Turn Moon tile {tile} over", tile=event.numeral), note)
            case TilePaid() if event.scoring in forgotten:
                points = signed(event.payouts[TYCHO].points)
                text = _(
                    "Your Moon tile {tile} pays him {points}", tile=forgotten[event.scoring], points=points
                )
                yield Todo("moon", text, _("It was not recorded, so his present counts are used."))
            case TilePaid(only_his=False) if event.seat == TYCHO:
                yield Todo("star", _("You score {points}", points=signed(event.payouts[PLAYER].points)))
            case TilePaid() if event.seat == TYCHO:
                yield Todo("star", next(event.lines(state)).text)
            case MoonTileTurned() if any(isinstance(each, MovementTurned) for each in self.events):
                pass
            case MoonObserved(forgotten=True) | ColumnOpened() | TychoFinished():
                pass
            case _:
                for line in self.view.table.game.lines(event, state):
                    if line.kind != "note":
                        yield Todo(line.icon or "star", line.text, piece=line.kind == "piece")


_ASKED_AFTER_MOVING = {
    "ask_best",
    "ask_constellations_free",
    "ask_moon_board",
    "ask_column",
    "ask_deck_empty",
}


def _changes_the_offer(event: Event) -> bool:
    return isinstance(event, Gained) and event.count in ("major_objects", "cards", "constellations")
