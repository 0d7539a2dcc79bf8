"""Ending a game: what is still due, the final counts, what a tie needs, and the score."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Literal

from pydantic import JsonValue

from referee.core.box import Box, Section
from referee.core.errors import BadInput, BrokenRule, Stale
from referee.core.fields import Name
from referee.core.language import _
from referee.core.play import Command, Correction, Event, Play, Question, Step, Steps, YesNo
from referee.core.ranking import places
from referee.core.result import Result, ScoreLine, Standing
from referee.core.state import S
from referee.core.wording import Line


class Scoring(ABC, Generic[S]):
    """How a game is scored. A game gives `score`, `scores` and `lines`, and overrides what else it needs."""

    # The type of one seat's score, as it is stored.
    score: ClassVar[Any]
    # The box's sections that the score rests on. A finished game keeps their values.
    sections: ClassVar[Sequence[Section[Any]]] = ()
    # Whether a plain `finish` asks to confirm the final counts before it scores.
    asks_first: ClassVar[bool] = True

    @abstractmethod
    def scores(self, state: S, box: Box) -> tuple[Any, ...]:
        """Returns each seat's score as the table stands."""

    @abstractmethod
    def lines(self, state: S, seat: int) -> Sequence[ScoreLine]:
        """Returns the lines of a seat's score in `state.final`, which add up to its total."""

    def tie_breaks(self, state: S, seat: int) -> tuple[int, ...]:
        """Returns what decides between equal totals, in order. Higher is better."""
        return ()

    def due(self, play: Play[S]) -> Steps:
        """Returns what must happen before the final counts, on every route to a result."""
        return ()

    def missing(self, state: S, box: Box) -> Steps:
        """Returns the questions that the final counts raise, such as a tie's."""
        return ()

    def why_not_over(self, state: S, box: Box) -> str:
        """Returns a sentence if the game cannot be scored as it stands."""
        return ""

    def final_counts(self) -> Question:
        return AskFinalCounts()

    def counting(self, state: S) -> bool:
        """Whether play has stopped for the final counts."""
        return state.final_counts is not None

    def resume(self, play: Play[S]) -> None:
        """Takes the game back into play."""
        play.emit(Resumed())

    def standings(self, state: S) -> list[Standing]:
        """Returns each seat's result. A game extends this to add a role, or finer sources."""
        seats = range(len(state.players))
        lines = [tuple(self.lines(state, seat)) for seat in seats]
        totals = [sum(line.points for line in each) for each in lines]
        ranks = places([(totals[seat], *self.tie_breaks(state, seat)) for seat in seats])
        return [
            Standing(
                name=state.name(seat),
                total=totals[seat],
                place=ranks[seat],
                rival=state.is_rival(seat),
                began=seat == state.first,
                lines=lines[seat],
            )
            for seat in seats
        ]

    def result(self, state: S) -> Result:
        """Returns a scored game's result. A game extends this to add its expansion, difficulty and notes."""
        return Result(tuple(self.standings(state)), followed=state.followed and state.turn > 1)

    def values(self, state: S, box: Box) -> Box:
        """Returns the box to score with: today's, or that of the moment in which the game was scored."""
        return box.merged(state.scored_with) if state.final and state.scored_with else box

    def is_outdated(self, state: S, box: Box) -> bool:
        """Whether today's box would score a finished game differently."""
        settled = bool(state.final) and not state.questions
        return settled and bool(self.missing(state, box) or self.scores(state, box) != state.final)


class Finish(Command):
    """Goes to the final counts; with `confirmed`, scores them. It scores a finished game with today's box."""

    after_the_end: ClassVar[bool] = True
    type: Literal["finish"]
    confirmed: bool = False

    def decide(self, play: Play[Any]) -> Steps:
        state, scoring = play.state, play.game.scoring
        confirmed = self.confirmed or not scoring.asks_first
        if confirmed and state.final_counts:
            return play.answer(state.final_counts, YesNo())
        if state.waiting_for(AskFinalCounts, ScoreGame) or (state.final and not confirmed):
            raise Stale(_("Final scoring has begun already."))
        if not confirmed:
            return to_final_counts(play)
        _check_can_score(play)
        if state.final:
            keep_values(play)
            return [ScoreGame()]
        return [*scoring.due(play), ScoreGame()]


