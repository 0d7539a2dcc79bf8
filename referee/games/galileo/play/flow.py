"""Which rule carries out each step, and which takes the answer to each question."""

from referee.core.errors import BadInput, needed
from referee.core.legacy import Play
from referee.games.galileo import steps as s
from referee.games.galileo.commands import Answer
from referee.games.galileo.play import actions, clean_up, deck, finish, gains, moon, setup, turns
from referee.games.galileo.rules.rewards import SHARED_SPACE
from referee.games.galileo.state import State
from referee.games.galileo.steps import Step, Steps
from referee.games.galileo.tycho import effects, movement, rows, turn


def run(play: Play[State], steps: Steps) -> None:
    play.run(steps, _carry_out, s.Asked)


def answered(play: Play[State], answer: Answer) -> Steps:
    """What the answer leads to, and then the rest of its chain."""
    question, *rest = play.close(answer.question)
    _check_choice(question, answer)
    return [*_take_answer(play, question, answer), *rest]


def _carry_out(play: Play[State], step: Step) -> Steps:
    match step:
        case s.Gain():
            return gains.gain(play, step)
        case s.CheckDeck():
            return deck.check_deck(play.state)
        case s.CountMoon():
            return moon.count_moon(play, step)
        case s.CleanUp():
            return clean_up.clean_up(play.state, step.seat)
        case s.ProposeObjectives():
            return clean_up.propose_objectives(play, step.seat)
        case s.PassTurn():
            return turns.pass_turn(play, step.seat)
        case s.ScoreGame():
            return finish.score_game(play)
        case s.TychoStarts():
            return movement.start(play)
        case s.TychoMoves():
            movement.move(play, step.movement)
            return rows.read_face(play)
        case s.TychoReads():
            return rows.read_row(play, step)
        case s.TychoDoes():
            return effects.carry_out(play, step)
        case s.TychoInterrogated():
            return turn.interrogation(play)
        case s.TychoEnds():
            return turn.end(play)
    raise TypeError(f"{step.type} is a question")


def _check_choice(question: Step, answer: Answer) -> None:
    """Any question may be told yes or no, but a word meant for another must not pass for either."""
    allowed = ["yes", "no"]
    if isinstance(question, s.AskObjective):
        allowed += ["first", "later", "already", "icons"]
    if isinstance(question, s.AskLayout) or (isinstance(question, s.AskColumn) and question.phase == 1):
        allowed += ["deal"]
    if answer.choice not in (None, *allowed):
        raise BadInput(f"choice: “{answer.choice}” is no answer to this question.", field="choice")


def _take_answer(play: Play[State], question: Step, answer: Answer) -> Steps:
    match question:
        case s.AskLayout():
            return setup.layout_answered(play, question, answer)
        case s.AskColumn():
            return deck.column_answered(play, question, answer)
        case s.AskDeckEmpty():
            return deck.deck_empty_answered(play, answer)
        case s.AskBonusSpace():
            if not 1 <= (space := needed(answer.number, "number")) <= SHARED_SPACE:
                raise BadInput(f"number: the Bonus Board has spaces 1 to {SHARED_SPACE}.", field="number")
            return actions.take_bonus_space(play, question.seat, space)
        case s.AskReward():
            return gains.reward_answered(play, question, answer)
        case s.AskMoonCounts():
            return moon.counts_answered(play, question, answer)
        case s.AskCellar():
            return clean_up.cellar_answered(play, question.seat, answer)
        case s.AskObjective():
            return clean_up.objective_answered(play, question, answer)
        case s.AskFinalCounts():
            return [] if answer.choice == "no" else finish.counts_confirmed(play.state)
        case s.AskTieBreak():
            return finish.tie_break_answered(play, answer)
        case s.AskMovement():
            return movement.turn_over(play, needed(answer.movement, "movement"))
        case s.AskFace():
            return rows.face_answered(play, question, answer)
        case s.AskConstellationsFree() | s.AskOtherCondition():
            return rows.condition_answered(question, answer)
        case s.AskBest():
            return effects.best_answered(play, question, answer)
        case s.AskMoonPoints():
            return effects.moon_points_answered(play, question, needed(answer.number, "number"))
    raise TypeError(f"{question.type} is no question")
