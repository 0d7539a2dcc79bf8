"""JSON from outside, within the stated limits."""

import json
import math
from collections import Counter
from typing import Any

from referee.core import limits
from referee.core.checking import clipped
from referee.core.errors import BadInput, TooMuch
from referee.core.language import _


def read_object(raw: bytes | str, most_values: int = limits.VALUES) -> dict[str, Any]:
    data = read_json(raw, most_values)
    if not isinstance(data, dict):
        raise BadInput(_("The JSON must be an object, in curly braces."))
    return data


def read_json(raw: bytes | str, most_values: int = limits.VALUES) -> Any:
    """Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    raw = raw.encode(errors="replace") if isinstance(raw, str) else raw
    if sum(map(raw.count, b",[{")) > most_values:
        raise TooMuch(_("That is too much: the JSON may hold at most {most} values.", most=most_values))
    try:
        data = json.loads(raw, object_pairs_hook=_without_twins)
        _check(data, limits.NESTING)
    except json.JSONDecodeError as error:
        place = _(
            "This is not valid JSON at line {line}, column {column}.", line=error.lineno, column=error.colno
        )
        raise BadInput(f"{place} {_hint(error)}".strip()) from None
    except RecursionError:
        raise BadInput(_("The JSON is nested more than {most} levels deep.", most=limits.NESTING)) from None
    except UnicodeError:
        raise BadInput(_("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.")) from None
    except ValueError:
        raise BadInput(_("The JSON holds a number that is not finite, or has far too many digits.")) from None
    return data


def _check(data: object, levels: int) -> None:
    """Raises for what JSON allows, but what could be neither stored nor shown."""
    if isinstance(data, str):
        data.encode()
    elif isinstance(data, float) and not math.isfinite(data):
        raise ValueError(data)
    elif isinstance(data, dict | list):
        if not levels:
            raise RecursionError
        for each in [*data, *data.values()] if isinstance(data, dict) else data:
            _check(each, levels - 1)


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twin = Counter(pair[0] for pair in pairs).most_common(1)[0][0]
        raise BadInput(_("This field stands twice in one object."), field=clipped(twin))
    return found


def _hint(error: json.JSONDecodeError) -> str:
    """Names the slips of editing by hand, which the parser knows only as "expecting value"."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if rest.startswith(("//", "/*", "#")):
        return _("JSON has no comments, so remove this one.")
    if rest.startswith("```"):
        return _("Remove the ``` lines around the JSON.")
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return _("Remove the comma before the closing bracket.")
    if rest.startswith(tuple("'‘’“”„")):
        return _("Text needs straight double quotes.")
    return "" if rest.endswith(("}", "]")) else _("It ends too early, as if cut off.")
