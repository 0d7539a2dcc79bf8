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
from referee.core.state import Record
from referee.core.wording import Line, either, listed
from referee.games.tiny_epic_galaxies.box import ROGUE_MATS, ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.features.planets import Dealt, WhichPlanet
from referee.games.tiny_epic_galaxies.features.rogue.mat import ReadMat
from referee.games.tiny_epic_galaxies.rules.empire import SATELLITES_A_MAT, RoguePoints
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import MOST_IN_ROW, row_length
from referee.games.tiny_epic_galaxies.rules.rogue import MOST_ROLLS, Face
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS, MatName
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, ROGUE_NAME, Rogue, RogueDice, RowSlot, State
from referee.games.tiny_epic_galaxies.text import names

OWN_MAT = "My mat"
Players = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS), Distinct]
_Faces = Annotated[tuple[Face, ...], Field(max_length=MOST_ROLLS, fail_fast=True)]
Rolls = Annotated[tuple[_Faces, ...], Field(max_length=MOST_ROLLS, fail_fast=True)]


class Options(Model):
    """What a game is started with and also stores."""

    players: Players
    expansion: bool = False
    record: Record = "all"
    rogue_dice: RogueDice = "app"
    harder: bool = False
    rulings: Rulings = Field(default_factory=Rulings)
    rogue_rolls: Rolls = ()


class Setup(Options):
    """One player means a solo game, and `rogue` names the mat: one of the five if the app plays it.

    `row` gives the first planets from the left, and `rogue_rolls` the faces in each of the Rogue's turns.
    """

    rogue: Name = OWN_MAT
    rogue_plays: bool = False
    row: Annotated[tuple[WhichPlanet | None, ...], Field(max_length=MOST_IN_ROW)] = ()

    @model_validator(mode="after")
    def _not_the_rogues_name(self) -> Self:
        if self.players == (ROGUE_NAME,):
            raise ValueError(_("“{name}” is your rival’s name, so choose another", name=ROGUE_NAME))
        return self


def set_up(play: Play[State], setup: Setup, mode: Mode) -> Steps:
    options: dict[str, Any] = setup.model_dump(include=set(Options.model_fields))
    if mat := _played_mat(setup, mode):
        play.emit(Began(**options, rogue_mat=names.MAT_NAMES[mat], rogue_points=0, played_mat=mat))
    else:
        name = spelled_as(setup.rogue, play.box.keys(ROGUES))
        play.emit(Began(**options, rogue_mat=name, rogue_points=rogue_track(play.box, name).at_the_start))
    for slot, planet in enumerate(setup.row):
        if planet:
            play.emit(Dealt(slot=slot, planet=planet.given(play)))
    return [ReadMat()] if mat and (mode == "game" or mat in play.box.known(ROGUE_MATS)) else []


def _played_mat(setup: Setup, mode: Mode) -> MatName | None:
    """Returns the mat whose rules the app applies. On a score pad, naming one of the five is enough."""
    if len(setup.players) > 1 or not (setup.rogue_plays or mode == "pad"):
        return None
    mat = next((each for each in MATS if each == setup.rogue.lower()), None)
    if mat or not setup.rogue_plays:
        return mat
    if setup.rogue == OWN_MAT:
        return MATS[0]
    mats = either(names.MAT_NAMES.values())
    raise BadInput(_("The app can play these mats: {mats}.", mats=mats), field="rogue")


def again(state: State, box: Box) -> dict[str, Any]:
    played = {"harder": state.rogue.harder, "rogue_dice": state.rogue.dice} if state.rogue else {}
    return {"record": state.record, "row": [], "rogue_rolls": [], **played}


class Began(Event, Options):
    type: Literal["began"] = "began"
    rogue_mat: Name
    rogue_points: RoguePoints
    played_mat: MatName | None = None

    def apply(self, state: State) -> State:
        solo, satellites = len(self.players) == 1, SATELLITES_A_MAT if self.expansion else 0
        people = tuple(Galaxy(name, on_track=satellites) for name in self.players)
        played = self.played_mat if solo else None
        return state.seated(
            (*people, Galaxy(ROGUE_NAME, rogue_points=self.rogue_points)) if solo else people,
            self.record,
            expansion=self.expansion,
            rulings=self.rulings,
            rogue_mat=self.rogue_mat if solo else "",
            rogue=played and Rogue(played, None, self.harder, self.rogue_dice, self.rogue_rolls),
            row=(RowSlot(),) * row_length(len(people)),
            # No rule gives the Rogue satellites. A set stands aside, for an owner whose rule does.
            gone=satellites if solo else 0,
        )

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("A game for {names}", names=listed(self.players)), kind="note")
