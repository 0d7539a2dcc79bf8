"""Everyone's score, and the result in the form that all games share."""

from collections.abc import Sequence

from referee.core.ranking import places, tied_seats
from referee.core.result import Result, Standing
from referee.core.wording import listed
from referee.games.luna_capital.rules.scoring import ENTERED, Part, settlement_scores, total
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.state import State
from referee.games.luna_capital.text import names, working

SOLO_NOTE = "Scored without the solo rival, whose printed rules the app does not know."


def scores_now(state: State, values: Values) -> tuple[tuple[Part, ...], ...]:
    built = settlement_scores([player.counted() for player in state.players], values, state.rulings)
    return tuple((*parts, *_entered(state, seat)) for seat, parts in enumerate(built))


def _entered(state: State, seat: int) -> list[Part]:
    claimed = [each.points or 0 for each in state.concessions if seat in each.claimed_by]
    points = state.players[seat].points
    entered = [Part(category, points[category]) for category in ENTERED if points.get(category)]
    return [Part("concessions", sum(claimed), len(claimed)), *entered]


def result(state: State) -> Result | None:
    if not state.final:
        return None
    totals = [total(parts) for parts in state.final]
    ranks = places([(points, player.tie_break) for points, player in zip(totals, state.players, strict=True)])
    standings = tuple(
        Standing(
            name=player.name,
            total=totals[seat],
            place=ranks[seat],
            role=names.SPONSORS[player.sponsor] if player.sponsor else "",
            began=seat == state.first,
            lines=tuple(working.score_line(part, state.values, state.rulings) for part in state.final[seat]),
        )
        for seat, player in enumerate(state.players)
    )
    return Result(standings, expansion=state.promo, notes=_notes(state, totals))


def _notes(state: State, totals: Sequence[int]) -> tuple[str, ...]:
    notes = [SOLO_NOTE] if len(state.players) == 1 else []
    for shared in sorted({totals[seat] for seat in tied_seats(totals)}, reverse=True):
        tied = [player for player, points in zip(state.players, totals, strict=True) if points == shared]
        how = (
            "The tie-break is as you entered it."
            if any(player.tie_break for player in tied)
            else "The app does not know the tie-break: if your rulebook has one, correct the entry."
        )
        notes.append(f"{listed(player.name for player in tied)} are tied on points. {how}")
    notes += [
        f"By ruling, the tile that {player.name} still has set aside scores nothing."
        for player in state.players
        if player.set_aside
    ]
    notes += [
        f"By ruling, {player.name}’s Project on Moon Paradise scores as on any site."
        for player in state.players
        if (spot := player.settlement.paradise) and player.settlement.tile_at(spot)
    ]
    return tuple(notes)
