"""With little recorded, the Moon and the Bonus Board are compared with the table just before they count."""

from typing import Literal

from referee.core.errors import BadInput
from referee.core.language import _
from referee.core.play import Event, Question, Steps, YesNo
from referee.core.record import given
from referee.core.wording import Line
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.corrections import MoonCounts, TableCorrected, TableCounts
from referee.games.galileo.features.deck import columns_due
from referee.games.galileo.features.late import correct_gone, open_columns, periods, time_matters
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.moon import NUMERALS, SCORING
from referee.games.galileo.state import State


def moon_in_doubt(state: State, tiles: int = 1) -> bool:
    """Whether the real Moon may differ from the app's, with that many tiles still to be had.

    Within his turn, only a card that he takes can change it unseen, by bringing a Dividing tile to light.
    """
    if not state.tycho_alone or not state.phase or len(NUMERALS) - len(state.gone) < tiles:
        return False
    turn, drawn = state.rival.moon_seen
    return turn != state.turn or (drawn != state.drawn and state.phase < PHASES)


def look_at_the_moon(state: State) -> Steps:
    return [*columns_due(state), AskMoonBoard()]


def last_look(state: State) -> Steps:
    """Asks about the Moon before the final score, if a forgotten observation could still pay him."""
    if not state.tycho_alone or not state.phase:
        return []
    left = SCORING.keys() - {state.scoring[slot] for slot in state.gone}
    pays = any(period.points or not time_matters(state) for tile in left for period in periods(state, tile))
    return [AskMoonBoard(final=True)] if pays else []


class AskMoonBoard(Question, SoloOnly):
    """Asks whether the Moon and the Bonus Board match the table. With `final`, the score is next."""

    type: Literal["ask_moon_board"] = "ask_moon_board"
    final: bool = False

    class Answer(MoonCounts, YesNo):
        """What differs, as in `correct_table`. A longer `scoring` opens columns."""

    def answered(self, play: Play, answer: Answer) -> Steps:
        if answer.choice != "yes" and not given(answer).keys() - {"choice"}:
            raise BadInput(_("Say yes, or say what differs."), field="choice")
        state = play.state
        if answer.scoring is not None:
            if len(answer.scoring) < (known := len(state.scoring)):
                raise BadInput(_("Scoring tiles come up three at a time."), field="scoring")
            if answer.scoring[:known] != state.scoring:
                play.emit(TableCorrected(to=TableCounts(scoring=answer.scoring[:known])))
            open_columns(play, answer.scoring)
        gone = state.gone if answer.gone is None else answer.gone
        # An observation that was missing at the last look would have been told then.
        since = 0 if self.final else state.round + 1 - (state.turn - state.rival.moon_seen[0])
        steps = correct_gone(play, gone, max(since, 0))
        if len(gone) != len(play.state.gone):
            play.emit(TableCorrected(to=TableCounts(gone=gone)))
        if answer.bonus_board is not None and sorted(answer.bonus_board) != sorted(play.state.bonus_board):
            play.emit(TableCorrected(to=TableCounts(bonus_board=answer.bonus_board)))
        if answer.moon_cost not in (None, play.state.moon_cost):
            play.emit(TableCorrected(to=TableCounts(moon_cost=answer.moon_cost)))
        play.emit(MoonBoardSeen())
        return steps


class MoonBoardSeen(Event, SoloOnly):
    type: Literal["moon_board_seen"] = "moon_board_seen"

    def apply(self, state: State) -> State:
        return state.with_tycho(moon_seen=(state.turn, state.drawn))

    def lines(self, state: State) -> Lines:
        yield Line(_("The Moon was compared with the table"), kind="note")
