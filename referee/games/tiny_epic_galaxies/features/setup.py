"""A game's options, and the table as it begins."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import Distinct, Model, Name, spelled_as
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Event, Play, Steps
from referee.core.wording import Line, either, listed
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.box import ROGUE_MATS, ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.features.record import recording
from referee.games.tiny_epic_galaxies.features.rogue.mat import ReadMat
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT, RoguePoints
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import row_length
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS, MatName
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.state import (
    MOST_PLAYERS,
    ROGUE_NAME,
    Record,
    Rogue,
    RogueDice,
    RowSlot,
    State,
)

OWN_MAT = "My mat"
Players = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS), Distinct]


class Setup(Model):
    """One player means a solo game, and `rogue` names the mat: one of the five if the app plays it."""

    players: Players
    expansion: bool = False
    record: Record = "all"
    rogue: Name = OWN_MAT
    rogue_plays: bool = False
    rogue_dice: RogueDice = "app"
    harder: bool = False
    rulings: Rulings = Field(default_factory=Rulings)

    @model_validator(mode="after")
    def _not_the_rogues_name(self) -> Self:
        if self.players == (ROGUE_NAME,):
            raise ValueError(_("“{name}” is your rival’s name, so choose another", name=ROGUE_NAME))
        return self


def set_up(play: Play[State], setup: Setup, mode: Mode) -> Steps:
    options: dict[str, Any] = setup.model_dump(exclude={"rogue", "rogue_plays"})
    options["pad"] = mode == "pad"
    if not (setup.rogue_plays and len(setup.players) == 1):
        name = spelled_as(setup.rogue, play.box.keys(ROGUES))
        play.emit(Began(**options, rogue_mat=name, rogue_points=rogue_track(play.box, name).at_the_start))
        return []
    mat = next(
        (each for each in MATS if each == setup.rogue.lower()), MATS[0] if setup.rogue == OWN_MAT else None
    )
    if mat is None:
        raise BadInput(
            _("The app can play these mats: {mats}.", mats=either(names.MAT_NAMES.values())), field="rogue"
        )
    play.emit(Began(**options, rogue_mat=names.MAT_NAMES[mat], rogue_points=0, played_mat=mat))
    return [ReadMat()] if mode == "game" or mat in play.box.known(ROGUE_MATS) else []


def again(state: State, box: Box) -> dict[str, Any]:
    played = {"harder": state.rogue.harder, "rogue_dice": state.rogue.dice} if state.rogue else {}
    return {"record": state.record, **played}


class Began(Event):
    type: Literal["began"] = "began"
    players: Players
    expansion: bool
    rulings: Rulings
    pad: bool
    rogue_mat: Name
    rogue_points: RoguePoints
    record: Record = "all"
    played_mat: MatName | None = None
    rogue_dice: RogueDice = "app"
    harder: bool = False

    def apply(self, state: State) -> State:
        solo, satellites = len(self.players) == 1, SATELLITES_A_MAT if self.expansion else 0
        people = tuple(Galaxy(name, on_track=satellites) for name in self.players)
        rogue = (
            Rogue(self.played_mat, None, self.harder, self.rogue_dice) if solo and self.played_mat else None
        )
        begun = State(
            seed=state.seed,
            asked=state.asked,
            players=(*people, Galaxy(ROGUE_NAME, rogue_points=self.rogue_points)) if solo else people,
            expansion=self.expansion,
            rulings=self.rulings,
            pad=self.pad,
            rogue_mat=self.rogue_mat if solo else "",
            rogue=rogue,
            row=(RowSlot(),) * row_length(len(people)),
            # No rule gives the Rogue satellites. A set stands aside, for an owner whose rule does.
            gone=satellites if solo else 0,
        )
        return recording(begun, self.record)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("A game for {names}", names=listed(self.players)), kind="note")
