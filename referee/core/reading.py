"""The one place where bytes become checked data, and where a fault in them becomes a sentence."""

import codecs
import json
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from referee.core import limits
from referee.core.errors import BadInput

T = TypeVar("T")

_TOO_DEEP = f"The JSON is nested more than {limits.NESTING} levels deep."
_CAUSES = {
    "missing": "this is needed, but is missing",
    "extra_forbidden": "there is no such field",
    "unexpected_keyword_argument": "there is no such field",
    "greater_than_equal": "must be {ge} or more",
    "less_than_equal": "must be {le} or less",
    "int_parsing": "must be a whole number",
    "int_parsing_size": "is far too large",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
    "float_type": "must be a number",
    "literal_error": "must be {expected}",
    "string_type": "must be text",
    "string_too_short": "must not be empty",
    "string_too_long": "may be at most {max_length} characters long",
    "too_short": "needs at least {min_length}",
    "too_long": "may hold at most {max_length}",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
    "dict_type": "must be an object",
    "model_type": "must be an object",
    "dataclass_type": "must be an object",
    "model_attributes_type": "must be an object",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "union_tag_not_found": "the field {discriminator} is needed, but is missing",
    "union_tag_invalid": "{discriminator} must be one of {expected_tags}",
    "value_error": "{error}",
}
_CUT_WORDS = {word[:end] for word in ("true", "false", "null", "-1", ".0") for end in range(1, len(word))}
_WITHOUT_VALUE = {"missing", "extra_forbidden", "unexpected_keyword_argument", "string_too_short"}


def read_object(raw: bytes | str) -> dict[str, Any]:
    """A JSON object in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    data = read_json(raw)
    if not isinstance(data, dict):
        raise BadInput("The JSON must be an object, in curly braces.")
    return data


def read_json(raw: bytes | str) -> Any:
    text = raw if isinstance(raw, str) else _decoded(raw)
    if not text.strip():
        raise BadInput("There is nothing to read: JSON was expected, but the input is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_without_twins, parse_constant=_finite, parse_float=_finite)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except ValueError:
        raise BadInput("The JSON holds a number with far too many digits.") from None
    _check(data)
    return data


def checked(adapter: TypeAdapter[T], data: object, *, within: str = "") -> T:
    """`data` as the adapter's type, or a refusal that names the place and the cause."""
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        # A misspelt field is also a missing one, and the misspelling is the better hint.
        fault = next((f for f in faults if f["type"] == "extra_forbidden"), faults[0])
        field = ".".join(_place(fault["loc"], data))
        raise _at(".".join(filter(None, (within, field))), _cause(fault)) from None


def clipped(value: object) -> str:
    text = str(value)
    return text if len(text) <= limits.NAME_LENGTH else text[: limits.NAME_LENGTH] + "…"


def _decoded(raw: bytes) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return codecs.decode(raw, encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None


@dataclass(frozen=True)
class _Slip:
    """Stands where the parser met a fault, until the whole is read and its place can be named."""

    cause: str


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twin, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        found[twin] = _Slip("this field stands twice in one object")
    return found


def _finite(word: str) -> float | _Slip:
    number = float(word)
    return number if math.isfinite(number) else _Slip(f"{clipped(word)} is not a number that JSON allows")


def _not_json(error: json.JSONDecodeError) -> BadInput:
    """Names the slips of editing by hand, which the parser knows only as "expecting value"."""
    text, at = error.doc, error.pos
    before, rest = text[:at].rstrip(), text[at:].rstrip()
    cause = error.msg.removesuffix(" at").lower()
    if not rest or cause.startswith("unterminated string") or rest in _CUT_WORDS:
        cause = "it ends too early, as if cut off"
    elif "trailing comma" in cause or (before.endswith(",") and rest[0] in "]}"):
        at, cause = text.rindex(",", 0, at + 1), "remove the comma before the closing bracket"
    elif rest.startswith(("//", "/*", "#")):
        cause = "JSON has no comments, so remove this one"
    elif rest.startswith("```"):
        cause = "remove the ``` lines around the JSON"
    elif rest[0] in "'‘’“”„":
        cause = 'text needs straight double quotes (")'
    place = json.JSONDecodeError(cause, text, at)
    return BadInput(f"This is not valid JSON at line {place.lineno}, column {place.colno}: {cause}.")


def _check(data: object, path: tuple[object, ...] = ()) -> None:
    if len(path) > limits.NESTING:
        raise BadInput(_TOO_DEEP)
    if isinstance(data, dict):
        for key, value in data.items():
            _check(key, path)
            _check(value, (*path, key))
    elif isinstance(data, list):
        for index, value in enumerate(data):
            _check(value, (*path, index))
    elif isinstance(data, _Slip):
        raise _at(".".join(map(clipped, path)), data.cause)
    elif isinstance(data, str) and not data.isascii() and _half_a_character(data):
        _check(_Slip("this holds half of a Unicode character (a lone surrogate)"), path)


def _at(place: str, cause: str) -> BadInput:
    return BadInput(f"{place}: {cause}." if place else f"{cause[0].upper()}{cause[1:]}.", field=place)


def _half_a_character(text: str) -> bool:
    return any("\ud800" <= character <= "\udfff" for character in text)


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
    kind, value = fault["type"], fault["input"]
    cause: str = _CAUSES[kind].format(**fault.get("ctx", {})) if kind in _CAUSES else fault["msg"]
    if kind in _WITHOUT_VALUE or isinstance(value, dict | list | tuple):
        return cause
    return f"{cause} (found {clipped(json.dumps(value, ensure_ascii=False, default=str))})"
