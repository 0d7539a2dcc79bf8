"""Following the deck. Its count may be stale, so a new phase and the end are proposed, never imposed."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core import limits
from referee.core.chance import shuffled
from referee.core.errors import BadInput, BrokenRule, Stale, needed
from referee.core.fields import Between, Distinct, Model
from referee.core.language import _
from referee.core.play import Command, Event, Question, Step, Steps
from referee.core.wording import Line, listed
from referee.games.galileo.features.base import Lines, Play, SoloOnly, open_question
from referee.games.galileo.rules.deck import PHASES, phase_begins
from referee.games.galileo.rules.moon import SCORING, ScoringTile
from referee.games.galileo.state import State
from referee.games.galileo.text import names, sentences

MOST_ROUNDS = 999
# Play can go on from the highest round that a correction may set.
Round = Annotated[int, Between(0, MOST_ROUNDS + limits.MOVES)]
Drawn = Annotated[int, Between(0, 19)]
Phase = Annotated[int, Between(1, PHASES)]
Column = Annotated[tuple[ScoringTile, ...], Field(min_length=3, max_length=3), Distinct]


def draw_card(play: Play) -> Steps:
    """Counts one card off the deck. With the deck empty, the card comes from the box."""
    if not play.state.cards_left:
        return []
    play.emit(DeckCounted(drawn=play.state.drawn + 1))
    return [CheckDeck()]


def next_phase_at(state: State) -> int:
    return phase_begins(state.phase + 1, len(state.people), state.rulings)


def columns_due(state: State) -> Steps:
    """Returns a question for each column whose Dividing tile the deck's count has passed."""
    later = range(state.phase + 1, PHASES + 1) if state.phase else ()
    due = [each for each in later if state.drawn >= phase_begins(each, len(state.people), state.rulings)]
    return [AskColumn(phase=phase, at=state.drawn) for phase in due]


class DeckCounted(Event):
    type: Literal["deck_counted"] = "deck_counted"
    drawn: Drawn

    def apply(self, state: State) -> State:
        return replace(state, drawn=self.drawn)

    def lines(self, state: State) -> Lines:
        yield from ()


class CheckDeck(Step):
    """Proposes a new phase or the end, unless a question about the deck is open."""

    type: Literal["check_deck"] = "check_deck"

    def carry_out(self, play: Play) -> Steps:
        state = play.state
        if state.final or state.waiting_for(AskColumn, AskDeckEmpty):
            return []
        # With Tycho alone followed, a new column waits until the Moon matters to him.
        if not state.tycho_alone and (due := columns_due(state)):
            return due[:1]
        return [AskDeckEmpty()] if not state.cards_left and not state.last_round else []


class DividingTile(Command):
    """The Dividing tile is showing. Without `tiles`, the app asks which came up."""

    type: Literal["dividing_tile"]
    phase: Annotated[int, Between(2, PHASES)] | None = None
    tiles: Column | None = None

    def decide(self, play: Play) -> Steps:
        question = AskColumn(phase=next_phase(play.state, self.phase))
        asked = open_question(play.state, AskColumn, phase=question.phase)
        if asked and self.tiles is None:
            raise Stale(_("The app is asking for that already."))
        if asked:
            return play.answer(asked, AskColumn.Answer(tiles=self.tiles))
        return question.open(play, self.tiles) if self.tiles else [question]


def next_phase(state: State, named: int | None = None) -> int:
    """Returns the phase that a Dividing tile would begin now, or refuses."""
    state.need_luna()
    if named is not None and named <= state.phase:
        raise Stale(_("Phase {phase} has begun already.", phase=named))
    if state.phase == PHASES:
        raise BrokenRule(_("Both Dividing tiles have come to light already."), fix="table")
    if not state.phase or named not in (None, state.phase + 1):
        raise BrokenRule(_("First say which Scoring tiles came up in phase {phase}.", phase=state.phase + 1))
    return state.phase + 1


