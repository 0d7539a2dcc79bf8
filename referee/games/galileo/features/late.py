"""A Moon observation that the solo player tells late pays Tycho by his counts in the round it was made.

His turns must be replayed only if he has since taken that tile, or a row that needed it to be open.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Distinct, Score
from referee.core.language import _
from referee.core.play import Correction, Event, Question, Step, Steps, YesNo
from referee.core.prompts import Button, Prompt
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.deck import ColumnOpened, DeckCounted, Round, next_phase_at
from referee.games.galileo.features.moon import ObserveMoon, observe
from referee.games.galileo.features.payout import AskMoonCounts
from referee.games.galileo.rules.moon import SCORING, Numeral, ScoringTile, Slot
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text import names

ScoringTiles = Annotated[tuple[ScoringTile, ...], Field(max_length=9), Distinct]


@dataclass(frozen=True)
class Period:
    """Rounds in which the player's observation pays Tycho the same `points`."""

    first: int
    last: int
    points: int

    @property
    def label(self) -> str:
        if self.first == self.last:
            return _("In round {n}", n=self.last)
        return _("In rounds {first}–{last}", first=self.first, last=self.last)

    @property
    def note(self) -> str:
        return _("Tycho gets {points} VP", points=self.points)


def periods(state: State, tile: ScoringTile) -> list[Period]:
    """Returns the periods of the game so far, the latest first."""
    scoring = SCORING[tile]
    counts = {number: each.get(tile, 0) for number, each in state.rival.history if number <= state.round}
    if not counts or not 0 < state.last_round < state.round:
        counts.setdefault(state.round, scoring.count(state.players[TYCHO]))
    pays = {number: scoring.points(count, observer=False) for number, count in sorted(counts.items())}
    runs = [list(rounds) for _points, rounds in groupby(pays, pays.get)]
    return [Period(run[0], run[-1], pays[run[0]]) for run in reversed(runs)]


def period_of(state: State, tile: ScoringTile, number: int) -> Period:
    """Returns the period that holds this round."""
    choices = periods(state, tile)
    return next((each for each in choices if each.first <= number), choices[-1])


def time_matters(state: State) -> bool:
    """Whether he is paid for his own counts. Under the other ruling, the player counts theirs."""
    return state.rulings.basic_points == "own"


class ObservedEarlier(Correction):
    """The solo player observed `tile` in an earlier `round`, whether or not they have told of it since.

    Without `round`, the app asks if it matters. `scoring` names the Scoring tiles, if more have come up.
    """

    type: Literal["observed_earlier"]
    tile: Numeral
    round: Round | None = None
    scoring: ScoringTiles = ()

    def decide(self, play: Play) -> Steps:
        tycho, slot = play.state.rival, boxed.numerals(play.box).index(self.tile)
        if (self.round or 0) > play.state.round:
            raise BadInput(_("The game is only in round {n}.", n=play.state.round), field="round")
        open_columns(play, self.scoring)
        if slot not in play.state.gone:
            return record_forgotten(play, PayLate(slot=slot, round=self.round))
        if play.state.scoring[slot] not in tycho.paid:
            raise BrokenRule(_("Tycho has observed Moon tile {tile} himself.", tile=self.tile), fix="late")
        return [PayLate(slot=slot, round=self.round)]


def open_columns(play: Play, scoring: Sequence[ScoringTile]) -> None:
    """Opens the columns of `scoring` that the app has not heard of."""
    if len(scoring) % 3:
        raise BadInput(_("Scoring tiles come up three at a time."), field="scoring")
    for top in range(len(play.state.scoring), len(scoring), 3):
        state = play.state
        play.emit(
            ColumnOpened(phase=state.phase + 1, tiles=tuple(scoring[top : top + 3])),
            DeckCounted(drawn=max(state.drawn, next_phase_at(state))),
        )


def correct_gone(play: Play, gone: Sequence[int], since: int = 0) -> Steps:
    """Takes each slot that is new in `gone` as the player's observation, and pays Tycho for it."""
    state = play.state
    for slot in state.gone:
        if slot not in gone and (tile := state.scoring[slot]) in state.rival.paid:
            play.emit(PaymentTakenBack(scoring=tile, points=state.rival.paid[tile]))
    added = [PayLate(slot=slot, since=since) for slot in gone if slot not in state.gone]
    return [step for payment in added for step in record_forgotten(play, payment)]


