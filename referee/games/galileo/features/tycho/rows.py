"""Step 2 of his turn: reading the face under his telescope, from the top."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.fields import Between, Model, Text
from referee.core.language import _, ngettext
from referee.core.play import Question, Step, Steps, YesNo
from referee.core.prompts import Button, Prompt
from referee.core.wording import Line, labelled
from referee.games.galileo.box import FACES
from referee.games.galileo.features.base import Amount, Lines, Notice, Number, Play, SoloOnly
from referee.games.galileo.features.tycho.effects import DiceChanged, effect_steps
from referee.games.galileo.features.tycho.moon_board import look_at_the_moon, moon_in_doubt
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.faces import ASKED_CONDITIONS, Clause, ConditionName, Effects, Face, FaceRows
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.position import COMETS
from referee.games.galileo.rules.practice import practice_faces
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names

FaceId = Annotated[str, Field(pattern="^[1-6][AB]$")]


def face_of(state: State, box: Box, face_id: str) -> FaceRows | None:
    return practice_faces()[face_id] if state.rival.practice else box.get(FACES, face_id)


def read_face(play: Play) -> Steps:
    face_id = play.state.rival.face
    face = face_of(play.state, play.box, face_id)
    return [TychoReads(face_id=face_id, face=face) if face else AskFace(face_id=face_id)]


def holdings(state: State) -> dict[ConditionName, int]:
    """Returns what he has of each thing that a condition can ask for and the app can see."""
    tycho = state.players[TYCHO]
    return {
        "unpersuaded": len(cellar.unpersuaded(tycho)),
        "persuaded": len(cellar.fully_persuaded(tycho)),
        "dice": state.rival.dice,
        "comet": COMETS - tycho.comets,
        "moon": len(state.open_tiles),
    }


class ByHand(Model):
    """Tycho's row for one turn, without teaching the face: the dice he pays, and what he does."""

    dice: Annotated[int, Between(0, 12)] = 0
    do: Effects = ()


class AskFace(Question, SoloOnly):
    type: Literal["ask_face"] = "ask_face"
    face_id: FaceId

    class Answer(YesNo):
        face: Face | None = None
        by_hand: ByHand | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        if (row := answer.by_hand) is not None:
            if row.dice > (held := play.state.rival.dice):
                message = _("Tycho cannot pay that. He has: {dice}.", dice=names.part("die", held))
                raise BrokenRule(message, fix="correct", seat=TYCHO)
            if row.dice:
                play.emit(DiceChanged(by=-row.dice))
            return effect_steps(row.do, dice_paid=row.dice)
        if answer.face is None:
            raise BadInput(
                _("The tile is still empty. Add at least what he does in its bottom row."), field="face"
            )
        play.teach(FACES, self.face_id, answer.face)
        return [TychoReads(face_id=self.face_id, face=answer.face)]

    def overtaken(self, play: Play) -> Steps | None:
        return None if self.face_id == play.state.rival.face else read_face(play)

    def known(self, state: State, box: Box) -> dict[str, Any] | None:
        face = box.get(FACES, self.face_id)
        return {"face": FACES.plain(face)} if face else None


