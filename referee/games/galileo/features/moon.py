"""Observing the Moon: the payment and the tile's reward. The payout follows."""

from dataclasses import replace
from typing import Any, Literal

from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Event, Steps
from referee.core.wording import Line
from referee.games.galileo import box
from referee.games.galileo.features.base import Action, Amount, Lines, Notice, Play, Seated
from referee.games.galileo.features.payout import AskMoonCounts, CountMoon, Observation
from referee.games.galileo.features.rewards import gains
from referee.games.galileo.rules import payment
from referee.games.galileo.rules.moon import NUMERALS, Numeral
from referee.games.galileo.rules.payment import Dice, SpottedComets
from referee.games.galileo.state import State
from referee.games.galileo.text import sentences


class ObserveMoon(Action):
    """Observe a Moon tile. If `dice` and `comets` are given, they are checked as the payment."""

    type: Literal["observe_moon"]
    tile: Numeral
    dice: Dice = ()
    comets: SpottedComets = ()

    def act(self, play: Play) -> Steps:
        state, slot = play.state, box.numerals(play.box).index(self.tile)
        state.need_luna()
        if slot in state.gone:
            message = _("Moon tile {tile} has been observed already.", tile=self.tile)
            if state.tycho and state.scoring[slot] not in state.tycho.paid:
                message = _("Tycho has observed Moon tile {tile} himself.", tile=self.tile)
            raise BrokenRule(message, fix="late" if state.tycho else "moon-tiles")
        if slot not in state.open_tiles:
            message = _("The Scoring tile on Moon tile {tile} still lies face down.", tile=self.tile)
            raise BrokenRule(message, fix="phase")
        if self.dice or self.comets:
            self._check_payment(state.moon_cost)
        seen = observe(play, self.player, slot, dice=self.dice, comets=self.comets)
        rewards = play.box.get(box.MOON_REWARDS, self.tile)
        if rewards is None or state.tycho_alone:
            play.emit(RewardUnknown(seat=self.player, numeral=self.tile))
            if not state.kept_up(self.player):
                return [CountMoon(**seen.identity())]
            return [AskMoonCounts(**seen.identity(), unknown_reward=True)]
        return [*gains(self.player, rewards, "moon"), CountMoon(**seen.identity())]

    def _check_payment(self, cost: int) -> None:
        if len(self.dice) > payment.DICE_HELD:
            raise BrokenRule(_("A player holds at most four dice."), field="dice")
        if fault := payment.fault(payment.Payment(self.dice, self.comets), cost, "moon"):
            raise BrokenRule(
                _("You cannot pay {cost} like that. {reason}", cost=cost, reason=fault), field="dice"
            )


def observe(play: Play, seat: int, slot: int, **details: Any) -> Observation:
    state, numeral = play.state, box.numerals(play.box)[slot]
    seen = Observation(seat=seat, slot=slot, numeral=numeral, scoring=state.scoring[slot])
    play.emit(MoonObserved(**seen.identity(), cost=state.moon_cost, **details))
    return seen


class MoonObserved(Event, Observation):
    """A Moon tile was observed. With `forgotten`, the app found that out later."""

    type: Literal["moon_observed"] = "moon_observed"
    cost: Amount
    dice: Dice = ()
    comets: SpottedComets = ()
    forgotten: bool = False

    def apply(self, state: State) -> State:
        state = state.with_player(self.seat, moons=min(state.players[self.seat].moons + 1, len(NUMERALS)))
        return replace(state, gone=(*state.gone, self.slot), observations=state.observations + 1)

    def lines(self, state: State) -> Lines:
        if self.forgotten:
            yield Line(_("You had observed Moon tile {tile}", tile=self.numeral), kind="note")
            return
        if state.is_rival(self.seat):
            text = _("Tycho observes Moon tile {tile}", tile=self.numeral)
            why = _("It has his largest Scoring tile bonus; if tied, the lowest numeral.")
            yield Line(text, why, "tycho_moon_tie", icon="moon")
            yield sentences.ruling("tycho_moon_dice")
            return
        name, why = state.name(self.seat), _("The dice must include all three colours.")
        if self.dice:
            why = _("Paid: {payment}.", payment=sentences.payment_words(self.dice, self.comets))
        text = _(
            "{name} observes Moon tile {tile}: take the Observation tile that shows {cost}",
            name=name,
            tile=self.numeral,
            cost=self.cost,
        )
        yield Line(text, why, "moon", icon="moon")


class RewardUnknown(Notice, Seated):
    type: Literal["reward_unknown"] = "reward_unknown"
    numeral: Numeral

    def lines(self, state: State) -> Lines:
        text = _(
            "{name}: take the reward printed on Moon tile {tile}",
            name=state.name(self.seat),
            tile=self.numeral,
        )
        yield Line(text, icon="star")
