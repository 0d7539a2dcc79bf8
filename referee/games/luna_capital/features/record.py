"""How much a table records: every turn, or only the Special Sponsor tiles, the Concessions and the score."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from referee.core.errors import Stale
from referee.core.fields import Seat
from referee.core.language import _
from referee.core.play import Command, Event, Play
from referee.core.wording import Line
from referee.games.luna_capital.features.turns import CorrectTable, PlayedOut, withdraw_questions
from referee.games.luna_capital.rules.turns import Phase, RoundOfPhase
from referee.games.luna_capital.state import Record, State
from referee.games.luna_capital.text import names


class SetRecord(Command):
    """A table that begins to record `all` may say where the game stands. `round` counts within the phase."""

    type: Literal["set_record"]
    record: Record
    phase: Phase | None = None
    round: RoundOfPhase | None = None
    active: Seat | None = None

    def decide(self, play: Play[State]) -> None:
        if self.record != play.state.record:
            withdraw_questions(play)
            play.emit(RecordSet(record=self.record))
        if self.record == "all" and (given := self.model_dump(exclude={"type", "record"}, exclude_none=True)):
            CorrectTable(type="correct_table", **given).decide(play)


class RecordSet(Event):
    type: Literal["record_set"] = "record_set"
    record: Record

    def apply(self, state: State) -> State:
        """Turns go by unrecorded in between, so nothing of this one holds."""
        return replace(
            state, record=self.record, turn=state.turn + 1, marker=None, delivered=False, built=False
        )

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(str(names.RECORD[self.record]), kind="note")


class EndPlay(Command):
    """The last phase is over, whatever was recorded: every phone goes to the score pad."""

    type: Literal["end_play"]

    def decide(self, play: Play[State]) -> None:
        if play.state.played_out:
            raise Stale(_("All twelve rounds have been played. Score the game."))
        withdraw_questions(play)
        play.emit(PlayedOut(skipped=True))
