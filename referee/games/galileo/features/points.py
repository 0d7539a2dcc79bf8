"""Points on the score track."""

from typing import ClassVar, Literal

from referee.core.fields import Points, Score, Seat
from referee.core.language import _
from referee.core.play import Command, Event
from referee.core.wording import Line
from referee.games.galileo.features.base import Lines, Play, Seated
from referee.games.galileo.state import Source, State
from referee.games.galileo.text import names

_RULES = {"moon": "moon", "bonus_board": "bonus-board", "bruno": "cellar", "objectives": "objectives"}


class AddPoints(Command):
    after_the_end: ClassVar[bool] = True
    type: Literal["add_points"]
    player: Seat
    points: Points

    def decide(self, play: Play) -> None:
        play.emit(Scored(seat=self.player, points=self.points, source="recorded"))


class Scored(Event, Seated):
    type: Literal["scored"] = "scored"
    points: Score
    source: Source

    def apply(self, state: State) -> State:
        return state.scored(self.seat, self.points, self.source)

    def lines(self, state: State) -> Lines:
        text = names.scores(state.name(self.seat), self.points)
        if self.source == "recorded":
            yield Line(text, icon="star")
        else:
            why = _("The points come from: {source}.", source=names.SOURCES[self.source])
            yield Line(text, why, _RULES.get(self.source, ""), self.kind_of_move(state), icon="star")
