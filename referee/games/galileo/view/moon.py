"""The Moon, a payout and the Bonus Board, as they are drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.core.box import Box
from referee.core.language import _
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features import payout
from referee.games.galileo.rules.moon import SCORING, Numeral, ScoringTile, moon_cost
from referee.games.galileo.rules.objectives import MOON_ICONS, MOON_POINTS
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import Position
from referee.games.galileo.rules.rewards import BONUS_BOARD, ICONS, RewardKind, free_spaces
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.games.galileo.text.sentences import instruction


@dataclass(frozen=True)
class Tile:
    """A Moon tile. `scoring` is None while its Scoring tile lies face down."""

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


def shares(state: State, box: Box, question: payout.AskMoonCounts) -> Iterator[Share]:
    tile, asked = question.scoring, payout.seats_to_count(state, question.seat)
    known, uncounted = payout.known_counts(state, tile), question.uncounted(state)
    for seat, (player, paid) in enumerate(zip(state.players, question.payouts(state), strict=True)):
        most, points = payout.count_limit(state, box, seat, tile), None if seat in uncounted else paid.points
        cellar = state.tapped.get(seat, player.cellar if state.kept_up(seat) else ())
        yield Share(seat, seat in asked, most, known[seat], points, replace(player, cellar=cellar))


def observers_steps(state: State, box: Box, seen: payout.Observation) -> list[Line]:
    """Returns what a person does for an observation: one step before the counting, and two after it."""
    if state.is_rival(seen.seat):
        return []
    name, cost = state.name(seen.seat), moon_cost(state.observations - 1)
    places = {"name": name, "cost": cost, "tile": seen.numeral}
    first = _("{name}: take the “{cost}” Observation tile and Moon tile {tile}’s reward", **places)
    if (rewards := box.get(boxed.MOON_REWARDS, seen.numeral)) is not None:
        reward = names.parts(rewards)
        first = _("{name}: take the “{cost}” Observation tile, and this: {reward}", reward=reward, **places)
    return [
        Line(first, icon="star"),
        Line(names.grand_enters(name), icon="grand"),
        Line(names.turn_moon_tile(seen.numeral), icon="moon"),
    ]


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


def moon_objective_icons(box: Box) -> str:
    return names.part(*reward_of(box, "objective", MOON_ICONS))


def moon_objective_line(state: State, box: Box, seat: int) -> Line:
    text = _(
        "{name}: put an Achievement token on the Moon objective. Take {points} VP or {reward}",
        name=state.name(seat),
        points=MOON_POINTS,
        reward=moon_objective_icons(box),
    )
    return Line(text, _("A second Moon observation earns it."), "moon_objective", icon="flag")