class AskColumn(Question):
    """Which Scoring tiles came up. `at` is the deck's count when the app proposed it, if it did."""

    type: Literal["ask_column"] = "ask_column"
    phase: Phase
    at: Drawn | None = None

    class Answer(Model):
        choice: Literal["yes", "no", "deal"] | None = None
        tiles: Column | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        state = play.state
        if answer.choice == "deal":
            self.deal(play)
            return [CheckDeck()]
        if self.phase == 1 or answer.choice != "no":
            return self.open(play, needed(answer.tiles, "tiles"))
        if not state.last_round:
            play.emit(DeckCounted(drawn=min(state.drawn, next_phase_at(state) - 1)))
        return []

    def deal(self, play: Play) -> None:
        if self.phase > 1:
            raise BadInput(_("The app cannot deal tiles that lie face down already."), field="choice")
        play.emit(ColumnOpened(phase=1, tiles=shuffled(SCORING, play.state.seed, "scoring")[:3], dealt=True))

    def open(self, play: Play, tiles: Column) -> Steps:
        state = play.state
        play.emit(ColumnOpened(phase=self.phase, tiles=tiles))
        # A Dividing tile that the table saw for itself tells where the deck really is.
        if self.phase > 1 and self.at is None and not state.last_round:
            play.emit(DeckCounted(drawn=max(next_phase_at(state), state.drawn if state.tycho_alone else 0)))
        return [CheckDeck()]

    def overtaken(self, play: Play) -> Steps | None:
        state = play.state
        settled = self.phase != state.phase + 1 or (
            self.at is not None and state.drawn < next_phase_at(state)
        )
        return [CheckDeck()] if settled else None


class ColumnOpened(Event):
    type: Literal["column_opened"] = "column_opened"
    phase: Phase
    tiles: Column
    dealt: bool = False

    def apply(self, state: State) -> State:
        if self.phase != state.phase + 1:
            raise BrokenRule(_("Phase {phase} cannot begin now.", phase=self.phase))
        dealt = (*state.dealt, "scoring") if self.dealt else state.dealt
        return replace(state, scoring=(*state.scoring, *self.tiles), dealt=dealt)

    def lines(self, state: State) -> Lines:
        tiles = listed(names.SCORING[tile] for tile in self.tiles)
        text = _("Moon phase {phase} scores {tiles}", phase=self.phase, tiles=tiles)
        if self.phase == 1:
            yield Line(text, kind="note")
        else:
            why = _("Box the Dividing tile. Open columns stay open.")
            yield Line(text, why, "phases", "announce", icon="moon")
            yield sentences.ruling("dividing_tile", state.rulings)


class DeckEmpty(Command):
    """The deck is empty. With `by_tycho`, he took the last card, so that round is over already."""

    type: Literal["deck_empty"]
    by_tycho: bool = False

    def decide(self, play: Play) -> Steps:
        state = play.state
        if self.by_tycho:
            state.need_tycho()
        return _trigger_the_end(play, round_over=self.by_tycho and not state.waiting_for(SoloOnly))


class AskDeckEmpty(Question):
    type: Literal["ask_deck_empty"] = "ask_deck_empty"

    class Answer(Model):
        choice: Literal["yes", "no"]

    def answered(self, play: Play, answer: Answer) -> Steps | None:
        if answer.choice == "yes":
            return _trigger_the_end(play)
        play.emit(DeckCounted(drawn=play.state.deck_size - 1))
        return None

    def overtaken(self, play: Play) -> Steps | None:
        return [CheckDeck()] if play.state.cards_left or play.state.last_round else None


def _trigger_the_end(play: Play, round_over: bool = False) -> Steps:
    if play.state.last_round:
        raise Stale(_("The end has been triggered already."))
    play.emit(EndTriggered(last_round=play.state.round + (0 if round_over else 1), round_over=round_over))
    return [CheckDeck()]


class EndTriggered(Event):
    type: Literal["end_triggered"] = "end_triggered"
    last_round: Round
    round_over: bool = False

    def apply(self, state: State) -> State:
        return replace(state, drawn=state.deck_size, last_round=self.last_round)

    def lines(self, state: State) -> Lines:
        why = _("Refill gaps with random Tier III cards from the box.")
        text = (
            _("The last round begins")
            if self.round_over
            else _("The deck is empty: finish this round, then play one more")
        )
        yield Line(text, why, "end", "announce", icon="flag")
