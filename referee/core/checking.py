"""Checking data against a model, and naming the place and the cause of a fault."""

import json
import threading
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from referee.core import limits
from referee.core.errors import BadInput
from referee.core.language import _, lazy

T = TypeVar("T")

_BUILDING = threading.RLock()

_CAUSES = {
    kind: cause
    for kinds, cause in {
        "missing": lazy("This is needed, but is missing"),
        "extra_forbidden unexpected_keyword_argument": lazy("There is no such field"),
        "greater_than_equal": lazy("Must be {ge} or more"),
        "less_than_equal": lazy("Must be {le} or less"),
        "int_parsing int_type int_from_float": lazy("Must be a whole number"),
        "int_parsing_size": lazy("Is far too large"),
        "float_parsing float_type": lazy("Must be a number"),
        "literal_error": lazy("Must be {expected}"),
        "string_type string_unicode": lazy("Must be text"),
        "string_too_short": lazy("Must not be empty"),
        "string_too_long": lazy("May be at most {max_length} characters long"),
        "too_short": lazy("Needs at least {min_length}"),
        "too_long": lazy("May hold at most {max_length}"),
        "tuple_type list_type": lazy("Must be a list"),
        "dict_type model_type dataclass_type model_attributes_type": lazy("Must be an object"),
        "bool_type bool_parsing": lazy("Must be true or false"),
        "union_tag_not_found": lazy("The field {discriminator} is needed, but is missing"),
        "union_tag_invalid": lazy("{discriminator} must be one of {expected_tags}"),
    }.items()
    for kind in kinds.split()
}
_WITHOUT_VALUE = {"missing", "extra_forbidden", "unexpected_keyword_argument", "string_too_short"}


def built(adapter: TypeAdapter[T]) -> TypeAdapter[T]:
    """A model's schema is built at its first use, which pydantic does not guard against a second thread."""
    if not adapter.pydantic_complete:
        with _BUILDING:
            adapter.rebuild()
    return adapter


def checked(adapter: TypeAdapter[T], data: object, *, within: str = "") -> T:
    """`data` as the adapter's type, or a refusal. A validator's ValueError reads like those above."""
    try:
        return built(adapter).validate_python(data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        # A misspelt field is also a missing one, and the misspelling is the better hint.
        fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
        place = filter(None, (within, *_place(fault["loc"], data)))
        raise BadInput(_cause(fault), field=".".join(place)) from None


def clipped(value: object) -> str:
    """A user's text, short and harmless enough to stand in a message, also in a terminal."""
    text = str(value)
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[: limits.NAME_LENGTH])
    return shown + "…" if len(text) > limits.NAME_LENGTH else shown


def _place(location: tuple[int | str, ...], data: Any) -> list[str]:
    """The path as the sender wrote it, without the union tags that pydantic adds."""
    path = []
    for step in location:
        if step == "[key]" or (isinstance(data, dict) and step == data.get("type") and step not in data):
            continue
        path.append(clipped(step))
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            data = None
    return path


def _cause(fault: Mapping[str, Any]) -> str:
    kind, value, details = fault["type"], fault["input"], fault.get("ctx", {})
    if kind == "int_parsing" and value == "":
        kind = "missing"
    cause = _(_CAUSES[kind].message, **details) if kind in _CAUSES else details.get("error", fault["msg"])
    if kind in _WITHOUT_VALUE or isinstance(value, dict | list | tuple):
        return _("{cause}.", cause=cause)
    found = clipped(json.dumps(value, ensure_ascii=False, default=str))
    return _("{cause} (found {value}).", cause=cause, value=found)
