"""Playing steps 1 to 3 of his turn away from any game, with the table's answers given beforehand."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from referee.core.box import Box
from referee.core.legacy import Play
from referee.games.galileo.apply import record
from referee.games.galileo.commands import Answer
from referee.games.galileo.play import flow
from referee.games.galileo.state import State
from referee.games.galileo.steps import Step, TychoInterrogated
from referee.games.galileo.tycho.faces import Movement
from referee.games.galileo.tycho.movement import turn_over


def rehearse(
    state: State, box: Box, tile: Movement, table: Callable[[Step], Mapping[str, Any] | None]
) -> Play[State]:
    """`table` gives the fields of each answer, or None to stop at that question.

    Pieces are not counted, because nobody asks whether play could have reached this position.
    """
    play = Play(replace(state, questions=()), box, record)
    flow.run(play, [*turn_over(play, tile), TychoInterrogated()])
    while play.state.questions and (fields := table(play.state.questions[0].question)) is not None:
        answer = Answer.model_validate({"type": "answer", "question": play.state.questions[0].id, **fields})
        flow.run(play, flow.answered(play, answer))
    return play
