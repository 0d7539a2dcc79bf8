"""What every game's state holds: seats, turns, how much is recorded, open questions and the final score."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeVar

from referee.core.box import Entries
from referee.core.play import Asked, with_item

# With "little", the people's pieces are not followed, and are asked for just before they count.
Record = Literal["all", "little"]


@dataclass(frozen=True, kw_only=True)
class GameState:
    """A game narrows the types of `players`, each of which has a `name`, and of `final`."""

    seed: int = 0
    # Whether the table is only a score pad.
    pad: bool = False
    players: tuple[Any, ...] = ()

    # `turn` only rises, so that a command can name the turn that it was made in.
    turn: int = 1
    round: int = 1
    first: int = 0
    active: int = 0

    record: Record = "all"
    # Whether every turn so far was recorded.
    followed: bool = True
    # The seats whose numbers nobody keeps up, and which of those numbers have been entered all the same.
    stale: tuple[int, ...] = ()
    entered: tuple[tuple[int, str], ...] = ()
    # Those that stood on the score pad when play went on after all.
    on_the_last_pad: tuple[tuple[int, str], ...] = ()

    asked: int = 0
    questions: tuple[Asked, ...] = ()

    # Each seat's score, once the game has been scored, and the box's values that it was scored with.
    final: tuple[Any, ...] = ()
    scored_with: Entries | None = None

    def is_rival(self, seat: int) -> bool:
        """Whether no person plays that seat. A game with a solo rival overrides this."""
        return False

    @property
    def people(self) -> range:
        """The seats that persons play. A rival sits last."""
        return range(sum(not self.is_rival(seat) for seat in range(len(self.players))))

    def name(self, seat: int) -> str:
        return str(self.players[seat].name)

    def with_player(self, seat: int, **changes: Any) -> Self:
        return replace(self, players=with_item(self.players, seat, replace(self.players[seat], **changes)))

    def seated(self, players: tuple[Any, ...], record: Record, **options: Any) -> Self:
        """Returns a new game's state, for the event that starts one."""
        kept: dict[str, Any] = {"seed": self.seed, "pad": self.pad, "asked": self.asked}
        state = type(self)(**kept | options, players=players).with_record(record)
        return replace(state, followed=False, stale=tuple(range(len(players)))) if state.pad else state

    @property
    def following(self) -> int:
        """The person whose turn is next."""
        return (self.active + 1) % len(self.people)

    def after_turn(self) -> Self:
        """Returns the state once a turn has ended. A game extends this to reset what lasts a turn."""
        return replace(self, turn=self.turn + 1)

    @property
    def follows_turns(self) -> bool:
        """Whether the table tells the app of every turn."""
        return self.record == "all"

    def with_record(self, record: Record) -> Self:
        """Returns the state after a switch. What went unrecorded stays stale until it is counted."""
        state = replace(self, record=record, entered=())
        return state if state.follows_turns else replace(state, followed=False, stale=tuple(state.people))

    def kept_up(self, seat: int) -> bool:
        """Whether all of a seat's numbers are as on the table."""
        return seat not in self.stale or bool(self.final)

    def knows(self, seat: int, number: str) -> bool:
        """Whether that number is kept up, or has been entered since it last went out of date."""
        return self.kept_up(seat) or (seat, number) in self.entered

    def with_entered(self, seat: int, *numbers: str) -> Self:
        return replace(self, entered=tuple(sorted({*self.entered, *((seat, each) for each in numbers)})))

    def without_entered(self, seat: int, *numbers: str) -> Self:
        gone = {(seat, each) for each in numbers}
        return replace(
            self,
            entered=tuple(each for each in self.entered if each not in gone),
            on_the_last_pad=tuple(each for each in self.on_the_last_pad if each not in gone),
        )

    def resumed(self) -> Self:
        """Returns the state when play goes on after all. A game extends this to drop what the end set."""
        return self

    def waiting_for(self, *kinds: type) -> bool:
        """Whether such a step is asked now, or is still to come in a chain."""
        return any(isinstance(step, kinds) for asked in self.questions for step in asked.steps)

    @property
    def final_counts(self) -> Asked | None:
        """The open question that the score pad answers."""
        return next((each for each in self.questions if each.question.final_counts), None)


S = TypeVar("S", bound=GameState)
