"""The Moon, a payout and the Bonus Board, as they are drawn."""

from dataclasses import dataclass

from referee.core.box import Box
from referee.core.language import _
from referee.core.wording import Line, joined
from referee.games.galileo import box as boxed
from referee.games.galileo.features import payout
from referee.games.galileo.rules.moon import SCORING, Numeral, ScoringTile, payouts
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.rewards import BONUS_BOARD, ICONS, RewardKind, free_spaces
from referee.games.galileo.state import State
from referee.games.galileo.text import names

# Their counts often pass 7, so they get a second row of chips.
_HIGH_COUNTS = ("lectures", "inquisitor_steps", "inquisitors")


@dataclass(frozen=True)
class Tile:
    """`scoring` is None while its Scoring tile lies face down."""

    slot: int
    numeral: Numeral
    scoring: ScoringTile | None
    observed: bool

    @property
    def is_open(self) -> bool:
        return self.scoring is not None and not self.observed

    @property
    def phase(self) -> int:
        return self.slot // 3 + 1


def tiles(state: State, box: Box) -> list[Tile]:
    """Down each column, from the left."""
    turned = dict(enumerate(state.scoring))
    return [
        Tile(slot, numeral, turned.get(slot), slot in state.gone)
        for slot, numeral in enumerate(boxed.numerals(box))
    ]


def rate(tile: ScoringTile, observer: bool) -> str:
    return str(SCORING[tile].points(1, observer) or "½")


@dataclass(frozen=True)
class Share:
    """One seat's part in a payout. `count` and `points` are None until somebody has counted."""

    seat: int
    asked: bool
    most: int
    rate: str
    count: int | None
    points: int | None


@dataclass(frozen=True)
class Payout:
    """`printed` is the Moon tile's own VP, if known. `before` is what hands must do before they count,
    and `after` what is left to do.
    """

    shares: list[Share]
    high: bool
    printed: int | None
    before: Line | None
    after: Line | None


def open_payout(state: State, box: Box, question: payout.AskMoonCounts) -> Payout:
    observer, tile = question.seat, question.scoring
    known, asked = payout.known_counts(state, tile), payout.seats_to_count(state, observer)
    counts = payout.counts_now(state, tile)
    paid = payouts(tile, observer, counts, state.rulings, by_tycho=state.is_tycho(observer))
    uncounted = payout.uncounted(state, question)
    shares = [
        Share(
            seat,
            asked=seat in asked,
            most=payout.count_limit(state, box, seat, tile),
            rate=rate(tile, seat == observer),
            count=known[seat],
            points=None if seat in uncounted else paid[seat].points,
        )
        for seat in range(len(state.players))
    ]
    high, printed = tile in _HIGH_COUNTS, boxed.moon_tile_points(box, question.numeral)
    if state.is_tycho(observer):
        return Payout(shares, high, printed, None, None)
    first = _("First the reward on tile {tile}", tile=question.numeral)
    if (rewards := box.get(boxed.MOON_REWARDS, question.numeral)) is not None:
        first = _("First: {reward}", reward=names.parts(rewards))
    then = _("{name} takes its figure. Turn the tile over", name=state.name(observer))
    return Payout(shares, high, printed, Line(first, icon="star"), Line(then, icon="grand"))


@dataclass(frozen=True)
class BonusSpace:
    number: int
    free: bool
    icons: list[str]
    reward: str


def reward_of(box: Box, kind: RewardKind, amount: int) -> tuple[str, int, str]:
    """An icon that no source shows is whatever the owner has said it is."""
    if kind in ICONS and (meaning := box.get(boxed.ICON_MEANINGS, kind)):
        name, each, text = unpack(meaning)
        return name, each * amount, text
    return kind, amount, ""


def bonus_spaces(state: State, box: Box) -> list[BonusSpace]:
    free, spaces = free_spaces(state.bonus_board), []
    for number, printed in BONUS_BOARD[state.bonus_side].items():
        rewards = [reward_of(box, *each) for each in printed]
        icons = [names.ICONS.get(name, "star") for name, _amount, _text in rewards]
        spaces.append(
            BonusSpace(number, number in free, icons, joined(names.part(*each) for each in rewards))
        )
    return spaces
