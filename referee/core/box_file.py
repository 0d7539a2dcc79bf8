"""A box as one JSON file, written to be read and edited by hand."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from referee.core import limits
from referee.core.box import Box, Entries, Section
from referee.core.checking import clipped
from referee.core.errors import BadInput, TooMuch
from referee.core.fields import spelled_as
from referee.core.language import _
from referee.core.reading import read_object

FORMAT = 1


def box_document(game: str, sections: Sequence[Section[Any]], box: Box) -> dict[str, Any]:
    """Only the owner's entries: published defaults are not theirs to vouch for."""
    document: dict[str, Any] = {"format": FORMAT, "game": game}
    for section in sections:
        own = box.entries.get(section.name, {})
        document[section.name] = {key: own[key] for key in box.keys(section) if key in own}
    return document


def box_text(document: dict[str, Any]) -> str:
    """One entry a line, so that a person can find and compare them."""

    def one_line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(value: object) -> str:
        if not isinstance(value, dict) or not value:
            return one_line(value)
        return "{\n" + ",\n".join(f"    {one_line(k)}: {one_line(v)}" for k, v in value.items()) + "\n  }"

    return "{\n" + ",\n".join(f"  {one_line(k)}: {block(v)}" for k, v in document.items()) + "\n}\n"


def read_box(given: Mapping[str, Any], game: str, sections: Sequence[Section[Any]]) -> Entries:
    """Returns the entries of a box file, checked and in their plain form."""
    document = _tidy_keys(given, "")
    check_format(document.pop("format", FORMAT), FORMAT)
    named = document.pop("game", game)
    if not isinstance(named, str) or spelled_as(named, [game]) != game:
        cause = _("This box file is for “{other}”, not for {game}.", other=clipped(named), game=game)
        raise BadInput(cause, field="game")
    return read_entries(document, sections)


def read_entries(document: Mapping[str, Any], sections: Sequence[Section[Any]]) -> Entries:
    by_name = {section.name: section for section in sections}
    for name in sorted(document.keys() - by_name.keys()):
        cause = _("A box has no such section. The sections are {known}.", known=", ".join(by_name))
        raise BadInput(cause, field=clipped(name))
    return {name: _read_section(by_name[name], found) for name, found in document.items()}


def read_document(raw: bytes | str, most_values: int = limits.VALUES) -> dict[str, Any]:
    """Reads a file that may have been edited by hand, with its field names in any case."""
    return _tidy_keys(read_object(raw, most_values), "")


def check_format(found: object, newest: int) -> None:
    text = str(found).strip().removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 9 and int(text) >= 1):
        cause = _(
            "Must be a whole number, such as {format} (found {value}).", format=newest, value=clipped(found)
        )
        raise BadInput(cause, field="format")
    if int(text) > newest:
        cause = _("This file has format {format}, from a newer Table Referee. Update this one.", format=text)
        raise BadInput(cause, field="format")


def check_room(section: str, entries: int) -> None:
    if entries > (most := limits.BOX_SECTION_ENTRIES):
        raise TooMuch(_("A section may hold at most {most} entries.", most=most), field=section)


def _tidy_keys(data: Mapping[str, Any], place: str) -> dict[str, Any]:
    tidy: dict[str, Any] = {}
    for key, value in data.items():
        name = key.strip().lower()
        if name in tidy:
            raise BadInput(_("The field “{name}” stands twice.", name=clipped(name)), field=place)
        tidy[name] = value
    return tidy


def _read_section(section: Section[Any], found: object) -> dict[str, Any]:
    if not isinstance(found, dict):
        raise BadInput(_("Must be an object, in curly braces."), field=section.name)
    check_room(section.name, len(found))
    entries: dict[str, Any] = {}
    for typed, data in found.items():
        key = spelled_as(section.key(_plain_text(typed)), entries)
        place = f"{section.name}.{key}"
        if key in entries:
            raise BadInput(_("This entry stands twice."), field=place)
        entries[key] = section.plain(section.parse(key, _tidy(data, place)))
    return entries


def _plain_text(typed: str) -> str:
    """Texts that look the same are the same, however their accents and spaces were saved."""
    return unicodedata.normalize("NFC", typed).replace("\N{NO-BREAK SPACE}", " ")


def _tidy(data: Any, place: str) -> Any:
    """Field names in lower case. Text keeps its case, which may be the owner's."""
    if isinstance(data, dict):
        return {
            key: _tidy(value, f"{place}.{clipped(key)}") for key, value in _tidy_keys(data, place).items()
        }
    if isinstance(data, list):
        return [_tidy(item, f"{place}.{index}") for index, item in enumerate(data)]
    return _plain_text(data) if isinstance(data, str) else data
