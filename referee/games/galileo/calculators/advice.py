"""Exact advice on the Moon and on persuading, worked out by the rules that the game itself uses."""

from dataclasses import dataclass, replace

from referee.core.box import Box
from referee.games.galileo import box as boxed
from referee.games.galileo.features.payout import count_limit
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.final_score import final_score
from referee.games.galileo.rules.moon import Numeral, Payout, ScoringTile, counts_for, payouts
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import Cellar, Inquisitor, Position
from referee.games.galileo.rules.rewards import SHARED_SPACE_POINTS, RewardKind
from referee.games.galileo.state import State

MOST_PERSUADES = 12

Moves = tuple[Inquisitor, ...]

_RAISED_BY: dict[ScoringTile, RewardKind] = {
    "upgrades": "upgrade",
    "comets": "comet",
    "constellations": "constellation",
    "inquisitors": "inquisitor",
    "lectures": "lecture",
}


@dataclass(frozen=True)
class MoonOffer:
    """An open tile. `printed` is the VP of its own reward, if the box knows them."""

    numeral: Numeral
    scoring: ScoringTile
    payouts: tuple[Payout, ...]
    printed: int | None
    gain: int
    lead: int


def moon_offers(state: State, box: Box, observer: int) -> list[MoonOffer]:
    """Returns what each open tile would pay. `lead` is the observer's `gain` less the best rival's."""
    offers = []
    for slot, tile in state.open_tiles.items():
        numeral = boxed.numerals(box)[slot]
        counts = counts_for(tile, state.players)
        if not state.is_rival(observer):
            counts[observer] += _added_by_reward(state, box, observer, numeral, tile)
        paid = payouts(tile, observer, counts, state.rulings, by_tycho=state.is_rival(observer))
        printed = boxed.moon_tile_points(box, numeral)
        gain = paid[observer].points + (printed or 0)
        best_rival = max(each.points for seat, each in enumerate(paid) if seat != observer)
        offers.append(MoonOffer(numeral, tile, paid, printed, gain, gain - best_rival))
    return offers


def _added_by_reward(state: State, box: Box, seat: int, numeral: Numeral, tile: ScoringTile) -> int:
    """Returns how much the tile's reward raises the count for its own payout, whatever the player chooses."""
    parts = map(unpack, box.get(boxed.MOON_REWARDS, numeral) or ())
    added = sum(amount for name, amount, _ in parts if name == _RAISED_BY.get(tile))
    room = count_limit(state, box, seat, tile) - counts_for(tile, state.players)[seat]
    return max(0, min(added, room))


def grand_inquisitor_cost(state: State, box: Box, seat: int) -> int:
    """Returns what a new Grand Inquisitor that never moves adds to the final score, with its Scale."""
    player = state.players[seat]
    with_grand = replace(player, cellar=cellar.joined(player.cellar, Inquisitor(1, grand=True)))
    return _total(state, box, with_grand) - _total(state, box, player)


@dataclass(frozen=True)
class Persuasion:
    """A plan of single `moves`. `gain` is against not persuading, if the game then ended."""

    moves: Moves
    after: Cellar
    interrogation: cellar.Interrogation
    gain: int


@dataclass(frozen=True)
class PersuadingAdvice:
    for_interrogation: Persuasion
    for_final_score: Persuasion

    @property
    def loses_points(self) -> bool:
        return self.for_final_score.gain < 0


def persuading(state: State, box: Box, seat: int, persuades: int) -> PersuadingAdvice | None:
    """Returns the best plans of 1 to `persuades` moves, or None if no Inquisitor can move."""
    player = state.players[seat]

    def after_interrogation(position: Position) -> int:
        outcome = cellar.interrogate(position, state.rulings)
        return _total(state, box, replace(position, reputation=outcome.reputation)) + outcome.points

    baseline = after_interrogation(player) if player.moved else _total(state, box, player)

    def judged(moves: Moves) -> Persuasion:
        position: Position = player
        for each in moves:
            position = replace(position, cellar=cellar.after_moving(position, each, each.space + 1))
        gain = after_interrogation(position) + sum(_reward(player, each) for each in moves) - baseline
        return Persuasion(moves, position.cellar, cellar.interrogate(position, state.rulings), gain)

    plans = [judged(moves) for moves in sorted(_best_plans(state, box, player, persuades), key=len) if moves]
    if not plans:
        return None
    return PersuadingAdvice(
        max(plans, key=lambda plan: (plan.interrogation.total, plan.gain)),
        max(plans, key=lambda plan: (plan.gain, plan.interrogation.total)),
    )


def _best_plans(state: State, box: Box, player: Position, persuades: int) -> list[Moves]:
    """Returns the best plan for each number of moves and each interrogation total.

    Only the Reputation track ties one figure's worth to another's, and it sees nothing but that total.
    """
    plan = cellar.plan_of(player)
    best: dict[tuple[int, int], tuple[int, Moves]] = {(0, 0): (0, ())}
    for figure in cellar.unpersuaded(player):
        alone = replace(player, cellar=(figure,))
        without_it = list(best.items())
        for to in range(figure.space + 1, plan.rightmost + 1):
            path = tuple(replace(figure, space=space) for space in range(figure.space, to))
            moved = replace(alone, cellar=cellar.after_moving(alone, figure, to))
            rise = plan.value(replace(figure, space=to)) - plan.value(figure)
            worth = _total(state, box, moved) - _total(state, box, alone) + _reward(player, path[-1])
            for (used, total), (points, moves) in without_it:
                key = (used + len(path), total + rise)
                if key[0] <= persuades and (key not in best or points + worth > best[key][0]):
                    best[key] = (points + worth, (*moves, *path))
    return [moves for _, moves in best.values()]


def _reward(player: Position, moving: Inquisitor) -> int:
    """Returns the VP for entering the last space: those of Bonus space 9 for a Grand one, and Bruno's."""
    if moving.space + 1 < cellar.plan_of(player).rightmost:
        return 0
    bonus_board = SHARED_SPACE_POINTS if moving.grand else 0
    return bonus_board + (cellar.BRUNO_POINTS if player.bruno else 0)


def _total(state: State, box: Box, player: Position) -> int:
    return final_score(player, state.subjects, boxed.multipliers(box)).total
