"""From a form's flat fields to the nested data of a command, and back into the form after a refusal.

`a.b` nests, and all-digit keys make a list. `a[]` gathers a list, and `a:json` holds JSON. An empty field
is left out. So is one that still equals its companion `~a`, so that a form sends only what was changed.
`_fields` and the tapped button's `_with` are JSON objects, laid under and over the rest.
"""

import hashlib
import itertools
import secrets
from typing import Any

from flask import g, request
from werkzeug.datastructures import MultiDict

from referee.core import limits
from referee.core.checking import clipped
from referee.core.errors import BadInput
from referee.core.reading import read_json, read_object


def decode(form: MultiDict[str, str]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for name in dict.fromkeys(key.removeprefix("~") for key in form):
        if name.startswith("_"):
            continue
        values, was = form.getlist(name), form.get(f"~{name}")
        if name.endswith("[]"):
            if was is None or sorted(values) != sorted(filter(None, was.split("\t"))):
                _place(data, name.removesuffix("[]"), [value for value in values if value])
        elif values and values[-1].strip() and values[-1] != was:
            # The last value wins: a ticked checkbox follows its hidden "false".
            value = read_json(values[-1]) if name.endswith(":json") else values[-1]
            _place(data, name.removesuffix(":json"), value)
    nested = {key: _with_lists(value) for key, value in data.items()}
    return _merged(_merged(_object(form, "_fields"), nested), _object(form, "_with"))


def command() -> dict[str, Any]:
    """The posted form as a command. Each button of a form gives it a different id."""
    button = hashlib.sha256(request.form.get("_with", "").encode()).hexdigest()[:6]
    return decode(request.form) | {"id": f"{request.form.get('_id') or new_id()}-{button}"}


def new_id() -> str:
    """One draw serves a page's many forms: each call to the system lets other threads in first."""
    if "ids" not in g:
        stem = secrets.token_urlsafe(9)
        g.ids = (f"{stem}{number}" for number in itertools.count())
    return str(next(g.ids))


class Sent:
    """For templates: what was typed into the form being drawn, if that form was just refused."""

    def open(self, form: str) -> str:
        g.form = form
        return ""

    def value(self, name: str, otherwise: object) -> object:
        values = self._fields().getlist(name)
        return values[-1] if values else otherwise

    def values(self, name: str, otherwise: list[object]) -> list[str]:
        fields = self._fields()
        return fields.getlist(name) if fields else [str(value) for value in otherwise]

    def error(self, name: str) -> str:
        """The refusal, if it is about this field. It is then not shown a second time."""
        refusal = g.get("refusal")
        field = name.removesuffix("[]").removesuffix(":json")
        at = getattr(refusal, "field", "")
        if not self._fields() or not (at == field or at.startswith(f"{field}.")) or refusal.fix:
            return ""
        message = str(g.pop("refusal")).removeprefix(f"{at}: ")
        return message[:1].upper() + message[1:]

    def _fields(self) -> MultiDict[str, str]:
        fields = request.form if request.method == "POST" and "taken" not in g else request.args
        return fields if "form" in g and fields.get("_form") == g.form else MultiDict()


def _object(form: MultiDict[str, str], name: str) -> dict[str, Any]:
    return read_object(form[name]) if form.get(name) else {}


def _place(data: dict[str, Any], name: str, value: object) -> None:
    *path, last = name.split(".")
    if len(path) >= limits.NESTING:
        raise BadInput(f"The field “{clipped(name)}” is nested too deeply.")
    for step in path:
        data = data.setdefault(step, {})
        if not isinstance(data, dict):
            raise BadInput(f"The field “{clipped(name)}” clashes with another.")
    data[last] = value


def _with_lists(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    nested = {key: _with_lists(value) for key, value in data.items()}
    if nested and all(key.isascii() and key.isdigit() and len(key) < 4 for key in nested):
        return [nested[key] for key in sorted(nested, key=int)]
    return nested


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = under | over
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            both[key] = _merged(under[key], over[key])
    return both
