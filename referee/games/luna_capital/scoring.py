"""The final score, and the running totals before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from referee.core.box import Box
from referee.core.ending import Scoring, keep_values
from referee.core.language import _
from referee.core.play import Command, Play
from referee.core.ranking import tied_seats
from referee.core.result import Result, ScoreLine, Standing
from referee.core.wording import listed
from referee.games.luna_capital.box import VALUE_SECTIONS, values
from referee.games.luna_capital.rules.final_score import ENTERED, Part, settlement_scores, total
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names, working


class LunaScoring(Scoring[State]):
    score = Annotated[tuple[Part, ...], Field(max_length=20, fail_fast=True)]
    sections = VALUE_SECTIONS
    asks_first = False

    def scores(self, state: State, box: Box) -> tuple[tuple[Part, ...], ...]:
        built = settlement_scores([player.counted() for player in state.players], values(box), state.rulings)
        return tuple((*parts, *_entered(state, seat)) for seat, parts in enumerate(built))

    def lines(self, state: State, seat: int) -> Sequence[ScoreLine]:
        kept = values(_kept_box(state))
        return [working.score_line(part, kept, state.rulings) for part in state.final[seat]]

    def tie_breaks(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.players[seat].tie_break,)

    def counting(self, state: State) -> bool:
        return state.played_out and not state.final

    def standings(self, state: State) -> list[Standing]:
        return [
            replace(standing, role=names.SPONSORS[player.sponsor] if player.sponsor else "")
            for standing, player in zip(super().standings(state), state.players, strict=True)
        ]

    def result(self, state: State) -> Result:
        return replace(super().result(state), expansion=state.promo, notes=tuple(_notes(state)))

    def running(self, state: State, seat: int) -> int:
        """Returns what a seat would score if the game ended now."""
        return total((state.final or self.scores(state, _kept_box(state)))[seat])


def follow_the_box(play: Play[State], command: Command) -> None:
    """Keeps the running totals on the box's present values, until the game is scored."""
    if not play.state.final:
        keep_values(play)


def _kept_box(state: State) -> Box:
    return Box(state.scored_with or {})


def _entered(state: State, seat: int) -> list[Part]:
    claimed = [each.points or 0 for each in state.concessions if seat in each.claimed_by]
    points = state.players[seat].points
    entered = [Part(category, points[category]) for category in ENTERED if points.get(category)]
    return [Part("concessions", sum(claimed), len(claimed)), *entered]


def _notes(state: State) -> Iterator[str]:
    totals = [total(parts) for parts in state.final]
    if len(state.players) == 1:
        yield str(names.NO_RIVAL)
    for shared in sorted({totals[seat] for seat in tied_seats(totals)}, reverse=True):
        tied = [player for player, points in zip(state.players, totals, strict=True) if points == shared]
        who = listed(player.name for player in tied)
        if any(player.tie_break for player in tied):
            yield _("{names} are tied on points. The tie-break is as you entered it.", names=who)
        else:
            yield _("{names} are tied on points. If your rulebook has a tie-break, enter it.", names=who)
    for player in state.players:
        if player.set_aside:
            yield _("By ruling, the tile that {name} still has set aside scores nothing.", name=player.name)
        if (spot := player.settlement.paradise) and player.settlement.tile_at(spot):
            yield _("By ruling, {name}’s Project on Moon Paradise scores as on any site.", name=player.name)
