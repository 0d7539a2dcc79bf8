"""A moment as a date, in the request's language."""

from datetime import datetime

from referee.core.language import _, pgettext


def day(moment: float) -> str:
    local = datetime.fromtimestamp(moment)
    months = pgettext(
        "the months, as they stand in a date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    )
    return _("{day} {month} {year}", day=local.day, month=months.split()[local.month - 1], year=local.year)
