"""Brings the translations' catalogues up to date with the code: python -m tests.support.catalogues [LOCALE]

New messages are added empty, those that are gone are dropped, and all are compiled. With a LOCALE, only that
one is, and a new one is begun.
"""

import re
import sys
from functools import cache

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir
from pydantic import BaseModel

from referee.core.answers import TERM
from referee.core.language import Lazy
from referee.core.texts import read_text_file
from referee.web.languages import LOCALES
from tests.support.server import ROOT

KEYWORDS = {"_": None, "lazy": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "plazy": ((1, "c"), 2)}
SOURCES = {
    "referee": [("**.py", "python"), ("**.toml", "tests.support.catalogues:extract_texts")],
    "templates": [("**.html", "jinja2.ext:babel_extract")],
}
JINJA = {"**.html": {"extensions": "jinja2.ext.do", "silent": "false"}}
HEADER = """\
# Table Referee's texts, model-translated: no native speaker has checked them.
# To correct one, change its msgstr, keep every {place} as it is, and run
# `python -m tests.support.catalogues`. docs/languages.md also says how to add a language."""


def extract_texts(file, keywords, comment_tags, options):
    """Babel's extractor for a game's text files."""

    def messages(value):
        if isinstance(value, Lazy):
            yield 0, "_", value.message, []
        elif isinstance(value, (BaseModel, dict, tuple)):
            for each in value if isinstance(value, tuple) else dict(value).values():
                yield from messages(each)

    return messages(read_text_file(file.read().decode(), file.name))


@cache
def template():
    found = Catalog()
    for folder, method in SOURCES.items():
        for file, _line, message, _comments, context in extract_from_dir(
            ROOT / folder, method, JINJA, KEYWORDS
        ):
            found.add(message, locations=[(f"{folder}/{file}", None)], context=context)
    for message in found:
        # Every place is in braces, and a percent sign is only a percent sign.
        message.flags.discard("python-format")
    return found


def path_of(locale):
    return LOCALES / locale / "LC_MESSAGES" / "messages.po"


def read(locale):
    if not path_of(locale).exists():
        return Catalog(locale, project="Table Referee", version="", fuzzy=False)
    with path_of(locale).open("rb") as file:
        return pofile.read_po(file, locale, abort_invalid=True)


def write(catalogue):
    path = path_of(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.header_comment = HEADER
    with path.open("wb") as text, path.with_suffix(".mo").open("wb") as compiled:
        pofile.write_po(text, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
        mofile.write_mo(compiled, catalogue)


def faults(message, catalogue):
    """A form for one may leave out its {n}. No other place may be missing, and none may be new."""
    sources = message.id if message.pluralizable else [message.id]
    forms = message.string if message.pluralizable else [message.string]
    allowed = {place for source in sources for place in _places(source)}
    if message.fuzzy or not all(forms) or (message.pluralizable and len(forms) != catalogue.num_plurals):
        yield f"not translated: {sources[0]}"
        return
    for at, form in enumerate(forms):
        for_one = at == 0 and len(forms) > 1
        if (
            not _places(sources[0 if for_one else -1]) - ({"{n}"} if for_one else set())
            <= _places(form)
            <= allowed
        ):
            yield f"other places: {sources[0]} / {form}"
        if _linked(form) != _linked(sources[-1]):
            yield f"other links: {sources[0]} / {form}"


def _linked(text):
    return {answer for _term, answer in TERM.findall(text)}


def _places(text):
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def updated(locale):
    catalogue = read(locale)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


if __name__ == "__main__":
    for each in sys.argv[1:] or [folder.name for folder in LOCALES.glob("*/")]:
        write(updated(each))
