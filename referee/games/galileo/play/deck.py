"""Following the deck. Its count may be stale, so a new phase and the end are proposed, never imposed."""

from referee.core.errors import BrokenRule, Stale, needed
from referee.core.legacy import Play
from referee.games.galileo.commands import Answer
from referee.games.galileo.events import Column, ColumnOpened, DeckCounted, EndTriggered
from referee.games.galileo.play.setup import deal
from referee.games.galileo.rules.deck import PHASES, phase_begins
from referee.games.galileo.state import State
from referee.games.galileo.steps import AskColumn, AskDeckEmpty, CheckDeck, Steps


def draw_card(play: Play[State]) -> Steps:
    """With the deck empty, the card comes from the box."""
    if not play.state.cards_left:
        return []
    play.emit(DeckCounted(drawn=play.state.drawn + 1))
    return [CheckDeck()]


def check_deck(state: State) -> Steps:
    if state.final or state.waiting_for(AskColumn, AskDeckEmpty):
        return []
    if state.luna and 0 < state.phase < PHASES and state.drawn >= next_phase_at(state):
        return [AskColumn(phase=state.phase + 1, at=state.drawn)]
    return [AskDeckEmpty()] if not state.cards_left and not state.last_round else []


def next_phase_at(state: State) -> int:
    return phase_begins(state.phase + 1, len(state.people), state.rulings)


def dividing_tile(state: State, phase: int | None) -> AskColumn:
    if not state.luna:
        raise BrokenRule("This game is played without Luna, so it has no Dividing tiles.")
    if phase is not None and phase <= state.phase:
        raise Stale(f"Phase {phase} has begun already.")
    if state.phase == PHASES:
        raise BrokenRule("Both Dividing tiles have come to light already.", fix="table")
    if not state.phase or phase not in (None, state.phase + 1):
        raise BrokenRule(f"First say which Scoring tiles came up in phase {state.phase + 1}.")
    return AskColumn(phase=state.phase + 1)


def column_answered(play: Play[State], question: AskColumn, answer: Answer) -> Steps:
    state = play.state
    if question.phase == 1 and answer.choice == "deal":
        deal(play, question)
        return [CheckDeck()]
    if question.phase == 1 or answer.choice != "no":
        return open_column(play, question, needed(answer.tiles, "tiles"))
    if not state.last_round:
        play.emit(DeckCounted(drawn=min(state.drawn, next_phase_at(state) - 1)))
    return []


def open_column(play: Play[State], question: AskColumn, tiles: Column) -> Steps:
    state = play.state
    play.emit(ColumnOpened(phase=question.phase, tiles=tiles))
    # A Dividing tile that the table saw for itself tells where the deck really is.
    if question.phase > 1 and question.at is None and not state.last_round:
        play.emit(DeckCounted(drawn=next_phase_at(state)))
    return [CheckDeck()]


def deck_empty(play: Play[State]) -> Steps:
    """Finish the round, then play one more."""
    if play.state.last_round:
        raise Stale("The end has been triggered already.")
    play.emit(EndTriggered(last_round=play.state.round + 1))
    return [CheckDeck()]


def deck_empty_answered(play: Play[State], answer: Answer) -> Steps:
    if needed(answer.choice, "choice") == "yes":
        return deck_empty(play)
    play.emit(DeckCounted(drawn=play.state.deck_size - 1))
    return []
