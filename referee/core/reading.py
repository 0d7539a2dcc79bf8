"""JSON from outside, bounded before it is parsed."""

import json
import math
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from referee.core import limits
from referee.core.checking import clipped
from referee.core.errors import BadInput, TooMuch
from referee.core.language import _

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class NotJson(BadInput):
    def __init__(self, error: json.JSONDecodeError, hint: str = "") -> None:
        place = _(
            "This is not valid JSON at line {line}, column {column}.", line=error.lineno, column=error.colno
        )
        if not (hint or error.doc[error.pos :].rstrip().endswith(("}", "]"))):
            hint = _("It ends too early, as if cut off.")
        super().__init__(f"{place} {hint}".strip())
        self.error = error


def read_object(raw: bytes | str, most_values: int = limits.VALUES) -> dict[str, Any]:
    data = read_json(raw, most_values)
    if not isinstance(data, dict):
        raise BadInput(_("The JSON must be an object, in curly braces."))
    return data


def read_json(raw: bytes | str, most_values: int = limits.VALUES) -> Any:
    """In UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        text = (raw if isinstance(raw, str) else raw.decode(json.detect_encoding(raw))).lstrip("\ufeff")
        _check_size(_STRING.sub("", text), most_values)
        data = json.loads(text, object_pairs_hook=_without_twins, parse_constant=_finite, parse_float=_finite)
        # Half of a character, written as \ud800, could be neither stored nor shown.
        json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise NotJson(error) from None
    except UnicodeError:
        raise BadInput(_("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.")) from None
    except ValueError:
        raise BadInput(_("The JSON holds a number that is not finite, or has far too many digits.")) from None
    return data


def _check_size(outline: str, most_values: int) -> None:
    if sum(map(outline.count, ",[{")) > most_values:
        raise TooMuch(_("That is too much: the JSON may hold at most {most} values.", most=most_values))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", outline))
    if max(depths, default=0) > limits.NESTING:
        raise BadInput(_("The JSON is nested more than {most} levels deep.", most=limits.NESTING))


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twin = Counter(pair[0] for pair in pairs).most_common(1)[0][0]
        raise BadInput(_("This field stands twice in one object."), field=clipped(twin))
    return found


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise ValueError(word)
    return number
