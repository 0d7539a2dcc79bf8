"""With little recorded, the Moon and the Bonus Board are compared with the table just before they count."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.errors import BadInput
from referee.core.fields import Between, Distinct
from referee.core.language import _
from referee.core.play import Event, Question, Steps
from referee.core.wording import Line
from referee.games.galileo import box
from referee.games.galileo.features.base import His, Lines, Play, YesNo
from referee.games.galileo.features.corrections import TableCorrected, TableCounts
from referee.games.galileo.features.counts import given
from referee.games.galileo.features.deck import ColumnOpened, DeckCounted, columns_due, next_phase_at
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.payout import AskMoonCounts, Observation, counts_now, seats_to_count
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.moon import FIRST_COST, LAST_COST, NUMERALS, SCORING, ScoringTile, Slot
from referee.games.galileo.rules.position import GRAND_INQUISITORS
from referee.games.galileo.rules.rewards import BonusSpace
from referee.games.galileo.state import PLAYER, TYCHO, State


def moon_in_doubt(state: State, tiles: int = 1) -> bool:
    """Whether it may lie otherwise than the app has it, with that many tiles still to be had.

    Within his turn, only a card that he takes can change it unseen, by bringing a Dividing tile to light.
    """
    if not state.tycho_alone or not state.phase or len(NUMERALS) - len(state.gone) < tiles:
        return False
    turn, drawn = state.rival.moon_seen
    return turn != state.turn or (drawn != state.drawn and state.phase < PHASES)


def look_at_the_moon(state: State) -> Steps:
    return [*columns_due(state), AskMoonBoard()]


def last_look(state: State) -> Steps:
    """Before the final score: could an observation that the player forgot to tell still pay him?"""
    if not state.tycho_alone or not state.phase:
        return []
    left = [SCORING[tile] for tile in SCORING.keys() - {state.scoring[slot] for slot in state.gone}]
    by_observer = state.rulings.basic_points == "observer"
    pays = any(by_observer or tile.points(tile.count(state.players[TYCHO]), observer=False) for tile in left)
    return [AskMoonBoard(final=True)] if pays else []


class AskMoonBoard(Question, His):
    """Is this how the Moon and the Bonus Board lie? `final`: it is asked for the final score."""

    type: Literal["ask_moon_board"] = "ask_moon_board"
    final: bool = False

    class Answer(YesNo):
        """What differs, as in `correct_table`. A longer `scoring` opens columns."""

        scoring: Annotated[tuple[ScoringTile, ...], Field(max_length=9), Distinct] | None = None
        gone: Annotated[tuple[Slot, ...], Distinct] | None = None
        bonus_board: Annotated[tuple[BonusSpace, ...], Field(max_length=GRAND_INQUISITORS)] | None = None
        moon_cost: Annotated[int, Between(FIRST_COST, LAST_COST)] | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        if answer.choice != "yes" and not given(answer).keys() - {"choice"}:
            raise BadInput(_("Say yes, or say what differs."), field="choice")
        if answer.scoring is not None:
            _open_columns(play, answer.scoring)
        gone = play.state.gone if answer.gone is None else answer.gone
        steps = [step for slot in gone if slot not in play.state.gone for step in _pay_forgotten(play, slot)]
        if len(gone) != len(play.state.gone):
            play.emit(TableCorrected(to=TableCounts(gone=gone)))
        if answer.bonus_board is not None and sorted(answer.bonus_board) != sorted(play.state.bonus_board):
            play.emit(TableCorrected(to=TableCounts(bonus_board=answer.bonus_board)))
        if answer.moon_cost not in (None, play.state.moon_cost):
            play.emit(TableCorrected(to=TableCounts(moon_cost=answer.moon_cost)))
        play.emit(MoonBoardSeen())
        return steps


def _open_columns(play: Play, scoring: tuple[ScoringTile, ...]) -> None:
    known = len(play.state.scoring)
    if len(scoring) % 3 or len(scoring) < known:
        raise BadInput(_("Scoring tiles come up three at a time."), field="scoring")
    if scoring[:known] != play.state.scoring:
        play.emit(TableCorrected(to=TableCounts(scoring=scoring[:known])))
    for top in range(known, len(scoring), 3):
        state = play.state
        play.emit(
            ColumnOpened(phase=state.phase + 1, tiles=scoring[top : top + 3]),
            DeckCounted(drawn=max(state.drawn, next_phase_at(state))),
        )


def _pay_forgotten(play: Play, slot: int) -> Steps:
    """The table has done all the rest. He is paid by his present counts, since nobody knows when it was."""
    state = play.state
    if slot not in state.open_tiles:
        raise BadInput(
            _("First say which Scoring tiles came up in phase {phase}.", phase=state.phase + 1), field="gone"
        )
    seen = Observation(
        seat=PLAYER, slot=slot, numeral=box.numerals(play.box)[slot], scoring=state.scoring[slot]
    )
    play.emit(MoonObserved(**seen.same(), cost=state.moon_cost, forgotten=True))
    if seats_to_count(state, PLAYER):
        return [AskMoonCounts(**seen.same())]
    play.emit(seen.payment(play.state, counts_now(play.state, seen.scoring)))
    return []


class MoonBoardSeen(Event, His):
    type: Literal["moon_board_seen"] = "moon_board_seen"

    def apply(self, state: State) -> State:
        return state.with_tycho(moon_seen=(state.turn, state.drawn))

    def lines(self, state: State) -> Lines:
        yield Line(_("The Moon was compared with the table"), kind="note")
