"""Results for a spreadsheet: one row for each player of each finished game."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from referee.core.language import ENGLISH, speaking
from referee.tables.records import Played

COLUMNS = ("ended_utc", "game", "id", "variant", "difficulty", "practice", "player", "role", "score", "place")


def results_csv(games: Iterable[Played]) -> str:
    # The byte-order mark makes Excel read the file as UTF-8.
    out = io.StringIO("\ufeff")
    out.seek(1)
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for each in games:
        result = each.result
        ended = datetime.fromtimestamp(each.row.ended or each.row.updated, UTC).strftime("%Y-%m-%d %H:%M:%S")
        with speaking(ENGLISH):
            variant = str(each.game.expansion) if result.expansion else ""
        game = (ended, each.game.title, as_text(each.row.id), variant, as_text(result.difficulty))
        for standing in result.standings:
            player = (as_text(standing.name), as_text(standing.role), standing.total, standing.place)
            writer.writerow((*game, "yes" if result.practice else "no", *player))
    return out.getvalue()


def as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    risky = text.startswith(tuple("=+-@'\uff1d\uff0b\uff0d\uff20")) or text[:1].isdigit()
    return f"'{text}" if risky else text