class TychoReads(Step, SoloOnly):
    """One row's condition, or with `bonus` its partial condition, with what the table has said of it."""

    type: Literal["tycho_reads"] = "tycho_reads"
    face_id: FaceId
    face: FaceRows
    row: Annotated[int, Between(0, 5)] = 0
    bonus: bool = False
    constellations_free: bool | None = None
    best_constellation: PrintedPoints | None = None
    other_holds: bool | None = None

    @model_validator(mode="after")
    def _is_on_the_face(self) -> Self:
        if self.row >= len(self.face.rows):
            raise ValueError(_("The face has no such row"))
        return self

    @property
    def clause(self) -> Clause:
        row = self.face.rows[self.row]
        if self.bonus and row.bonus:
            return row.bonus
        return Clause.model_validate({"if": row.condition, "do": row.do})

    def is_outdated(self, state: State) -> bool:
        """Whether a correction has moved his telescope. At a partial condition he has acted already."""
        return self.face_id != state.rival.face and not self.bonus

    def carry_out(self, play: Play) -> Steps:
        """Asks the table only if everything that the app can see holds."""
        if self.is_outdated(play.state):
            return read_face(play)
        clause = self.clause
        condition: dict[str, Any] = dict(clause.condition)
        for name, has in holdings(play.state).items():
            if name == "moon" and name in condition and moon_in_doubt(play.state, condition[name]):
                return [*look_at_the_moon(play.state), self]
            if has < condition.get(name, 0):
                return self._pass_over(play, name, has)
        if "open_constellations" in condition and self.constellations_free is None:
            takes = any("constellation" in effect for effect in clause.do)
            return [AskConstellationsFree(reading=self, least=condition["open_constellations"], takes=takes)]
        if self.constellations_free is False:
            return self._pass_over(play, "open_constellations")
        if "other" in condition and self.other_holds is None:
            return [AskOtherCondition(reading=self, text=condition["other"])]
        if self.other_holds is False:
            return self._pass_over(play, "other")

        play.emit(self._read())
        if dice := condition.get("dice", 0):
            play.emit(DiceChanged(by=-dice))
        steps = effect_steps(clause.do, dice_paid=dice, best_constellation=self.best_constellation)
        if self.face.rows[self.row].bonus and not self.bonus:
            return [*steps, TychoReads(face_id=self.face_id, face=self.face, row=self.row, bonus=True)]
        return steps

    def _read(self, **outcome: Any) -> "RowRead":
        return RowRead(face_id=self.face_id, row=self.row, bonus=self.bonus, clause=self.clause, **outcome)

    def _pass_over(self, play: Play, lacks: ConditionName, has: int = 0) -> Steps:
        play.emit(self._read(lacks=lacks, has=has))
        return [] if self.bonus else [TychoReads(face_id=self.face_id, face=self.face, row=self.row + 1)]


class AskCondition(Question, SoloOnly):
    reading: TychoReads

    def overtaken(self, play: Play) -> Steps | None:
        return read_face(play) if self.reading.is_outdated(play.state) else None


class AskConstellationsFree(AskCondition):
    """Are enough constellations free? If he `takes` one, a `number` says yes, and the best one's VP."""

    type: Literal["ask_constellations_free"] = "ask_constellations_free"
    least: Amount
    takes: bool

    class Answer(YesNo):
        number: Number | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        free = (needed(answer.choice, "choice") if answer.number is None else answer.choice) != "no"
        return [
            self.reading.model_copy(update={"constellations_free": free, "best_constellation": answer.number})
        ]

    def prompt(self, state: State, box: Box) -> Prompt | None:
        text = ngettext(
            "Is at least {n} constellation on the board free?",
            "Are at least {n} constellations on the board free?",
            self.least,
        )
        return None if self.takes else _yes_or_no(text)


class AskOtherCondition(AskCondition):
    type: Literal["ask_other_condition"] = "ask_other_condition"
    text: Text

    class Answer(Model):
        choice: Literal["yes", "no"]

    def answered(self, play: Play, answer: Answer) -> Steps:
        return [self.reading.model_copy(update={"other_holds": answer.choice == "yes"})]

    def prompt(self, state: State, box: Box) -> Prompt:
        return _yes_or_no(_("Does Tycho meet the condition “{condition}”?", condition=self.text))


def _yes_or_no(text: str) -> Prompt:
    buttons = [Button(_("Yes"), {"choice": "yes"}), Button(_("No"), {"choice": "no"})]
    return Prompt("Tycho", text, buttons=buttons, icon="tycho")


class RowRead(Notice, SoloOnly):
    """A row, or with `bonus` its partial condition. If he did not take it, `lacks` says what, and `has`."""

    type: Literal["row_read"] = "row_read"
    face_id: FaceId
    row: Amount
    bonus: bool
    clause: Clause
    lacks: ConditionName | None = None
    has: Amount = 0

    def lines(self, state: State) -> Lines:
        where, rule = _("{face}, row {row}", face=self.face_id, row=self.row + 1), "tycho"
        if self.bonus:
            where, rule = _("{face}, partial condition", face=self.face_id), "tycho_partial"
        entry = None if state.rival.practice else (FACES.name, self.face_id)
        if self.lacks is None:
            yield Line(labelled(where, names.parts(self.clause.do)), rule=rule, kind="note", box=entry)
            return
        needs = names.condition({self.lacks: self.clause.condition[self.lacks]})
        asked = self.lacks in ASKED_CONDITIONS
        why = _("You said that this is not met.") if asked else _("He has {n}.", n=self.has)
        yield Line(
            _("He passes over {row}, which needs {condition}", row=where, condition=needs), why, rule, "note"
        )
