"""Everyone's score, and the result in the form that all games share."""

from collections.abc import Iterator, Sequence

from referee.core.language import _
from referee.core.ranking import places, tied_seats
from referee.core.result import Result, Standing
from referee.core.seats import Seated
from referee.core.wording import listed
from referee.games.luna_capital.rules.scoring import ENTERED, Part, settlement_scores, total
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.state import Player, State
from referee.games.luna_capital.text import names, working


def scores_now(state: State, values: Values) -> tuple[tuple[Part, ...], ...]:
    built = settlement_scores([player.counted() for player in state.players], values, state.rulings)
    return tuple((*parts, *_entered(state, seat)) for seat, parts in enumerate(built))


def _entered(state: State, seat: int) -> list[Part]:
    claimed = [each.points or 0 for each in state.concessions if seat in each.claimed_by]
    points = state.players[seat].points
    entered = [Part(category, points[category]) for category in ENTERED if points.get(category)]
    return [Part("concessions", sum(claimed), len(claimed)), *entered]


def seats(state: State) -> list[Seated]:
    """Nothing is scored before the end, so until then this is what the game would score now."""
    scores = state.final or scores_now(state, state.values)
    return [
        Seated(player.name, total(parts), kept=bool(state.final) or kept_up(state, player))
        for player, parts in zip(state.players, scores, strict=True)
    ]


def kept_up(state: State, player: Player) -> bool:
    """Only a table that records all has running totals, and only for a Settlement that the app can count."""
    return state.record == "all" and bool(player.settlement.cards or player.counts)


def result(state: State) -> Result:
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
    followed = state.record == "all" and state.turn > len(state.players)
    return Result(standings, expansion=state.promo, followed=followed, notes=tuple(_notes(state, totals)))


def _notes(state: State, totals: Sequence[int]) -> Iterator[str]:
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
