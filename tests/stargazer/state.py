from dataclasses import dataclass

from pydantic import TypeAdapter

from referee.core.box import Section
from referee.core.fields import Points
from referee.core.language import _, lazy
from referee.core.play import GameState


@dataclass(frozen=True)
class Player:
    name: str
    score: int = 0


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Player, ...] = ()
    final: bool = False


STARS: Section[int] = Section(
    "stars",
    title=lazy("Stars"),
    about=lazy("What each star card is worth."),
    value=TypeAdapter(Points),
    read=lambda points: _("{points} VP", points=points),
)
