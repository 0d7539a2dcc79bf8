"""What a table says when it begins to record every turn."""

from referee.core import record
from referee.core.fields import Seat
from referee.core.play import Play
from referee.games.luna_capital.features.turns import CorrectTable
from referee.games.luna_capital.rules.turns import Phase, RoundOfPhase
from referee.games.luna_capital.state import State


class SetRecord(record.SetRecord):
    """A table that begins to record `all` may say where the game stands. `round` counts within the phase."""

    phase: Phase | None = None
    round: RoundOfPhase | None = None
    active: Seat | None = None

    def catch_up(self, play: Play[State]) -> None:
        given = self.model_dump(exclude={"type", "record"}, exclude_none=True)
        if given and play.state.follows_turns:
            CorrectTable(type="correct_table", **given).decide(play)
