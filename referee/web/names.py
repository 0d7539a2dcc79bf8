"""The names that seats get when nobody types one."""

import re

from referee.core.language import _
from referee.web.languages import LANGUAGES, translations


def seat_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def is_typed(name: str) -> bool:
    """Whether it is a person's name, and not one that a seat was given in any language."""
    stem = re.sub(r"\d", "{number}", name)
    return stem == name or all(stem != translations(tag).gettext("Player {number}") for tag in LANGUAGES)
