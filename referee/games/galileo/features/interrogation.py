"""The Tribunal's interrogation."""

from dataclasses import replace
from typing import Literal

from referee.core.errors import Stale
from referee.core.fields import Score, Seat
from referee.core.language import _
from referee.core.play import Command, Event, Question, Steps, YesNo
from referee.core.wording import Line
from referee.games.galileo.features.base import Lines, Play, Seated, open_question, refuse_for_tycho
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.rewards import check_a_grand_can_leave, on_entering
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import REPUTATION_TRACK, Cellar, Reputation
from referee.games.galileo.state import State
from referee.games.galileo.text import sentences


class Interrogate(Command):
    """Asks to confirm the cellar first, unless `counts` confirms it already.

    `grand_left`: a Grand Inquisitor, no longer in `counts`, has reached the rightmost space. Its Bonus space
    is asked first, and then the cellar again, which that reward may have changed.
    """

    type: Literal["interrogate"]
    player: Seat
    counts: Counts | None = None
    grand_left: bool = False

    def decide(self, play: Play) -> Steps | None:
        state, seat = play.state, self.player
        refuse_for_tycho(state, seat)
        asked = open_question(state, AskCellar, seat=seat)
        question = AskCellar(seat=seat, due=state.players[seat].moved)
        answer = AskCellar.Answer(counts=self.counts, grand_left=self.grand_left)
        if self.counts is not None or self.grand_left:
            return play.answer(asked, answer) if asked else question.answered(play, answer)
        if asked:
            raise Stale(_("The app is asking for that already."))
        return [question]


class AskCellar(Question, Seated):
    """Asks to confirm the cellar. If `due`, the app saw a move, and the question lapses with it."""

    type: Literal["ask_cellar"] = "ask_cellar"
    due: bool = False

    class Answer(YesNo):
        counts: Counts | None = None
        grand_left: bool = False

    def answered(self, play: Play, answer: Answer) -> Steps | None:
        if answer.choice == "no":
            play.emit(InterrogationSkipped(seat=self.seat))
        elif answer.grand_left:
            check_a_grand_can_leave(play.state)
            correct_counts(play, self.seat, answer.counts or Counts())
            rightmost = cellar.plan_of(play.state.players[self.seat]).rightmost
            return [*on_entering(play.state, self.seat, rightmost, leaves=True), self]
        else:
            interrogate(play, self.seat, answer.counts)
        return None

    def overtaken(self, play: Play) -> Steps | None:
        return [] if self.due and not play.state.players[self.seat].moved else None


def interrogate(play: Play, seat: int, counts: Counts | None = None) -> None:
    """Holds an interrogation, after `counts` has corrected the cellar or the Tribunal token."""
    if counts:
        correct_counts(play, seat, counts)
    player = play.state.players[seat]
    outcome = cellar.interrogate(player, play.state.rulings, tycho=play.state.is_rival(seat))
    play.emit(
        Interrogated(
            seat=seat,
            cellar=player.cellar,
            values=cellar.interrogation_values(player),
            was=player.reputation,
            reputation=outcome.reputation,
            points=outcome.points,
        )
    )


class Interrogated(Event, Seated):
    """An interrogation was held. `values` holds what each Inquisitor of `cellar` counted."""

    type: Literal["interrogated"] = "interrogated"
    cellar: Cellar
    values: tuple[Score, ...]
    was: Reputation
    reputation: Reputation
    points: Score

    def apply(self, state: State) -> State:
        # Where nobody keeps them up, both will have changed again by the final score.
        state = state.without_entered(self.seat, "cellar", "reputation")
        return state.scored(self.seat, self.points, "tribunal", reputation=self.reputation, moved=False)

    def lines(self, state: State) -> Lines:
        name = state.name(self.seat)
        line = sentences.interrogation_line(
            name, self.cellar, self.values, self.was, self.reputation, self.points
        )
        yield replace(line, kind=self.kind_of_move(state))
        pushed_left = self.was == REPUTATION_TRACK[0] and sum(self.values) < 0
        if state.is_rival(self.seat) and (pushed_left or self.points < 0):
            yield sentences.ruling("tycho_track_end", state.rulings)


class InterrogationSkipped(Event, Seated):
    type: Literal["interrogation_skipped"] = "interrogation_skipped"

    def apply(self, state: State) -> State:
        return state.with_player(self.seat, moved=False)

    def lines(self, state: State) -> Lines:
        yield Line(_("No interrogation for {name}", name=state.name(self.seat)), kind="note")
