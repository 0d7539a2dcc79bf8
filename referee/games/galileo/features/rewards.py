"""Rewards, which chain: a Persuade can carry a Grand Inquisitor to the Bonus Board, which gives more.

One is applied where the app tracks what it touches, and spelled out where it does not.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from referee.core.errors import BrokenRule, needed
from referee.core.fields import OptionalText
from referee.core.language import _
from referee.core.play import Event, Question, Step, Steps, YesNo
from referee.core.wording import Line, labelled
from referee.games.galileo import box
from referee.games.galileo.features.actions import Count, Gained, Scored, gain_one, lecture
from referee.games.galileo.features.base import (
    Action,
    Amount,
    Lines,
    Notice,
    Number,
    Play,
    Seated,
    open_question,
)
from referee.games.galileo.features.cellar import InquisitorCame, farewell, move_inquisitor
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.position import (
    GRAND_INQUISITORS,
    MOST_INQUISITORS,
    Inquisitor,
    Space,
    Subject,
)
from referee.games.galileo.rules.rewards import BONUS_BOARD, ICONS, BonusSpace, Reward, RewardKind, Side
from referee.games.galileo.state import Source, State
from referee.games.galileo.text import names, sentences
from referee.games.galileo.text.sentences import instruction

_COUNTED: dict[RewardKind, Count] = {"upgrade": "upgrades", "comet": "comets", "card": "cards"}
# Asked once for each of their amount.
_ONE_BY_ONE = ("persuade", "lecture", "constellation", "farewell")
_AT_ONCE = (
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


class Gain(Step, Seated):
    type: Literal["gain"] = "gain"
    kind: RewardKind
    amount: Amount
    text: OptionalText = ""
    source: Source

    def carry_out(self, play: Play) -> Steps | None:
        seat, kind, player = self.seat, self.kind, play.state.players[self.seat]
        count, rest = _COUNTED.get(kind), self.model_copy(update={"amount": self.amount - 1})
        if kind == "points":
            play.emit(Scored(seat=seat, points=self.amount, source=self.source))
        elif not self.amount:
            pass
        elif kind in ICONS and (meaning := play.box.get(box.ICON_MEANINGS, kind)):
            return gains(seat, [meaning], self.source, self.amount)
        elif not play.state.kept_up(seat):
            play.emit(RewardShown(**self.model_dump(exclude={"type"})))
        elif kind in _ONE_BY_ONE or kind in _AT_ONCE:
            return [AskReward(seat=seat, kind=kind, amount=self.amount, source=self.source)]
        elif count and getattr(player, count) < play.state.most(seat)[count]:
            return [*gain_one(play, seat, count), rest]
        elif kind == "inquisitor" and len(player.cellar) < MOST_INQUISITORS:
            play.emit(InquisitorCame(seat=seat))
            return [rest]
        else:
            lost = kind in _COUNTED or kind == "inquisitor"
            play.emit(RewardShown(**self.model_dump(exclude={"type"}), lost=lost))
        return None


class AskReward(Question, Seated):
    """The choice or the number that a reward leaves to the player. "no" leaves the rest to the table."""

    type: Literal["ask_reward"] = "ask_reward"
    kind: RewardKind
    amount: Amount
    source: Source

    class Answer(YesNo):
        number: Number | None = None
        subject: Subject | None = None
        inquisitor: Inquisitor | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        seat, kind = self.seat, self.kind
        if answer.choice == "no":
            shown = "die" if kind == "die_or_points" else kind
            play.emit(RewardShown(seat=seat, kind=shown, amount=self.amount))
            return []
        more = kind in _ONE_BY_ONE and self.amount > 1
        rest = [self.model_copy(update={"amount": self.amount - 1})] if more else []
        match kind:
            case "persuade" | "straight_to_rightmost":
                inquisitor = needed(answer.inquisitor, "inquisitor")
                return [*persuade(play, seat, inquisitor, all_the_way=kind != "persuade"), *rest]
            case "lecture":
                lecture(play, seat, needed(answer.subject, "subject"))
            case "constellation" | "cheap_constellation":
                gain_one(play, seat, "constellations", needed(answer.number, "number"))
            case "farewell":
                needed(answer.choice, "choice")
                farewell(play, seat)
            case "die_or_points":
                needed(answer.choice, "choice")
                play.emit(Scored(seat=seat, points=cellar.BRUNO_POINTS, source=self.source))
            case "rightmost_book":
                play.emit(Scored(seat=seat, points=needed(answer.number, "number"), source=self.source))
            case _:
                play.emit(Gained(seat=seat, count="book", to=needed(answer.number, "number")))
        return rest


class RewardShown(Notice, Seated):
    """A reward that touches nothing the app tracks, or, if `lost`, one that could not be taken."""

    type: Literal["reward_shown"] = "reward_shown"
    kind: RewardKind
    amount: Amount
    text: OptionalText = ""
    lost: bool = False
    source: Source | None = None

    def lines(self, state: State) -> Lines:
        name, what = state.name(self.seat), instruction(self.kind, self.amount, self.text)
        if self.lost:
            text = _("{name} has no piece left for: {reward}", name=name, reward=names.PARTS[self.kind])
        elif self.source == "bruno":
            text = _("{name} gains Bruno’s own reward. {instruction}", name=name, instruction=what)
        else:
            text = labelled(name, what)
        entry = ("icons", self.kind) if self.kind in ICONS else None
        rule = "cellar" if self.source == "bruno" else "bonus-board"
        yield Line(text, rule=rule, box=entry, icon=names.ICONS.get(self.kind, "star"))


class Persuade(Action):
    """Move the Inquisitor on `space` one space right."""

    type: Literal["persuade"]
    space: Space
    grand: bool = False

    def act(self, play: Play) -> Steps:
        return persuade(play, self.player, Inquisitor(self.space, self.grand))


def persuade(play: Play, seat: int, inquisitor: Inquisitor, *, all_the_way: bool = False) -> Steps:
    moved = move_inquisitor(play, seat, inquisitor, all_the_way=all_the_way)
    return on_entering(play.state, seat, moved.to, leaves=moved.leaves)


def on_entering(state: State, seat: int, space: int, *, leaves: bool) -> Steps:
    """Returns what follows when an Inquisitor enters a space of the cellar."""
    reward = cellar.BRUNO_REWARDS.get(space) if state.players[seat].bruno else None
    steps = [Gain(seat=seat, kind=reward, amount=1, source="bruno")] if reward else []
    return [*steps, AskBonusSpace(seat=seat)] if leaves else steps


def check_a_grand_can_leave(state: State) -> None:
    state.need_luna()
    if len(state.bonus_board) >= GRAND_INQUISITORS:
        raise BrokenRule(_("All the Grand Inquisitors are on the Bonus Board."), fix="table")


class TakeBonusSpace(Action):
    """A Grand Inquisitor has left the cellar, whether or not its moves were recorded."""

    type: Literal["bonus_space"]
    space: BonusSpace

    def decide(self, play: Play) -> Steps | None:
        if asked := open_question(play.state, AskBonusSpace, seat=self.player):
            return play.answer(asked, AskBonusSpace.Answer(number=self.space))
        return super().decide(play)

    def act(self, play: Play) -> Steps:
        """Moves the Grand Inquisitor that is furthest right out, if the app knows of one."""
        check_a_grand_can_leave(play.state)
        grand = [each for each in play.state.players[self.player].cellar if each.grand]
        steps = persuade(play, self.player, max(grand), all_the_way=True)[:-1] if grand else []
        return [*steps, *_take_space(play, self.player, self.space, unrecorded=not grand)]


class AskBonusSpace(Question, Seated):
    type: Literal["ask_bonus_space"] = "ask_bonus_space"

    class Answer(YesNo):
        number: BonusSpace

    def answered(self, play: Play, answer: Answer) -> Steps:
        return _take_space(play, self.seat, answer.number)


def _take_space(play: Play, seat: int, space: int, *, unrecorded: bool = False) -> Steps:
    side = play.state.bonus_side
    play.emit(BonusTaken(seat=seat, side=side, space=space, unrecorded=unrecorded))
    return [
        Gain(seat=seat, kind=kind, amount=n, source="bonus_board") for kind, n in BONUS_BOARD[side][space]
    ]


class BonusTaken(Event, Seated):
    """A Bonus space was taken. With `unrecorded`, the app saw no move, so an interrogation is due."""

    type: Literal["bonus_taken"] = "bonus_taken"
    side: Side
    space: BonusSpace
    unrecorded: bool = False

    def apply(self, state: State) -> State:
        state = state.with_player(self.seat, moved=True) if self.unrecorded else state
        return replace(state, bonus_board=(*state.bonus_board, self.space))

    def lines(self, state: State) -> Lines:
        if state.is_rival(self.seat):
            text = _("Put its Grand Inquisitor on Bonus space {space}", space=self.space)
            yield Line(text, sentences.decision("tycho_bonus_space"), "tycho_bonus_space", icon="grand")
        else:
            text = _(
                "{name}: put the Grand Inquisitor on Bonus space {space}",
                name=state.name(self.seat),
                space=self.space,
            )
            yield Line(text, rule="bonus-board", icon="grand")
