"""The Rogue's mat, and setting its numbers right."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Between, Model
from referee.core.language import _
from referee.core.play import Correction, Event, Play, Step, Steps
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies.box import ROGUE_MATS
from referee.games.tiny_epic_galaxies.features.pieces import NO_SHIP
from referee.games.tiny_epic_galaxies.features.rogue import RogueQuestion, figures
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.planets import MOST_ADVANCES
from referee.games.tiny_epic_galaxies.rules.rogue_mats import Figures, Stock, column
from referee.games.tiny_epic_galaxies.state import RogueDice, State
from referee.games.tiny_epic_galaxies.text import names


class ReadMat(Step):
    """Reads the mat from the box before each of its turns, so that a correction counts from then on."""

    type: Literal["rogue_reads_mat"] = "rogue_reads_mat"

    def carry_out(self, play: Play[State]) -> Steps | None:
        rogue = play.state.played_rogue
        if (printed := play.box.get(ROGUE_MATS, rogue.mat) or rogue.figures) is None:
            return [AskMat()]
        if printed != rogue.figures:
            play.emit(MatRead(figures=printed))
        return None


class AskMat(RogueQuestion):
    """What does the Rogue's mat show? The box keeps the answer."""

    type: Literal["ask_rogue_mat"] = "ask_rogue_mat"

    class Answer(Model):
        mat: Figures

    def answered(self, play: Play[State], answer: Answer) -> Steps:
        if answer.mat != play.box.get(ROGUE_MATS, key := play.state.played_rogue.mat):
            play.teach(ROGUE_MATS, key, answer.mat)
        return [ReadMat()]

    def known(self, state: State, box: Box) -> dict[str, Any] | None:
        printed = box.get(ROGUE_MATS, state.played_rogue.mat)
        return {"mat": ROGUE_MATS.plain(printed)} if printed else None


class MatRead(Event):
    type: Literal["rogue_mat_read"] = "rogue_mat_read"
    figures: Figures

    def apply(self, state: State) -> State:
        rogue, most = state.played_rogue, self.figures.maximum
        state = state.with_player(ROGUE, rogue_points=self.figures.points[column(state.players[ROGUE].level)])
        return state.with_rogue(
            figures=self.figures, energy=min(rogue.energy, most), culture=min(rogue.culture, most)
        )

    def lines(self, state: State) -> Iterable[Line]:
        return ()


Ship = Annotated[int, Between(NO_SHIP, MOST_ADVANCES)]


class RogueNumbers(Model):
    """`ships` gives, by slot, the advances that its ship has made there, or −1 for none."""

    energy: Stock | None = None
    culture: Stock | None = None
    ships: dict[Literal["slot_0", "slot_1", "slot_2", "slot_3"], Ship] = Field(default_factory=dict)
    harder: bool | None = None
    dice: RogueDice | None = None


class CorrectRogue(Correction, RogueNumbers):
    """Set the Rogue's resources and ships, or change how it plays. Its level and planets are its seat's."""

    type: Literal["correct_rogue"]

    def decide(self, play: Play[State]) -> None:
        rogue, row = play.state.played_rogue, play.state.row
        said = self.model_dump(exclude={"type", "ships"}, exclude_none=True)
        changes = {name: value for name, value in said.items() if value != getattr(rogue, name)}
        for name in changes.keys() & names.RESOURCES:
            if changes[name] > (most := figures(play.state).maximum):
                raise BadInput(_("The Rogue is full at {most}.", most=most), field=name)
        ships = {}
        for key, ship in self.ships.items():
            slot = row[int(key[-1])]
            if ship != (NO_SHIP if slot.rogue_ship is None else slot.rogue_ship):
                ships[key] = ship
                if slot.planet and slot.planet.advances and ship >= slot.planet.advances:
                    said_why = _("That is the end of the track. Record the planet as colonized.")
                    raise BrokenRule(said_why, field=f"ships.{key}")
        if changes or ships:
            play.emit(RogueCorrected(**changes, ships=ships))


class RogueCorrected(Event, RogueNumbers):
    type: Literal["rogue_corrected"] = "rogue_corrected"

    def apply(self, state: State) -> State:
        state = state.with_rogue(**self.model_dump(exclude={"type", "ships"}, exclude_none=True))
        for key, ship in self.ships.items():
            state = state.with_slot(int(key[-1]), rogue_ship=None if ship == NO_SHIP else ship)
        return state

    def lines(self, state: State) -> Iterable[Line]:
        changes: list[tuple[object, object]] = [
            *((label, vars(self)[name]) for name, label in names.RESOURCES.items()),
            *(
                (names.in_row(int(key[-1])), "–" if ship == NO_SHIP else ship)
                for key, ship in self.ships.items()
            ),
            (names.HARDER, None if self.harder is None else names.yes_or_no(self.harder)),
            (_("I roll its dice myself"), self.dice and names.yes_or_no(self.dice == "table")),
        ]
        for label, value in changes:
            if value is not None:
                yield Line(labelled(f"{names.ROGUE} · {label}", str(value)), kind="note")
