"""How much a group records: every turn, or only the expansion and the final counts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from referee.core.fields import Seat
from referee.core.language import _
from referee.core.play import Event, Play
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.features import Correction, turns
from referee.games.tiny_epic_galaxies.state import Record, State


class SetRecord(Correction):
    """After `little`, a seat's score is not kept until a `correct` has set or confirmed its numbers."""

    type: Literal["set_record"]
    record: Record
    active: Seat | None = None

    def decide(self, play: Play[State]) -> None:
        if self.record != play.state.record:
            play.emit(RecordSet(record=self.record))
            if self.active not in (None, play.state.active):
                play.emit(turns.TurnCorrected(first=play.state.first, active=self.active or 0))
            if len(play.state.at_goal) == 1 and play.state.watching:
                turns.trigger_if_due(play)


class RecordSet(Event):
    type: Literal["record_set"] = "record_set"
    record: Record

    def apply(self, state: State) -> State:
        return recording(state, self.record)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(str(names.RECORD[self.record]), kind="note")


def recording(state: State, record: Record) -> State:
    state = replace(state, record=record)
    if not state.little:
        return state
    return replace(state, followed=False, players=tuple(replace(each, kept=False) for each in state.players))


class Counted(Event):
    """This seat's numbers are up to date again."""

    type: Literal["counted"] = "counted"
    seat: Seat

    def apply(self, state: State) -> State:
        return state.with_player(self.seat, kept=True)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(labelled(names.seat(state, self.seat), _("Counted")), kind="note")
