"""Taking a reward: applied where the app tracks what it touches, and spelled out where it does not."""

from collections.abc import Iterable

from referee.core.errors import needed
from referee.core.legacy import Play
from referee.games.galileo import box
from referee.games.galileo.commands import Answer
from referee.games.galileo.events import Count, Gained, InquisitorCame, RewardShown, Scored
from referee.games.galileo.pieces import most
from referee.games.galileo.play import actions
from referee.games.galileo.rules.cellar import BRUNO_POINTS
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import MOST_INQUISITORS
from referee.games.galileo.rules.rewards import ICONS, Reward, RewardKind
from referee.games.galileo.state import State
from referee.games.galileo.steps import AskReward, Gain, Source, Steps

_COUNTED: dict[RewardKind, Count] = {"upgrade": "upgrades", "comet": "comets", "card": "cards"}
# Asked once for each of their amount.
_ONE_BY_ONE = ("persuade", "lecture", "constellation", "farewell")
_ASKED = (
    *_ONE_BY_ONE,
    "cheap_constellation",
    "straight_to_rightmost",
    "rightmost_book",
    "die_or_points",
    "write",
    "partial_write",
)


def gains(seat: int, rewards: Iterable[Reward], source: Source, times: int = 1) -> Steps:
    parts = map(unpack, rewards)
    return [Gain(seat=seat, kind=kind, amount=n * times, text=text, source=source) for kind, n, text in parts]


def gain(play: Play[State], step: Gain) -> Steps:
    seat, kind = step.seat, step.kind
    if kind == "points":
        play.emit(Scored(seat=seat, points=step.amount, source=step.source))
    elif not step.amount:
        pass
    elif kind in ICONS and (meaning := play.box.get(box.ICON_MEANINGS, kind)):
        return gains(seat, [meaning], step.source, step.amount)
    elif kind in _ASKED:
        return [AskReward(seat=seat, kind=kind, amount=step.amount, source=step.source)]
    elif kind in _COUNTED or kind == "inquisitor":
        return _gain_piece(play, step)
    else:
        play.emit(RewardShown(seat=seat, kind=kind, amount=step.amount, text=step.text))
    return []


def _gain_piece(play: Play[State], step: Gain) -> Steps:
    player, count = play.state.players[step.seat], _COUNTED.get(step.kind)
    rest = step.model_copy(update={"amount": step.amount - 1})
    if count and getattr(player, count) < most(play.state, step.seat)[count]:
        return [*actions.gain_one(play, step.seat, count), rest]
    if not count and len(player.cellar) < MOST_INQUISITORS:
        play.emit(InquisitorCame(seat=step.seat))
        return [rest]
    play.emit(RewardShown(seat=step.seat, kind=step.kind, amount=step.amount, lost=True))
    return []


def reward_answered(play: Play[State], question: AskReward, answer: Answer) -> Steps:
    """ "no" leaves the rest of the reward to the table: the app may not know the pieces it would move."""
    seat, kind = question.seat, question.kind
    if answer.choice == "no":
        shown: RewardKind = "die" if kind == "die_or_points" else kind
        play.emit(RewardShown(seat=seat, kind=shown, amount=question.amount))
        return []
    more = kind in _ONE_BY_ONE and question.amount > 1
    rest: Steps = [question.model_copy(update={"amount": question.amount - 1})] if more else []
    match kind:
        case "persuade" | "straight_to_rightmost":
            inquisitor = needed(answer.inquisitor, "inquisitor")
            return [*actions.persuade(play, seat, inquisitor, all_the_way=kind != "persuade"), *rest]
        case "lecture":
            actions.lecture(play, seat, needed(answer.subject, "subject"))
        case "constellation" | "cheap_constellation":
            actions.gain_one(play, seat, "constellations", needed(answer.number, "number"))
        case "farewell":
            needed(answer.choice, "choice")
            actions.farewell(play, seat)
        case "die_or_points":
            needed(answer.choice, "choice")
            play.emit(Scored(seat=seat, points=BRUNO_POINTS, source=question.source))
        case "rightmost_book":
            play.emit(Scored(seat=seat, points=needed(answer.number, "number"), source=question.source))
        case _:
            play.emit(Gained(seat=seat, count="book", to=needed(answer.number, "number")))
    return rest
