"""A game's options, and the table as it begins."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from referee.core.fields import Distinct, Model, Name, spelled_as
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Event, Play
from referee.core.wording import Line, listed
from referee.games.tiny_epic_galaxies.box import ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT, RoguePoints
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import row_length
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, ROGUE_NAME, RowSlot, State

Players = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS), Distinct]


class Setup(Model):
    """One player means a solo game. `rogue` names the Rogue's mat, under which the box keeps its VP."""

    players: Players
    expansion: bool = False
    rogue: Name = "My mat"
    rulings: Rulings = Field(default_factory=Rulings)

    @model_validator(mode="after")
    def _not_the_rogues_name(self) -> Self:
        if self.players == (ROGUE_NAME,):
            raise ValueError(_("“{name}” is your rival’s name, so choose another", name=ROGUE_NAME))
        return self


def set_up(play: Play[State], setup: Setup, mode: Mode) -> None:
    mat = spelled_as(setup.rogue, play.box.keys(ROGUES))
    points = rogue_track(play.box, mat).at_the_start
    options = setup.model_dump(exclude={"rogue"})
    play.emit(Began(**options, pad=mode == "pad", rogue_mat=mat, rogue_points=points))


class Began(Event):
    type: Literal["began"] = "began"
    players: Players
    expansion: bool
    rulings: Rulings
    pad: bool
    rogue_mat: Name
    rogue_points: RoguePoints

    def apply(self, state: State) -> State:
        solo, satellites = len(self.players) == 1, SATELLITES_A_MAT if self.expansion else 0
        people = tuple(Galaxy(name, on_track=satellites) for name in self.players)
        return State(
            seed=state.seed,
            asked=state.asked,
            players=(*people, Galaxy(ROGUE_NAME, rogue_points=self.rogue_points)) if solo else people,
            expansion=self.expansion,
            rulings=self.rulings,
            pad=self.pad,
            rogue_mat=self.rogue_mat if solo else "",
            row=(RowSlot(),) * row_length(len(people)),
            # No rule gives the Rogue satellites. A set stands aside, for an owner whose rule does.
            gone=satellites if solo else 0,
        )

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("A game for {names}", names=listed(self.players)), kind="note")
