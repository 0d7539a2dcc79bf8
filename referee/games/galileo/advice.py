"""Exact advice on the Moon and on persuading, worked out by the rules that the game itself uses."""

from dataclasses import dataclass, replace

from referee.core.box import Box
from referee.games.galileo import box as boxed
from referee.games.galileo.play.moon import count_limit
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.final_score import final_score
from referee.games.galileo.rules.moon import Numeral, Payout, ScoringTile, counts_for, payouts
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import Cellar, Inquisitor, Position
from referee.games.galileo.rules.rewards import SHARED_SPACE_POINTS, RewardKind
from referee.games.galileo.state import State

MOST_PERSUADES = 12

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

    slot: int
    numeral: Numeral
    scoring: ScoringTile
    payouts: tuple[Payout, ...]
    printed: int | None
    gain: int
    lead: int


def moon_offers(state: State, box: Box, observer: int) -> list[MoonOffer]:
    """`gain` is the observer's, and `lead` what is left of it over the rival who gains most."""
    offers = []
    for slot, tile in state.open_tiles.items():
        numeral = boxed.numerals(box)[slot]
        counts = counts_for(tile, state.players)
        if not state.is_tycho(observer):
            counts[observer] += _added_by_reward(state, box, observer, numeral, tile)
        paid = payouts(tile, observer, counts, state.rulings, by_tycho=state.is_tycho(observer))
        printed = boxed.moon_tile_points(box, numeral)
        gain = paid[observer].points + (printed or 0)
        best_rival = max(each.points for seat, each in enumerate(paid) if seat != observer)
        offers.append(MoonOffer(slot, numeral, tile, paid, printed, gain, gain - best_rival))
    return offers


def _added_by_reward(state: State, box: Box, seat: int, numeral: Numeral, tile: ScoringTile) -> int:
    """A tile's reward counts for its own payout. Only what no choice can change is foreseen."""
    parts = map(unpack, box.get(boxed.MOON_REWARDS, numeral) or ())
    added = sum(amount for name, amount, _ in parts if name == _RAISED_BY.get(tile))
    limit = 4 * boxed.top_row(box) if tile == "lectures" else count_limit(state, seat, tile)
    return max(0, min(added, limit - counts_for(tile, state.players)[seat]))


def grand_inquisitor_cost(state: State, box: Box, seat: int) -> int:
    """What one more, never persuaded, adds to the final score, the Inquisitors Subject included."""
    player = state.players[seat]
    burdened = replace(player, cellar=cellar.joined(player.cellar, Inquisitor(1, grand=True)))
    return _total(state, box, burdened) - _total(state, box, player)


@dataclass(frozen=True)
class Persuasion:
    """`moves` are single steps in order. `gain` is against not persuading, if the game then ended."""

    moves: tuple[Inquisitor, ...]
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
    """Over every cellar within reach of 1 to `persuades` moves. None if nobody can be moved.

    A Grand Inquisitor that leaves counts the 4 VP that Bonus space 9 always offers, and Bruno his 3 VP.
    """
    player = state.players[seat]
    rightmost = cellar.plan_of(player).rightmost

    def after_interrogation(position: Position) -> int:
        outcome = cellar.interrogate(position, state.rulings)
        return _total(state, box, replace(position, reputation=outcome.reputation)) + outcome.points

    baseline = after_interrogation(player) if player.moved else _total(state, box, player)

    def judged(moves: tuple[Inquisitor, ...], after: Cellar) -> Persuasion:
        arrivals = [each for each in moves if each.space + 1 == rightmost]
        rewards = sum(
            SHARED_SPACE_POINTS * each.grand + cellar.BRUNO_POINTS * player.bruno for each in arrivals
        )
        position = replace(player, cellar=after)
        gain = after_interrogation(position) + rewards - baseline
        return Persuasion(moves, after, cellar.interrogate(position, state.rulings), gain)

    plans = [judged(moves, after) for after, moves in _reachable(player, persuades).items()]
    if not plans:
        return None
    return PersuadingAdvice(
        max(plans, key=lambda plan: (plan.interrogation.total, plan.gain)),
        max(plans, key=lambda plan: (plan.gain, plan.interrogation.total)),
    )


def _reachable(player: Position, persuades: int) -> dict[Cellar, tuple[Inquisitor, ...]]:
    found: dict[Cellar, tuple[Inquisitor, ...]] = {}
    frontier: dict[Cellar, tuple[Inquisitor, ...]] = {player.cellar: ()}
    for _ in range(persuades):
        onward: dict[Cellar, tuple[Inquisitor, ...]] = {}
        for before, moves in frontier.items():
            position = Position(bruno=player.bruno, cellar=before)
            for inquisitor in dict.fromkeys(cellar.unpersuaded(position)):
                after = cellar.after_moving(position, inquisitor, inquisitor.space + 1)
                onward.setdefault(after, (*moves, inquisitor))
        found |= onward
        frontier = onward
    return found


def _total(state: State, box: Box, player: Position) -> int:
    return final_score(player, state.subjects, boxed.multipliers(box)).total
