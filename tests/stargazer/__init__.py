"""Stargazer: a made-up game, as small as one can be. docs/architecture.md walks through it."""

from typing import Annotated

from pydantic import Field

from referee.core.fields import Model, Name
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.core.play import Play
from referee.core.ranking import places
from referee.core.registry import Features
from referee.core.result import Result, ScoreLine, Standing
from tests.stargazer import features
from tests.stargazer.state import STARS, State


class Setup(Model):
    players: Annotated[tuple[Name, ...], Field(min_length=2, max_length=3)]


def set_up(play: Play[State], setup: Setup, mode: Mode) -> None:
    play.emit(features.Seated(names=setup.players))


def score(state: State) -> Result:
    ranked = zip(state.players, places([(player.score,) for player in state.players]), strict=True)
    return Result(
        tuple(
            Standing(player.name, player.score, place, lines=(ScoreLine(_("Stars"), player.score),))
            for player, place in ranked
        )
    )


GAME = Game(
    key="stargazer",
    title="Stargazer",
    least_players=2,
    most_players=3,
    state=State,
    setup=Setup,
    features=Features(features),
    set_up=set_up,
    score=score,
    sections=[STARS],
)
