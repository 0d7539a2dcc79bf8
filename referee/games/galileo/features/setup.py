"""Starting a game, and what the next one takes over."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import Distinct, Model, Name, OptionalName, spelled_as
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Event, Steps
from referee.core.state import Record
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features.astronomers import Astronomers, dealt, named, teach_new
from referee.games.galileo.features.base import Lines, Play
from referee.games.galileo.features.deck import AskColumn
from referee.games.galileo.features.layout import AskLayout
from referee.games.galileo.features.tycho.deal import GivenDeal
from referee.games.galileo.rules.faces import ACTION_TILES, LUNA_TILE
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.state import Player, State, Tycho


class Setup(Model):
    """One player means a solo game against Tycho. With `layout` "table", the app asks what lies there."""

    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=4), Distinct]
    luna: bool = False
    astronomers: Astronomers = ()
    deal_astronomers: bool = False
    side: Literal["ability", "basic"] = "ability"
    layout: Literal["deal", "table"] = "deal"
    record: Record = "all"
    tiles: Literal["own", "practice"] = "own"
    difficulty: OptionalName = ""
    rulings: Rulings = Field(default_factory=Rulings)
    given: GivenDeal | None = None

    @model_validator(mode="after")
    def _fits_the_players(self) -> Self:
        if len(self.astronomers) > len(self.players):
            raise ValueError(_("There are more astronomers than players"))
        if len(self.players) == 1 and self.side == "basic":
            raise ValueError(_("A solo game uses the ability side"))
        return self


def set_up(play: Play, setup: Setup, mode: Mode) -> Steps | None:
    solo = len(setup.players) == 1
    practice = solo and setup.tiles == "practice"
    chosen = dealt(play, len(setup.players), luna=setup.luna) if setup.deal_astronomers else setup.astronomers
    called = named(play.box, chosen, len(setup.players), luna=setup.luna)
    play.emit(
        Started(
            players=tuple(
                Entrant(name=name, astronomer=each) for name, each in zip(setup.players, called, strict=True)
            ),
            luna=setup.luna,
            abilities=setup.side == "ability",
            rulings=setup.rulings,
            practice=practice,
            difficulty=_difficulty(play.box, setup.difficulty) if solo and not practice else "",
            record=setup.record,
            astronomers_dealt=setup.deal_astronomers,
        )
    )
    # A checklist's options are sent as they are typed, and half a name must not enter the box.
    if mode != "checklist":
        teach_new(play, chosen)
    parts: list[AskLayout | AskColumn] = [AskLayout(part="subjects")]
    if mode == "pad":
        return parts
    if solo and setup.given:
        setup.given.lay_out(play)
        return None
    if setup.luna:
        parts += [AskColumn(phase=1), AskLayout(part="bonus_side")]
    if solo:
        parts.append(AskLayout(part="row"))
    if setup.layout == "table":
        return parts
    for part in parts:
        part.deal(play)
    return None


def again(state: State, box: Box) -> dict[str, Any]:
    difficulty = state.tycho.difficulty if state.tycho else ""
    return {
        "astronomers": [{"name": state.players[seat].astronomer} for seat in state.people],
        "difficulty": difficulty if boxed.difficulty_deck(box, difficulty) else "",
        "record": state.record,
        "side": "ability" if state.abilities else "basic",
        "given": None,
    }


class Entrant(Model):
    name: Name
    astronomer: OptionalName = ""


class Started(Event):
    """The game began. With one entrant, Tycho takes the second seat."""

    type: Literal["started"] = "started"
    players: Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=4)]
    luna: bool
    abilities: bool
    rulings: Rulings
    practice: bool = False
    difficulty: OptionalName = ""
    record: Record = "all"
    astronomers_dealt: bool = False

    def apply(self, state: State) -> State:
        players = tuple(
            Player(
                name=one.name, astronomer=one.astronomer, bruno=self.abilities and one.astronomer == "Bruno"
            )
            for one in self.players
        )
        tycho = None
        if len(players) == 1:
            row = tuple(range(1, (LUNA_TILE if self.luna else ACTION_TILES) + 1))
            tycho = Tycho(row=row, practice=self.practice, difficulty=self.difficulty)
            players += (Player(name="Tycho"),)
        options = {"luna": self.luna, "abilities": self.abilities, "rulings": self.rulings}
        dealt = ("astronomers",) if self.astronomers_dealt else ()
        return state.seated(players, self.record, tycho=tycho, dealt=dealt, **options)

    def lines(self, state: State) -> Lines:
        yield Line(_("The game begins"), kind="note")


def _difficulty(box: Box, name: str) -> str:
    name = spelled_as(name, box.keys(boxed.DIFFICULTIES))
    if name and boxed.difficulty_deck(box, name) is None:
        message = _("Your box has no difficulty “{name}” with all six of its Movement tiles.", name=name)
        raise BadInput(message, field="difficulty")
    return name
