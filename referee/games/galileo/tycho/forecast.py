"""What he may do next. It uses only what a player could work out: never the order of the shuffle."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from referee.core.box import Box
from referee.games.galileo import steps as s
from referee.games.galileo.events import MoonObserved, RowRead
from referee.games.galileo.rules.moon import Numeral, ScoringTile
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.games.galileo.tycho import movement
from referee.games.galileo.tycho.faces import Movement
from referee.games.galileo.tycho.rehearsal import rehearse


@dataclass(frozen=True)
class Outcome:
    """`row` is None for a face that is not known.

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
    """`outcomes` counts how many of the `tiles` still to come lead to each, the likeliest first."""

    tiles: list[Movement]
    outcomes: list[tuple[Outcome, int]]


def forecast(state: State, box: Box) -> Forecast | None:
    """None until his six Movement tiles are known."""
    deck = movement.app_deck(state, box) or movement.six_flips(state.rival)
    tiles = movement.still_to_come(state.rival, deck)
    if not tiles:
        return None
    return Forecast(tiles, Counter(_outcome(state, box, tile) for tile in tiles).most_common())


def _outcome(state: State, box: Box, tile: Movement) -> Outcome:
    face_id, taken, moon = _try(state, box, tile, table_agrees=True)
    condition = taken.clause.condition if taken else {}
    free = (
        [f"{condition['open_constellations']} constellations are free"]
        if "open_constellations" in condition
        else []
    )
    provided = " and ".join([*free, *([condition["other"]] if "other" in condition else [])])
    fallback = _try(state, box, tile, table_agrees=False)[1] if provided else None
    row, effects = (taken.row, names.effects(taken.clause.do)) if taken else (None, "")
    return Outcome(face_id, row, effects, provided, fallback.row if fallback else None, moon)


def _try(
    state: State, box: Box, tile: Movement, *, table_agrees: bool
) -> tuple[str, RowRead | None, tuple[Numeral, ScoringTile] | None]:
    def table(question: s.Step) -> dict[str, Any] | None:
        match question:
            case s.AskFace():
                return None
            case s.AskConstellationsFree() | s.AskOtherCondition():
                return {"choice": "yes" if table_agrees else "no"}
            case s.AskColumn() | s.AskDeckEmpty():
                return {"choice": "no"}
        return {"number": 0}

    play = rehearse(state, box, tile, table)
    rows = (each for each in play.events if isinstance(each, RowRead) and not each.lacks and not each.bonus)
    moons = ((each.numeral, each.scoring) for each in play.events if isinstance(each, MoonObserved))
    return play.state.rival.face, next(rows, None), next(moons, None)
