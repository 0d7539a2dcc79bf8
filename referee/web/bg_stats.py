"""The link that logs a play in the BG Stats app."""

import json
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from referee.core.language import ENGLISH, speaking
from referee.core.result import Result, Standing
from referee.tables.table import Table
from referee.web.names import is_typed

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# A table that records little may leave the phone alone for a whole game.
BREAK_SECONDS = 4 * 3600


def bg_stats_link(table: Table, result: Result) -> str:
    row, game, moments = table.row, table.game, [move.row.at for move in table.moves]
    ended = row.ended or row.updated
    play: dict[str, Any] = {
        "sourceName": "Table Referee",
        "sourcePlayId": row.id,
        "playDate": datetime.fromtimestamp(ended, UTC).strftime("%Y-%m-%d %H:%M:%S"),
        "game": {"name": game.title, "sourceGameId": game.key, "highestWins": True, "noPoints": False},
        "players": [
            {
                "name": standing.name,
                "sourcePlayerId": _player_id(table, standing),
                "winner": standing.place == 1,
                "startPlayer": standing.began,
                "score": standing.total,
                "rank": standing.place,
            }
            | ({"role": standing.role} if standing.role else {})
            for standing in result.standings
        ],
    }
    if game.bgg_id:
        play["game"]["bggId"] = game.bgg_id
    with speaking(ENGLISH):
        variant = [str(game.expansion) if result.expansion else "", result.difficulty]
    if any(variant):
        play["board"] = ", ".join(filter(None, variant))
    if row.note:
        play["comments"] = row.note
    # A score pad is opened after the game, so its age says nothing of the game's length.
    if row.mode == "game":
        # Later corrections are no part of it. The date may have been put back to before the first move.
        during = [moment for moment in moments if moment <= ended] or moments
        gaps = (later - earlier for earlier, later in pairwise(during))
        play["durationMin"] = round(sum(gap for gap in gaps if 0 < gap < BREAK_SECONDS) / 60)
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def _player_id(table: Table, standing: Standing) -> str:
    """Keeps the rival apart from a person of his name, and an unnamed seat from those of other games."""
    if standing.rival:
        return f"{table.game.key}: solo rival"
    return standing.name if is_typed(standing.name) else f"{table.id}: {standing.name}"
