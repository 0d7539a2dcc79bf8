"""What Tycho may do next. It uses only what a player could work out: never the order of the shuffle."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from referee.core.box import Box
from referee.core.play import Question
from referee.core.registry import answer_to
from referee.games.galileo.features.base import Play
from referee.games.galileo.features.deck import AskColumn, AskDeckEmpty
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.tycho.movement import app_deck, turn_over
from referee.games.galileo.features.tycho.rows import (
    AskConstellationsFree,
    AskFace,
    AskOtherCondition,
    RowRead,
)
from referee.games.galileo.features.tycho.turn import TychoInterrogated
from referee.games.galileo.rules.faces import ASKED_CONDITIONS, Movement
from referee.games.galileo.rules.moon import Numeral, ScoringTile
from referee.games.galileo.state import State
from referee.games.galileo.text import names


@dataclass(frozen=True)
class Outcome:
    """The row that he would take, or None on a face that is not known.

    `provided` is what the table must show for it; if it does not, he takes row `otherwise`.
    """

    face_id: str
    row: int | None
    effects: str
    provided: str
    otherwise: int | None
    moon: tuple[Numeral, ScoringTile] | None


@dataclass(frozen=True)
class Forecast:
    """The `tiles` still to come, and how many of them lead to each outcome, the likeliest first."""

    tiles: list[Movement]
    outcomes: list[tuple[Outcome, int]]


def forecast(state: State, box: Box) -> Forecast | None:
    """Returns his chances, or None until his six Movement tiles are known."""
    tiles = state.rival.still_to_come(app_deck(state, box) or state.rival.six_flips)
    if not tiles:
        return None
    return Forecast(tiles, Counter(_outcome(state, box, tile) for tile in tiles).most_common())


def _outcome(state: State, box: Box, tile: Movement) -> Outcome:
    face_id, taken, moon = _try(state, box, tile, table_agrees=True)
    condition = taken.clause.condition if taken else {}
    provided = names.condition({name: n for name, n in condition.items() if name in ASKED_CONDITIONS})
    fallback = _try(state, box, tile, table_agrees=False)[1] if provided else None
    row, effects = (taken.row, names.parts(taken.clause.do)) if taken else (None, "")
    return Outcome(face_id, row, effects, provided, fallback.row if fallback else None, moon)


def _try(
    state: State, box: Box, tile: Movement, *, table_agrees: bool
) -> tuple[str, RowRead | None, tuple[Numeral, ScoringTile] | None]:
    def table(question: Question) -> dict[str, Any] | None:
        match question:
            case AskFace():
                return None
            case AskConstellationsFree() | AskOtherCondition():
                return {"choice": "yes" if table_agrees else "no"}
            case AskColumn() | AskDeckEmpty():
                return {"choice": "no"}
        return {"number": 0}

    play = rehearse(state, box, tile, table)
    rows = (each for each in play.events if isinstance(each, RowRead) and not each.lacks and not each.bonus)
    moons = ((each.numeral, each.scoring) for each in play.events if isinstance(each, MoonObserved))
    return play.state.rival.face, next(rows, None), next(moons, None)


def rehearse(
    state: State, box: Box, tile: Movement, table: Callable[[Question], Mapping[str, Any] | None]
) -> Play:
    """Plays steps 1 to 3 away from any game. `table` gives each answer, or None to stop at that question."""
    play = Play(replace(state, questions=(), record="all"), box)
    play.run([*turn_over(play, tile), TychoInterrogated()])
    while play.state.questions and (fields := table((asked := play.state.questions[0]).question)) is not None:
        play.run(play.answer(asked, answer_to(asked.question, dict(fields))))
    return play
