from collections.abc import Iterable
from typing import Literal

from pydantic import TypeAdapter

from referee.core.box import Box, Section
from referee.core.fields import Model, Name, Points, Seat
from referee.core.language import _, lazy
from referee.core.pad_game import State
from referee.core.play import Command, Event, Play, Question, Steps
from referee.core.prompts import Button, Input, Prompt
from referee.core.replaying import Replaying
from referee.core.wording import Line

STARS: Section[int] = Section(
    "stars",
    title=lazy("Stars"),
    about=lazy("What each star card is worth."),
    value=TypeAdapter(Points),
    read=lambda points: _("{points} VP", points=points),
)


class StarReplaying(Replaying[State]):
    sections = ("stars",)


class Spot(Command):
    """A player has spotted a star."""

    type: Literal["spot"]
    player: Seat
    star: Name

    def decide(self, play: Play[State]) -> Steps | None:
        points = play.box.get(STARS, self.star)
        if points is None:
            return [AskWorth(seat=self.player, star=self.star)]
        play.emit(Spotted(seat=self.player, points=points))
        return None


class AskWorth(Question):
    type: Literal["ask_worth"] = "ask_worth"
    seat: Seat
    star: Name

    class Answer(Model):
        points: Points

    def prompt(self, state: State, box: Box) -> Prompt:
        title = _("What is {star} worth?", star=self.star)
        return Prompt(title, inputs=[Input("points", _("Points"), quick=1)], main=Button(_("Done")))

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
        stars = state.players[self.seat].counts.get("stars", 0)
        return state.with_counts(self.seat, {"stars": stars + self.points})

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("{name} scores {points}", name=state.name(self.seat), points=self.points))
