"""From a form's flat fields to the nested data of a command.

`a.b` nests, and all-digit keys make a list. `a[]` gathers a list, and `a:json` holds JSON. An empty field
is left out, unless it holds a place in a list or was cleared. One that still equals its companion `~a` is
left out too, so that a form sends only what was changed. `_fields` and the tapped button's `_with` are JSON
objects, laid under and over the rest.
"""

import hashlib
import secrets
from typing import Any

from flask import request
from werkzeug.datastructures import MultiDict

from referee.core import limits
from referee.core.checking import clipped
from referee.core.errors import BadInput, TooMuch
from referee.core.language import _
from referee.core.reading import read_json, read_object

_GAP = object()


def decode(form: MultiDict[str, str]) -> dict[str, Any]:
    if not form:
        return {}
    if sum(1 + sum(map(value.count, ",[{")) for _name, value in form.items(multi=True)) > limits.VALUES:
        raise TooMuch(_("That is too much: a form may hold at most {most} values.", most=limits.VALUES))
    data: dict[str, Any] = {}
    for name in dict.fromkeys(key.removeprefix("~") for key in form):
        values, was = form.getlist(name), form.get(f"~{name}")
        if name.startswith("_"):
            continue
        if name.endswith("[]"):
            if was is None or sorted(values) != sorted(filter(None, was.split("\t"))):
                _place(data, name.removesuffix("[]"), [value for value in values if value])
        # The last value wins: a ticked checkbox follows its hidden "false".
        elif values and values[-1] != was:
            _take(data, name, values[-1], cleared=was is not None)
    nested = {key: kept for key, value in data.items() if (kept := _with_lists(value)) is not _GAP}
    return _merged(_merged(_object(form, "_fields"), nested), _object(form, "_with"))


def command() -> dict[str, Any]:
    """Returns the posted form as a command."""
    return decode(request.form) | {"id": command_id()}


def command_id() -> str:
    """Each button of a form gives it a different one."""
    button = hashlib.sha256(request.form.get("_with", "").encode()).hexdigest()[:6]
    return f"{request.form.get('_id') or secrets.token_urlsafe(9)}-{button}"


def whole_number(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None


def _take(data: dict[str, Any], name: str, text: str, *, cleared: bool) -> None:
    if name.endswith(":json"):
        if text.strip():
            _place(data, name.removesuffix(":json"), read_json(text))
    elif text.strip() or cleared:
        _place(data, name, text)
    elif _is_index(name.rpartition(".")[2]):
        _place(data, name, _GAP)


def _object(form: MultiDict[str, str], name: str) -> dict[str, Any]:
    return read_object(form[name]) if form.get(name) else {}


def _place(data: dict[str, Any], name: str, value: object) -> None:
    *path, last = name.split(".")
    if len(path) >= limits.NESTING:
        raise BadInput(_("This field is nested too deeply."), field=clipped(name))
    for step in path:
        data = data.setdefault(step, {})
        if not isinstance(data, dict):
            raise BadInput(_("This field clashes with another."), field=clipped(name))
    data[last] = value


def _is_index(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) < 4


def _with_lists(data: Any) -> Any:
    if not isinstance(data, dict) or not data:
        return data
    nested = {key: _with_lists(value) for key, value in data.items()}
    if not all(map(_is_index, nested)):
        return {key: value for key, value in nested.items() if value is not _GAP} or _GAP
    items = [nested[key] for key in sorted(nested, key=int)]
    while items and items[-1] is _GAP:
        items.pop()
    return ["" if item is _GAP else item for item in items] or _GAP


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = under | over
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            both[key] = _merged(under[key], over[key])
    return both
