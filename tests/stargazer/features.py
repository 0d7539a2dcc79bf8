from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar, Literal

from referee.core.box import Box
from referee.core.fields import Model, Name, Points, Seat
from referee.core.language import _
from referee.core.play import Command, Event, Play, Question, Steps, with_item
from referee.core.wording import Line
from tests.stargazer.state import STARS, Player, State


class Seated(Event):
    type: Literal["seated"] = "seated"
    names: tuple[Name, ...]

    def apply(self, state: State) -> State:
        return replace(state, players=tuple(map(Player, self.names)))

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("Shuffle the star cards"))


class Spot(Command):
    """A player has spotted a star."""

    type: Literal["spot"]
    player: Seat
    star: Name

    def decide(self, play: Play[State]) -> Steps | None:
        points = play.box.get(STARS, self.star)
        if points is None:
            return [AskWorth(seat=self.player, star=self.star)]
        return play.emit(Spotted(seat=self.player, points=points))


class AskWorth(Question):
    type: Literal["ask_worth"] = "ask_worth"
    seat: Seat
    star: Name

    class Answer(Model):
        points: Points

    def answered(self, play: Play[State], answer: Answer) -> None:
        play.teach(STARS, self.star, answer.points)
        play.emit(Spotted(seat=self.seat, points=answer.points))

    def known(self, state: State, box: Box) -> dict[str, int] | None:
        points = box.get(STARS, self.star)
        return None if points is None else {"points": points}


class Spotted(Event):
    type: Literal["spotted"] = "spotted"
    seat: Seat
    points: Points

    def apply(self, state: State) -> State:
        player = state.players[self.seat]
        player = replace(player, score=player.score + self.points)
        return replace(state, players=with_item(state.players, self.seat, player))

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("{name} scores {points}", name=state.players[self.seat].name, points=self.points))


class Count(Command):
    """Sets a player's score."""

    corrects: ClassVar[bool] = True
    type: Literal["count"]
    player: Seat
    score: Points

    def decide(self, play: Play[State]) -> None:
        play.emit(Spotted(seat=self.player, points=self.score - play.state.players[self.player].score))


class Finish(Command):
    """The last card is gone."""

    type: Literal["finish"]

    def decide(self, play: Play[State]) -> None:
        play.emit(Scored())


class Scored(Event):
    type: Literal["scored"] = "scored"

    def apply(self, state: State) -> State:
        return replace(state, final=True)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The game is scored"))
