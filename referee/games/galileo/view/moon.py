"""The Moon, a payout and the Bonus Board, as they are drawn."""

from dataclasses import dataclass, replace

from referee.core.box import Box
from referee.core.language import _
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features import payout
from referee.games.galileo.rules.moon import SCORING, Numeral, ScoringTile, moon_cost
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import Position
from referee.games.galileo.rules.rewards import BONUS_BOARD, ICONS, RewardKind, free_spaces
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.games.galileo.text.sentences import instruction

# Their counts often pass 7, so they get a second row of chips.
_HIGH_COUNTS = ("lectures", "inquisitors")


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
    """Returns the nine tiles, down each column from the left."""
    turned = dict(enumerate(state.scoring))
    return [
        Tile(slot, numeral, turned.get(slot), slot in state.gone)
        for slot, numeral in enumerate(boxed.numerals(box))
    ]


def rates(tile: ScoringTile) -> str:
    bonus = SCORING[tile].bonus
    if bonus == 1:
        return _("The observer scores 1 VP for each, the others 1 for two, rounded down.")
    return _("The observer scores {bonus} VP for each, the others {basic}.", bonus=bonus, basic=bonus // 2)


@dataclass(frozen=True)
class Share:
    """One seat's part in a payout. `count` and `points` are None until somebody has counted."""

    seat: int
    asked: bool
    most: int
    count: int | None
    points: int | None
    # For Inquisitor steps: the player, with the cellar that was kept up or tapped in.
    position: Position


@dataclass(frozen=True)
class Payout:
    """`printed` is the Moon tile's own VP, if known. `before` and `after` are the observer's steps
    before and after the counting.
    """

    shares: list[Share]
    high: bool
    printed: int | None
    before: list[Line]
    after: list[Line]


def open_payout(state: State, box: Box, question: payout.AskMoonCounts) -> Payout:
    observer, tile = question.seat, question.scoring
    known, asked = payout.known_counts(state, tile), payout.seats_to_count(state, observer)
    paid, uncounted = question.payouts(state), question.uncounted(state)
    shares = [
        Share(
            seat,
            asked=seat in asked,
            most=payout.count_limit(state, box, seat, tile),
            count=known[seat],
            points=None if seat in uncounted else paid[seat].points,
            position=replace(
                player, cellar=state.tapped.get(seat, player.cellar if state.kept_up(seat) else ())
            ),
        )
        for seat, player in enumerate(state.players)
    ]
    high, printed = tile in _HIGH_COUNTS, boxed.moon_tile_points(box, question.numeral)
    if state.is_rival(observer):
        return Payout(shares, high, printed, [], [])
    name, cost = state.name(observer), moon_cost(state.observations - 1)
    first = _(
        "{name}: take the “{cost}” Observation tile and Moon tile {tile}’s reward",
        name=name,
        cost=cost,
        tile=question.numeral,
    )
    if (rewards := box.get(boxed.MOON_REWARDS, question.numeral)) is not None:
        first = _(
            "{name}: take the “{cost}” Observation tile, and this: {reward}",
            name=name,
            cost=cost,
            reward=names.parts(rewards),
        )
    after = [
        Line(names.grand_enters(name), icon="grand"),
        Line(names.turn_moon_tile(question.numeral), icon="moon"),
    ]
    return Payout(shares, high, printed, [Line(first, icon="star")], after)


@dataclass(frozen=True)
class BonusSpace:
    number: int
    free: bool
    icons: list[str]
    reward: str


def reward_of(box: Box, kind: RewardKind, amount: int) -> tuple[str, int, str]:
    """Returns a reward's kind, amount and text. An unknown icon is what the owner's box says it is."""
    if kind in ICONS and (meaning := box.get(boxed.ICON_MEANINGS, kind)):
        name, each, text = unpack(meaning)
        return name, each * amount, text
    return kind, amount, ""


def bonus_spaces(state: State, box: Box) -> list[BonusSpace]:
    free, spaces = free_spaces(state.bonus_board), []
    for number, printed in BONUS_BOARD[state.bonus_side].items():
        rewards = [reward_of(box, *each) for each in printed]
        icons = [names.ICONS.get(name, "star") for name, _amount, _text in rewards]
        sentences = " ".join(instruction(*each) for each in rewards)
        spaces.append(BonusSpace(number, number in free, icons, sentences))
    return spaces
