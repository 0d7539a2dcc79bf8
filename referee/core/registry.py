"""Gathering a game's features. Every command, event, step and question in its package is found."""

import inspect
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import walk_packages
from types import ModuleType
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, create_model
from pydantic.fields import FieldInfo

from referee.core import ending, limits, record, seats, turns
from referee.core.checking import checked
from referee.core.fields import Model, Serial
from referee.core.play import Answered, Asked, Command, Event, Play, Question, Step, Steps, Taught

M = TypeVar("M", bound=Model)


class Answer(Command):
    """Answers the open question with that id. The game's manual says which fields each question takes."""

    after_the_end: ClassVar[bool] = True
    type: Literal["answer"]
    question: Serial

    def decide(self, play: Play[Any]) -> Steps:
        asked = play.open(self.question)
        return play.answer(asked, answer_to(asked.question, self.model_dump(exclude_none=True)))


def answer_to(question: Question, given: dict[str, Any]) -> Model:
    """The question's own answer, from a command that may also carry the fields of others."""
    own = {name: value for name, value in given.items() if name in question.Answer.model_fields}
    answer: Model = checked(adapter_of(question.Answer), own)
    return answer


@cache
def adapter_of(model: Any) -> TypeAdapter[Any]:
    return TypeAdapter(model)


class Features:
    """A class is a feature if it has a `type`. One that lacks a handler stops the import.

    Every game has the core's own, unless it has one of the same type. `score` is the type of a seat's score.
    """

    def __init__(self, packages: Sequence[ModuleType], score: Any) -> None:
        home, shared, own = (
            packages[-1].__name__,
            _classes([ending, record, seats, turns]),
            _classes(packages),
        )

        def found(kind: type[Any]) -> dict[str, Any]:
            return _by_type(shared, kind) | _by_type(own, kind)

        self.questions, self.commands = found(Question), found(Command)
        self.commands["answer"] = _answer_command(home, self.questions.values())
        step = one_of([*found(Step).values(), *self.questions.values()])
        steps = Annotated[tuple[step, ...], Field(min_length=1, max_length=limits.WAITING_STEPS)]  # type: ignore[valid-type]
        scores = Annotated[tuple[score, ...], Field(max_length=10, fail_fast=True)]
        self.asked = create_model("Asked", __base__=Asked, __module__=home, steps=steps)
        self.finished = create_model("Finished", __base__=ending.Finished, __module__=home, scores=scores)
        narrowed: dict[str, Any] = {
            "asked": self.asked,
            "finished": self.finished,
            "answered": Answered,
            "taught": Taught,
        }
        self.events = _by_type(shared, Event) | narrowed | _by_type(own, Event)


def _classes(packages: Iterable[ModuleType]) -> list[Any]:
    modules = []
    for package in packages:
        inside = walk_packages(getattr(package, "__path__", ()), f"{package.__name__}.")
        modules += [package, *(import_module(each.name) for each in inside)]
    return [
        each
        for module in modules
        for each in vars(module).values()
        if inspect.isclass(each) and each.__module__ == module.__name__
    ]


def one_of(models: Iterable[type[Model]]) -> Any:
    return Annotated[reduce(or_, models), Field(discriminator="type")]


def _by_type(classes: Sequence[Any], kind: type[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for each in filter(lambda each: issubclass(each, kind), classes):
        if "type" not in each.model_fields:
            if not (each.__subclasses__() or each is record.Corrected):
                raise TypeError(f"{each.__qualname__} has no `type`.")
            continue
        if inspect.isabstract(each):
            raise TypeError(f"{each.__qualname__} lacks {', '.join(sorted(each.__abstractmethods__))}().")
        for name in get_args(each.model_fields["type"].annotation):
            if found.setdefault(name, each) is not each:
                raise TypeError(f"{each.__qualname__} and {found[name].__qualname__} are both “{name}”.")
    return found


def _answer_command(home: str, questions: Iterable[type[Question]]) -> type[Answer]:
    """One command takes the fields of all the game's answers, since a script need not tell them apart."""
    forms: dict[str, list[FieldInfo]] = {}
    for question in questions:
        for name, field in question.Answer.model_fields.items():
            forms.setdefault(name, []).append(field)
    fields: dict[str, Any] = {name: (_any_of(each), None) for name, each in forms.items()}
    return create_model("Answer", __base__=Answer, __module__=home, __doc__=Answer.__doc__, **fields)


def _any_of(fields: Sequence[FieldInfo]) -> Any:
    """Kept as plain data, for the question that is open to read as its own type."""
    types = [field.rebuild_annotation() for field in fields]
    adapters = cache(lambda: [TypeAdapter(each) for each in types])

    def plain(value: object) -> object:
        faults = []
        for adapter in adapters() if value is not None else ():
            try:
                read = adapter.validate_python(value)
                return adapter.dump_python(read, mode="json", by_alias=True, exclude_unset=True)
            except ValidationError as fault:
                faults.append(fault)
        if faults:
            raise faults[0]
        return None

    return Annotated[Any, BeforeValidator(plain, json_schema_input_type=reduce(or_, types, None))]
