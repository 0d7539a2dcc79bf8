"""Step 2 of his turn: reading the face under his telescope, from the top."""

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.legacy import Play
from referee.core.wording import counted
from referee.games.galileo import box as boxed
from referee.games.galileo.commands import Answer
from referee.games.galileo.events import DiceChanged, RowRead
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import COMETS
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.steps import AskConstellationsFree, AskFace, AskOtherCondition, Steps, TychoReads
from referee.games.galileo.tycho.effects import effect_steps
from referee.games.galileo.tycho.faces import Clause, ConditionName, FaceRows
from referee.games.galileo.tycho.practice import practice_faces


def face_of(state: State, box: Box, face_id: str) -> FaceRows | None:
    return practice_faces()[face_id] if state.rival.practice else box.get(boxed.FACES, face_id)


def read_face(play: Play[State]) -> Steps:
    face_id = play.state.rival.face
    face = face_of(play.state, play.box, face_id)
    return [TychoReads(face_id=face_id, face=face) if face else AskFace(face_id=face_id)]


def face_answered(play: Play[State], question: AskFace, answer: Answer) -> Steps:
    if answer.by_hand is not None:
        if answer.by_hand.dice > (held := play.state.rival.dice):
            message = f"Tycho cannot pay that: he has {counted(held, 'die', 'dice')}."
            raise BrokenRule(message, fix="correct", seat=TYCHO)
        if answer.by_hand.dice:
            play.emit(DiceChanged(by=-answer.by_hand.dice))
        return effect_steps(answer.by_hand.do, dice_paid=answer.by_hand.dice)
    if (face := answer.face) is None:
        raise BadInput(
            "face: the tile is still empty. Add at least what he does in its bottom row.", field="face"
        )
    play.teach(boxed.FACES, question.face_id, face)
    return [TychoReads(face_id=question.face_id, face=face)]


def holdings(state: State) -> dict[ConditionName, int]:
    """What he has of each thing that a condition can ask for, as far as the app can see it."""
    tycho = state.players[TYCHO]
    return {
        "unpersuaded": len(cellar.unpersuaded(tycho)),
        "persuaded": len(cellar.fully_persuaded(tycho)),
        "dice": state.rival.dice,
        "comet": COMETS - tycho.comets,
        "moon": len(state.open_tiles),
    }


def read_row(play: Play[State], step: TychoReads) -> Steps:
    """The table is asked only if everything that the app can see holds."""
    row = step.face.rows[step.row]
    clause: Clause = (
        row.bonus if step.bonus and row.bonus else Clause.model_validate({"if": row.condition, "do": row.do})
    )
    condition = clause.condition
    read = RowRead(face_id=step.face_id, row=step.row, bonus=step.bonus, clause=clause)

    for name, has in holdings(play.state).items():
        if has < condition.get(name, 0):  # type: ignore[operator]
            return _passed_over(play, step, read.model_copy(update={"lacks": name, "has": has}))
    if "open_constellations" in condition and step.constellations_free is None:
        takes = any("constellation" in effect for effect in clause.do)
        return [AskConstellationsFree(reading=step, least=condition["open_constellations"], takes=takes)]
    if step.constellations_free is False:
        return _passed_over(play, step, read.model_copy(update={"lacks": "open_constellations"}))
    if "other" in condition and step.other_holds is None:
        return [AskOtherCondition(reading=step, text=condition["other"])]
    if step.other_holds is False:
        return _passed_over(play, step, read.model_copy(update={"lacks": "other"}))

    play.emit(read)
    if dice := condition.get("dice", 0):
        play.emit(DiceChanged(by=-dice))
    steps = effect_steps(clause.do, dice_paid=dice, best_constellation=step.best_constellation)
    if row.bonus and not step.bonus:
        steps.append(TychoReads(face_id=step.face_id, face=step.face, row=step.row, bonus=True))
    return steps


def condition_answered(question: AskConstellationsFree | AskOtherCondition, answer: Answer) -> Steps:
    """For constellations, a `number` says both that enough are free and what the best is worth."""
    if isinstance(question, AskOtherCondition):
        said: dict[str, object] = {"other_holds": needed(answer.choice, "choice") == "yes"}
    else:
        free = needed(answer.choice, "choice") == "yes" if answer.number is None else answer.choice != "no"
        said = {"constellations_free": free, "best_constellation": answer.number}
    return [question.reading.model_copy(update=said)]


def _passed_over(play: Play[State], step: TychoReads, why: RowRead) -> Steps:
    play.emit(why)
    return [] if step.bonus else [TychoReads(face_id=step.face_id, face=step.face, row=step.row + 1)]
