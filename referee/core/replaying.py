"""What a game adds to replaying its moves, after something earlier was put right or told late."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from referee.core.box import Box
from referee.core.play import Event, Question
from referee.core.state import S
from referee.core.wording import Line


@dataclass(frozen=True)
class Entered:
    """A move as it first went: its command and events, the question that it answered, and the old state."""

    command: Mapping[str, Any]
    events: Sequence[Event]
    question: Question | None
    before: Any


class Replaying(Generic[S]):
    # The box's sections whose entries, once corrected, come with an offer to replay from their first use.
    sections: ClassVar[Sequence[str]] = ()

    def again(self, move: Entered, state: S) -> list[Mapping[str, Any]]:
        """Returns the commands that enter a move again. One that is refused is shown as a clash.

        An answer goes to the same question. If that is not asked this time, the answer is left out, and is
        listed when the replay ends. A game overrides this where an answer holds a move of the player's.
        """
        if move.question is None:
            return [move.command]
        asked = [each.id for each in state.questions if each.question == move.question]
        return [{**move.command, "question": asked[0]}] if asked else []

    def differences(self, before: S, after: S, box: Box) -> Iterable[Line]:
        """Yields what to change on the table, so that it matches the replayed game."""
        return ()
