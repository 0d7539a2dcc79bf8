"""The Rogue's turn: its dice one at a time, then a level for full energy and dice for full culture."""

from collections.abc import Iterable
from typing import Annotated, Literal

from referee.core import turns
from referee.core.errors import BrokenRule
from referee.core.fields import Between, Model
from referee.core.language import _, ngettext
from referee.core.play import Event, Play, Step, Steps
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies.features.empire import RogueUpgraded
from referee.games.tiny_epic_galaxies.features.rogue import RogueQuestion, dice, figures, position, stopped
from referee.games.tiny_epic_galaxies.features.rogue.mat import ReadMat
from referee.games.tiny_epic_galaxies.rules.empire import TOP_LEVEL
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER, ROGUE
from referee.games.tiny_epic_galaxies.rules.rogue import BONUS_DICE, outcome
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MOST_DICE, column
from referee.games.tiny_epic_galaxies.state import State


def take_turn(play: Play[State], die_by_die: bool) -> Steps:
    """Begins the Rogue's turn, or goes on with one that was cut short by a win since taken back."""
    if play.state.active == PLAYER:
        play.emit(turns.TurnEnded(seat=PLAYER), turns.TurnBegan(seat=ROGUE))
    return [ReadMat(), GoOn(die_by_die=die_by_die)]


class GoOn(Step):
    """Does whatever comes next in its turn. The state alone tells that, so corrections count at once."""

    type: Literal["rogue_goes_on"] = "rogue_goes_on"
    die_by_die: bool = False

    def carry_out(self, play: Play[State]) -> Steps | None:
        state, rogue = play.state, play.state.played_rogue
        if stopped(state):
            return None
        if not rogue.playing:
            play.emit(DiceTaken(dice=figures(state).dice[column(state.players[ROGUE].level)]))
            return [self]
        if not rogue.left:
            _after_its_dice(play)
            return [self] if play.state.played_rogue.left else None
        if rogue.face is None:
            return [*dice.roll(play), self]
        if unknown := dice.still_unknown(play, rogue.face):
            return [*unknown, self]
        usable = outcome(position(state, play.box), rogue.face).usable
        if not usable and rogue.harder and not rogue.second_try:
            play.emit(dice.Rerolled(face=rogue.face, forced=False))
            return [self]
        return [AskDie()] if usable and self.die_by_die else [dice.UseDie(), self]


def _after_its_dice(play: Play[State]) -> None:
    """Ends its turn, unless full culture gives it more dice. Energy that fills during those waits."""
    rogue, mat = play.state.played_rogue, figures(play.state)
    if not rogue.bonus and rogue.energy >= mat.maximum:
        level = min(play.state.players[ROGUE].level + 1, TOP_LEVEL)
        rises = RogueUpgraded(level=level, points=mat.points[column(level)], track_ended=level == TOP_LEVEL)
        play.emit(Emptied(resource="energy"), rises)
    if stopped(play.state):
        return
    if not rogue.bonus and rogue.culture >= mat.maximum:
        play.emit(BonusGained())
        return
    if rogue.bonus:
        play.emit(Emptied(resource="culture"))
    play.emit(turns.TurnEnded(seat=ROGUE), turns.TurnBegan(seat=PLAYER, round=play.state.turn // 2 + 1))


class AskDie(RogueQuestion):
    """A usable die lies rolled. `follow` carries it out and then waits; `play_out` stops asking."""

    type: Literal["ask_rogue_die"] = "ask_rogue_die"

    class Answer(Model):
        choice: Literal["yes", "reroll", "follow", "play_out"] = "yes"

    def answered(self, play: Play[State], answer: Answer) -> Steps:
        rogue, go_on = play.state.played_rogue, GoOn(die_by_die=answer.choice != "play_out")
        if answer.choice == "reroll" and rogue.face:
            play.emit(dice.Rerolled(face=rogue.face, forced=True))
            return [go_on]
        if answer.choice == "follow" and rogue.bonus:
            raise BrokenRule(_("Its three extra dice cannot be followed."))
        return [dice.UseDie(), AskFollow() if answer.choice == "follow" else go_on]


class AskFollow(RogueQuestion):
    """The player follows, and may colonize or upgrade before the next die is rolled."""

    type: Literal["ask_rogue_follow"] = "ask_rogue_follow"

    class Answer(Model):
        choice: Literal["yes", "play_out"] = "yes"

    def answered(self, play: Play[State], answer: Answer) -> Steps:
        return [GoOn(die_by_die=answer.choice != "play_out")]


class DiceTaken(Event):
    """The Rogue begins its turn with so many dice."""

    type: Literal["rogue_turn_began"] = "rogue_turn_began"
    dice: Annotated[int, Between(1, MOST_DICE)]

    def apply(self, state: State) -> State:
        fresh = {"used": (), "emptied": (), "rolls": 0, "bonus": False, "face": None, "second_try": False}
        return state.with_rogue(playing=True, left=self.dice, unusable=None, **fresh)

    def lines(self, state: State) -> Iterable[Line]:
        entry = ("rogue_mats", state.rogue.mat) if state.rogue else None
        text = ngettext("The Rogue rolls {n} die", "The Rogue rolls {n} dice", self.dice)
        yield Line(text, rule="rogue_turn", kind="piece", box=entry)


class BonusGained(Event):
    type: Literal["rogue_bonus_gained"] = "rogue_bonus_gained"

    def apply(self, state: State) -> State:
        return state.with_rogue(bonus=True, left=BONUS_DICE)

    def lines(self, state: State) -> Iterable[Line]:
        text = _("Its culture is full, so it rolls three extra dice")
        why = _("Its three extra dice cannot be followed.")
        yield Line(text, why, "rogue_turn", "piece", icon="teg-culture")


class Emptied(Event):
    type: Literal["rogue_emptied"] = "rogue_emptied"
    resource: Literal["energy", "culture"]

    def apply(self, state: State) -> State:
        return state.with_rogue(emptied=(*state.played_rogue.emptied, self.resource), **{self.resource: 0})

    def lines(self, state: State) -> Iterable[Line]:
        text = (
            _("Its energy is full, and returns to 0")
            if self.resource == "energy"
            else _("Its culture returns to 0")
        )
        yield Line(text, rule="rogue_turn", kind="piece", icon=f"teg-{self.resource}")
