"""Who plays which astronomer: chosen at the start, and open to correction afterwards."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BadInput
from referee.core.fields import Model, Name, OptionalName, OptionalText, spelled_as
from referee.core.language import _
from referee.core.play import Correction, Event
from referee.core.wording import Line, either
from referee.games.galileo.box import ASTRONOMERS
from referee.games.galileo.features.base import Lines, Play
from referee.games.galileo.state import BASE_ASTRONOMERS, State


class Astronomer(Model):
    """One of the four of the base game, or a Luna astronomer. `new` names one that the box will learn."""

    name: OptionalName = ""
    new: Name | None = None
    note: OptionalText = ""


def _just_a_name(given: Any) -> Any:
    return {"name": given} if isinstance(given, str) else given


_Chosen = Annotated[Astronomer, BeforeValidator(_just_a_name, json_schema_input_type=Astronomer | str)]
Astronomers = Annotated[tuple[_Chosen, ...], Field(max_length=4)]


def known_astronomers(box: Box) -> list[str]:
    return [*BASE_ASTRONOMERS, *box.keys(ASTRONOMERS)]


def proposed_astronomers(options: Mapping[str, Any]) -> list[str]:
    """Returns one for each of four seats on the new-game form: as last time, or else one who is left."""
    chosen = [
        each if isinstance(each, str) else each.get("new") or each.get("name")
        for each in options.get("astronomers", ())
    ]
    left = (name for name in BASE_ASTRONOMERS if name not in chosen)
    return [name or next(left) for name in [*chosen, "", "", "", ""][:4]]


def dealt(play: Play, seats: int, *, luna: bool) -> tuple[Astronomer, ...]:
    """Returns one for each seat, at random. With Luna, those in the owner's box are dealt too."""
    pool = dict.fromkeys(known_astronomers(play.box) if luna else BASE_ASTRONOMERS)
    return tuple(Astronomer(name=name) for name in shuffled(pool, play.state.seed, "astronomers")[:seats])


def named(box: Box, chosen: Sequence[Astronomer], seats: int, *, luna: bool) -> tuple[str, ...]:
    """Returns the astronomers' names by seat. A seat that chose nobody has an empty one."""
    names: list[str] = []
    for seat, astronomer in enumerate(chosen):
        called = spelled_as(astronomer.new or astronomer.name, known_astronomers(box))
        field = f"astronomers.{seat}.name"
        if called and called not in BASE_ASTRONOMERS and not luna:
            raise BadInput(_("Without Luna, choose {names}.", names=either(BASE_ASTRONOMERS)), field=field)
        if called in BASE_ASTRONOMERS and called in names:
            raise BadInput(_("Another player is {name} already.", name=called), field=field)
        names.append(called)
    return (*names, *("" for _seat in range(len(names), seats)))


def teach_new(play: Play, chosen: Sequence[Astronomer]) -> None:
    for player, each in zip(play.state.players, chosen, strict=False):
        if each.new and player.astronomer not in known_astronomers(play.box):
            play.teach(ASTRONOMERS, player.astronomer, each.note)


class SetAstronomers(Correction):
    """Put right who plays which astronomer, with one for each person."""

    type: Literal["set_astronomers"]
    astronomers: Astronomers

    def decide(self, play: Play) -> None:
        state = play.state
        play.emit(AstronomersSet(names=named(play.box, self.astronomers, 0, luna=state.luna)))
        teach_new(play, self.astronomers)


class AstronomersSet(Event):
    type: Literal["astronomers_set"] = "astronomers_set"
    names: Annotated[tuple[OptionalName, ...], Field(max_length=4)]

    def apply(self, state: State) -> State:
        if len(self.names) != len(state.people):
            raise BadInput(_("Name one astronomer for each player."), field="astronomers")
        for seat, name in enumerate(self.names):
            state = state.with_player(seat, astronomer=name, bruno=state.abilities and name == "Bruno")
        return state

    def lines(self, state: State) -> Lines:
        for seat, astronomer in enumerate(self.names):
            if astronomer:
                yield Line(
                    _("{name} plays {astronomer}", name=state.name(seat), astronomer=astronomer), kind="note"
                )
