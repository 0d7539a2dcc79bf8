"""A game that has only a checklist and a score pad, made from its text file alone."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from referee.core import limits, record
from referee.core.box import Box
from referee.core.ending import Scoring
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Distinct, Model, Name, Points, Seat
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.core.play import Correction, Event, Play
from referee.core.result import ScoreLine
from referee.core.state import GameState
from referee.core.texts import Texts
from referee.core.wording import Line, listed


@dataclass(frozen=True)
class Player:
    """`counts` holds what has been entered, by the id of its category."""

    name: str
    counts: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Player, ...] = ()
    final: tuple[dict[str, int], ...] = ()

    def with_counts(self, seat: int, counts: dict[str, int]) -> "State":
        if any(abs(count) > limits.POINTS for count in counts.values()):
            raise BrokenRule(_("Must be from {low} to {high}.", low=-limits.POINTS, high=limits.POINTS))
        return self.with_player(seat, counts=self.players[seat].counts | counts)


class Started(Event):
    type: Literal["started"] = "started"
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=10), Distinct]

    def apply(self, state: State) -> State:
        return state.seated(tuple(map(Player, self.players)), "little")

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("A game for {names}", names=listed(self.players)), kind="note")


class Counts(Model):
    counts: dict[Name, Points]


class Correct(Correction, Counts):
    """Sets a player's counts, by the ids of their categories."""

    type: Literal["correct"]
    player: Seat

    def decide(self, play: Play[State]) -> None:
        categories = {each.id: each for each in play.game.texts.game.categories}
        for name, count in self.counts.items():
            if name not in categories:
                raise BadInput(_("{cause}.", cause=_("There is no such field")), field=f"counts.{name}")
            if not (low := categories[name].low) <= count <= (high := categories[name].high):
                raise BadInput(_("Must be from {low} to {high}.", low=low, high=high), field=f"counts.{name}")
        held = play.state.players[self.player].counts
        was = Counts(counts={name: held[name] for name in self.counts if name in held})
        titles = {name: getattr(categories[name].title, "message", name) for name in self.counts}
        play.emit(Corrected(seat=self.player, was=was, to=Counts(counts=self.counts), titles=titles))


class Corrected(record.Corrected):
    """`titles` are the categories', in English."""

    type: Literal["corrected"] = "corrected"
    was: Counts
    to: Counts
    titles: dict[Name, str] = {}

    def change(self, state: State) -> State:
        return state.with_counts(self.seat, self.to.counts)

    def label(self, number: str, state: State) -> object:
        name = number.removeprefix("counts.")
        return _(self.titles.get(name) or name)


class PadScoring(Scoring[State]):
    """Each category scores its count, `times` over. Those that break ties do so in their order."""

    score = dict[Name, int]

    def __init__(self, texts: Texts) -> None:
        self._categories = texts.game.categories

    def scores(self, state: State, box: Box) -> tuple[dict[str, int], ...]:
        scoring = [each for each in self._categories if not each.breaks_ties]
        return tuple(
            {each.id: player.counts.get(each.id, 0) * each.times for each in scoring}
            for player in state.players
        )

    def lines(self, state: State, seat: int) -> Sequence[ScoreLine]:
        titles = {each.id: str(each.title) for each in self._categories}
        return [ScoreLine(titles.get(name, name), points) for name, points in state.final[seat].items()]

    def tie_breaks(self, state: State, seat: int) -> tuple[int, ...]:
        return tuple(
            state.players[seat].counts.get(each.id, 0) for each in self._categories if each.breaks_ties
        )


def pad_game(package: str, *features: ModuleType, **more: Any) -> Game[State]:
    """Makes the game whose `text/game.toml` lies in `package`. `features` add moves."""
    texts = Texts(Path(sys.modules[package].__path__[0], "text"))
    least, most = texts.game.players
    names = Annotated[tuple[Name, ...], Field(min_length=least, max_length=most), Distinct]
    scoring = PadScoring(texts)

    def set_up(play: Play[State], setup: Any, mode: Mode) -> None:
        play.emit(Started(players=setup.players))

    return Game(
        key=package.rpartition(".")[2].replace("_", "-"),
        title=texts.game.title,
        tagline=texts.game.tagline,
        least_players=least,
        most_players=most,
        texts=texts,
        state=State,
        setup=create_model("Setup", __base__=Model, __module__=package, players=names),
        modules=[sys.modules[__name__], *features],
        set_up=set_up,
        scoring=scoring,
        running=lambda state, seat: sum(scoring.scores(state, Box())[seat].values()),
        **more,
    )
