"""Keeping open questions in step with the table, so that nothing is asked in vain or counted twice."""

from collections.abc import Callable

from referee.core.errors import Stale
from referee.core.legacy import Play
from referee.games.galileo import commands as c
from referee.games.galileo import steps as s
from referee.games.galileo.events import DifficultyChosen, LaidOut
from referee.games.galileo.play import clean_up, deck, finish, flow, moon
from referee.games.galileo.state import State
from referee.games.galileo.steps import Step, Steps
from referee.games.galileo.tycho import rows


def as_answer(state: State, command: c.Command) -> c.Answer | None:
    """A command that says just what an open question asks is its answer."""

    def asking(wanted: Callable[[Step], bool], **fields: object) -> c.Answer | None:
        found = next((asked.id for asked in state.questions if wanted(asked.question)), None)
        if found is None:
            return None
        return c.Answer.model_validate({"type": "answer", "question": found, **fields})

    match command:
        case c.TakeBonusSpace(player=seat):
            return asking(lambda q: q == s.AskBonusSpace(seat=seat), number=command.space)
        case c.Interrogate(player=seat):
            answer = asking(lambda q: isinstance(q, s.AskCellar) and q.seat == seat, counts=command.counts)
            if answer and command.counts is None:
                raise Stale("That interrogation is being asked about already.")
            return answer
        case c.Claim(player=seat, objective=objective):
            choice = "icons" if command.icons else command.place or "yes"
            return asking(lambda q: q == s.AskObjective(seat=seat, objective=objective), choice=choice)
        case c.DividingTile():
            phase = deck.dividing_tile(state, command.phase).phase
            answer = asking(lambda q: isinstance(q, s.AskColumn) and q.phase == phase, tiles=command.tiles)
            if answer and command.tiles is None:
                raise Stale("The app is asking for that column’s Scoring tiles already.")
            return answer
        case c.Finish(confirmed=True):
            return asking(lambda q: isinstance(q, s.AskFinalCounts), choice="yes")
    return None


def drop_overtaken(play: Play[State]) -> None:
    """Close each question that a correction or another chain has settled, and let its own chain go on."""
    while asked := next((each for each in play.state.questions if _overtaken(play, each.question)), None):
        question, *rest = play.close(asked.id)
        flow.run(play, [*_instead(play, question), *rest])


def _instead(play: Play[State], question: Step) -> Steps:
    match question:
        case s.AskColumn() | s.AskDeckEmpty():
            # While one question about the deck is open, no other is put.
            return [s.CheckDeck()]
        case s.AskMoonCounts():
            return [question.model_copy(update={"scoring": moon.tile_now(play.state, question)})]
        case s.AskMovement():
            return [s.TychoStarts()]
        case s.AskFace() | s.AskConstellationsFree() | s.AskOtherCondition():
            return rows.read_face(play)
    return []


def _overtaken(play: Play[State], question: Step) -> bool:
    state = play.state
    match question:
        case s.AskLayout(part=part):
            return any(isinstance(event, LaidOut) and getattr(event, part) for event in play.events)
        case s.AskColumn() if question.phase != state.phase + 1:
            return True
        case s.AskColumn():
            return question.at is not None and state.drawn < deck.next_phase_at(state)
        case s.AskDeckEmpty():
            return bool(state.cards_left or state.last_round)
        case s.AskCellar():
            return question.due and not state.players[question.seat].moved
        case s.AskObjective():
            return question.objective not in clean_up.seem_met(state, play.box, question.seat)
        case s.AskTieBreak():
            return not finish.tied_people(state, play.box)
        case s.AskMoonCounts():
            return question.scoring != moon.tile_now(state, question)
        case s.AskMovement():
            return any(isinstance(event, DifficultyChosen) for event in play.events)
        case s.AskFace():
            return question.face_id != state.rival.face
        case s.AskConstellationsFree(reading=reading) | s.AskOtherCondition(reading=reading):
            # By a partial condition he has carried out the row, and must not act a second time.
            return reading.face_id != state.rival.face and not reading.bonus
    return False