def to_final_counts(play: Play[Any], due: bool = True) -> Steps:
    """Returns the steps from the last turn to the score pad, for a game that sees its own end."""
    scoring = play.game.scoring
    return [*(scoring.due(play) if due else ()), BeginCounting(), scoring.final_counts()]


def _check_can_score(play: Play[Any]) -> None:
    if play.state.questions:
        raise BrokenRule(_("A question is still open. Answer it, and then score the game."))
    if cause := play.game.scoring.why_not_over(play.state, play.box):
        raise BrokenRule(cause)


class BeginCounting(Step):
    type: Literal["begin_counting"] = "begin_counting"

    def carry_out(self, play: Play[Any]) -> None:
        if play.state.stale and play.state.entered and not play.state.pad:
            play.emit(CountingBegan())


class CountingBegan(Event):
    """What was entered in mid-game, and not kept up, is out of date by the final score."""

    type: Literal["counting_began"] = "counting_began"

    def apply(self, state: S) -> S:
        return replace(state, entered=())

    def lines(self, state: S) -> Iterable[Line]:
        return ()


class RestoreCounts(Correction):
    """Takes the counts that stood on the score pad before play went on as entered again."""

    type: Literal["restore_counts"]

    def decide(self, play: Play[Any]) -> None:
        if not play.state.on_the_last_pad:
            raise Stale(_("The game has moved on, so nothing was changed. Look, and try again."))
        play.emit(CountsRestored())


class CountsRestored(Event):
    type: Literal["counts_restored"] = "counts_restored"

    def apply(self, state: S) -> S:
        entered = tuple(sorted({*state.entered, *state.on_the_last_pad}))
        return replace(state, entered=entered, on_the_last_pad=())

    def lines(self, state: S) -> Iterable[Line]:
        yield Line(_("The earlier counts are back"), kind="note")


class AskFinalCounts(Question):
    """Are these the final counts? `no` means that the game is not over yet."""

    final_counts: ClassVar[bool] = True
    type: Literal["ask_final_counts"] = "ask_final_counts"

    class Answer(YesNo):
        pass

    def answered(self, play: Play[Any], answer: YesNo) -> Steps | None:
        if answer.choice == "no":
            play.game.scoring.resume(play)
            return None
        _check_can_score(play)
        return [ScoreGame()]


class ScoreGame(Step):
    """Scores the game, or asks what that needs. It follows every command after the end too."""

    type: Literal["score_game"] = "score_game"

    def carry_out(self, play: Play[Any]) -> Steps | None:
        scoring = play.game.scoring
        box = scoring.values(play.state, play.box)
        if scoring.why_not_over(play.state, box):
            scoring.resume(play)
            return None
        if missing := scoring.missing(play.state, box):
            return None if play.state.waiting_for(*map(type, missing)) else [*missing, ScoreGame()]
        if not play.state.final:
            keep_values(play)
        if (scores := scoring.scores(play.state, box)) != play.state.final:
            play.emit(play.game.features.finished(scores=scores))
        return None


def keep_values(play: Play[Any]) -> None:
    """Notes the values that the box has now, if they differ from those noted before."""
    values = {
        section.name: {key: section.plain(value) for key, value in play.box.known(section).items()}
        for section in play.game.scoring.sections
    }
    if values != (play.state.scored_with or {}):
        play.emit(ValuesKept(values=values))


class ValuesKept(Event):
    type: Literal["values_kept"] = "values_kept"
    values: dict[Name, dict[Name, JsonValue]]

    def apply(self, state: S) -> S:
        return replace(state, scored_with=self.values)

    def lines(self, state: S) -> Iterable[Line]:
        return ()


class Finished(Event):
    type: Literal["finished"] = "finished"
    # The registry narrows these to the game's own.
    scores: tuple[Any, ...]

    def apply(self, state: S) -> S:
        if len(self.scores) != len(state.players):
            raise BadInput(_("The final score needs one entry for each player."))
        return replace(state, final=self.scores)

    def lines(self, state: S) -> Iterable[Line]:
        yield Line(_("The game is scored"), kind="announce", icon="flag")


class Resumed(Event):
    type: Literal["resumed"] = "resumed"

    def apply(self, state: S) -> S:
        return replace(state.resumed(), final=(), on_the_last_pad=state.entered)

    def lines(self, state: S) -> Iterable[Line]:
        yield Line(_("The game goes on"), kind="announce")
