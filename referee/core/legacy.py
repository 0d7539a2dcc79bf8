"""A bridge for a game that is not yet filed by feature. It goes with the last of them."""

# mypy: ignore-errors
from dataclasses import replace
from types import SimpleNamespace
from typing import Annotated, Generic, TypeVar, get_args

from pydantic import Field

from referee.core import game, play
from referee.core.errors import BadInput, TooMuch
from referee.core.fields import Model
from referee.core.game import Calculator, Seated  # noqa
from referee.core.play import Answered, GameState, Taught, at_seat, check_can_end_turn, with_item, without  # noqa

StepT = TypeVar("StepT")


class Question(Model):
    pass


Question.final_counts = False
Question.known = lambda *a: None


class Asked(play.Asked, Generic[StepT]):
    steps: Annotated[tuple[StepT, ...], Field(min_length=1, max_length=2000)]


def apply_shared(state, event, seats):
    if isinstance(event, Asked):
        if not isinstance(event.question, Question):
            raise BadInput("A chain of steps can only wait on a question.")
        if len(state.questions) >= 20:
            raise TooMuch("20 questions are open. Answer some of them first.")
        for step in event.steps:
            at_seat(range(seats), getattr(step, "seat", 0))
        return replace(state, asked=event.id, questions=(*state.questions, event))
    return event.apply(state)


class Play(play.Play[play.S]):
    def run(self, steps, carry_out, asked):
        agenda = list(steps)
        while agenda and not isinstance(agenda[0], Question):
            agenda[:1] = carry_out(self, agenda[0])
        if agenda:
            self.emit(asked(id=self.state.asked + 1, steps=tuple(agenda)))

    def close(self, question):
        found = self.open(question)
        self.emit(Answered(id=question))
        return found.steps


def Game(*, command, event, start, decide, describe, result, **rest):
    def by_type(union):
        return {
            name: each for each in get_args(union) for name in get_args(each.model_fields["type"].annotation)
        }

    features = SimpleNamespace(commands=by_type(command), events=by_type(event), questions={})
    made = game.Game(features=features, set_up=None, score=result, **rest)
    vars(made).update(
        start=start, decide=decide, describe=describe, restored=lambda text: made.states.validate_json(text)
    )
    vars(made)["lines"] = lambda e, s: (
        game.Game.lines(made, e, s) if isinstance(e, Taught) else describe(e, s)
    )
    return made