def record_forgotten(play: Play, payment: "PayLate") -> Steps:
    state, slot = play.state, payment.slot
    if slot not in state.open_tiles:
        cause = _("A Moon tile can be observed only once, and only after its column has opened.")
        raise BadInput(cause, field="gone")
    # Once the player has counted up, their own numbers hold this observation already.
    if not (state.tycho_alone or state.final or state.final_counts):
        tile = boxed.numerals(play.box)[slot]
        return [*ObserveMoon(type="observe_moon", player=PLAYER, tile=tile).act(play), payment]
    seen = observe(play, PLAYER, slot, forgotten=True)
    return [payment] if time_matters(state) else [AskMoonCounts(**seen.identity())]


class PayLate(Step, SoloOnly):
    """Pays him for that `round`. Without one, it asks, unless all rounds `since` one pay the same."""

    type: Literal["pay_late"] = "pay_late"
    slot: Slot
    round: Round | None = None
    since: Round = 0

    def carry_out(self, play: Play) -> Steps:
        state = play.state
        if self.slot not in state.gone or not time_matters(state):
            return []
        tile = state.scoring[self.slot]
        choices = periods(state, tile)
        if self.round is None and choices[1:] and choices[1].last >= self.since:
            return [AskWhen(slot=self.slot)]
        number = state.round if self.round is None else self.round
        period = period_of(state, tile, number)
        numeral, was = boxed.numerals(play.box)[self.slot], state.rival.paid.get(tile)
        play.emit(PaidLate(numeral=numeral, scoring=tile, round=number, points=period.points, was=was))
        return []


class AskWhen(Question, SoloOnly):
    """In which round did the player observe this Moon tile? An empty answer means the present one."""

    type: Literal["ask_when"] = "ask_when"
    slot: Slot

    class Answer(YesNo):
        round: Round | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        return [PayLate(slot=self.slot, round=min(answer.round or play.state.round, play.state.round))]

    def overtaken(self, play: Play) -> Steps | None:
        return None if self.slot in play.state.gone else []

    def prompt(self, state: State, box: Box) -> Prompt:
        tile = state.scoring[self.slot]
        latest, *earlier = periods(state, tile)
        return Prompt(
            _("When was that?"),
            _(
                "When did you observe Moon tile {tile}? Tycho scores for what he had then: {counted}.",
                tile=boxed.numerals(box)[self.slot],
                counted=names.SCORING[tile],
            ),
            buttons=[Button(each.label, {"round": each.last}, note=each.note) for each in earlier],
            main=Button(latest.label, {"round": latest.last}, note=latest.note),
            icon="moon",
        )


class PaidLate(Event, SoloOnly):
    """He gets `points` for the player's observation, in place of what he `was` paid for it, if anything."""

    type: Literal["paid_late"] = "paid_late"
    numeral: Numeral
    scoring: ScoringTile
    round: Round
    points: Score
    was: Score | None = None

    def apply(self, state: State) -> State:
        state = state.with_tycho(paid=state.rival.paid | {self.scoring: self.points})
        return state.scored(TYCHO, self.points - (self.was or 0), "moon", out_of_turn=True)

    def lines(self, state: State) -> Lines:
        text = _("Tycho scores {points} VP for your Moon tile {tile}", points=self.points, tile=self.numeral)
        if self.was not in (None, self.points):
            text = _(
                "Tycho scores {points} VP for your Moon tile {tile}, not {was}",
                points=self.points,
                tile=self.numeral,
                was=self.was,
            )
        why = _("He is paid for what he had in round {n}.", n=self.round)
        yield Line(text, why, "scoring-tiles", icon="moon")


class PaymentTakenBack(Event, SoloOnly):
    type: Literal["payment_taken_back"] = "payment_taken_back"
    scoring: ScoringTile
    points: Score

    def apply(self, state: State) -> State:
        paid = {tile: points for tile, points in state.rival.paid.items() if tile != self.scoring}
        return state.with_tycho(paid=paid).scored(TYCHO, -self.points, "moon", out_of_turn=True)

    def lines(self, state: State) -> Lines:
        text = _("Tycho gives back {points} VP, as you did not observe that tile", points=self.points)
        yield Line(text, icon="moon")
