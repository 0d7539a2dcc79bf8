"""Ways in which people and their editors save a JSON file again without meaning to change it."""

import json
import unicodedata


def _text(data):
    return json.dumps(data, indent=2, ensure_ascii=False)


def _changed(data, *, key=str, text=str, number=int):
    ways = {"key": key, "text": text, "number": number}
    if isinstance(data, dict):
        return {key(name): _changed(value, **ways) for name, value in data.items()}
    if isinstance(data, list):
        return [_changed(each, **ways) for each in data]
    return text(data) if isinstance(data, str) else number(data) if type(data) is int else data


def _with(**ways):
    return lambda data: _text(_changed(data, **ways)).encode()


def _in(encoding, line_end="\n"):
    return lambda data: _text(data).replace("\n", line_end).encode(encoding)


def _spaced(text):
    return f" {text} "


def _decomposed(text):
    return unicodedata.normalize("NFD", text)


def _no_break(text):
    return text.replace(" ", "\N{NO-BREAK SPACE}")


BY_EDITORS = {
    "byte-order mark": _in("utf-8-sig"),
    "CRLF": _in("utf-8", "\r\n"),
    "CR": _in("utf-8", "\r"),
    "UTF-16 with CRLF": _in("utf-16", "\r\n"),
    "UTF-16 LE, no mark": _in("utf-16-le"),
    "UTF-16 BE, no mark": _in("utf-16-be"),
    "escapes and sorted keys": lambda data: json.dumps(data, sort_keys=True).encode(),
    "numbers in quotes": _with(number=str),
    "numbers with a point": _with(number=float),
}
BY_HAND = {
    "stray spaces": _with(key=_spaced, text=_spaced, number=_spaced),
    "accents as separate characters": _with(key=_decomposed, text=_decomposed),
    "no-break spaces": _with(key=_no_break, text=_no_break),
}
