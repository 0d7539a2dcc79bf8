"""The link that logs a play in the BG Stats app."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any
from urllib.parse import quote

from referee.core.language import ENGLISH, speaking
from referee.core.result import Result
from referee.tables.table import Table

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# A table that records little may leave the phone alone for a whole game.
BREAK_SECONDS = 4 * 3600


def bg_stats_link(table: Table, result: Result, moments: Sequence[float]) -> str:
    row, game = table.row, table.game
    ended = row.ended or row.updated
    play: dict[str, Any] = {
        "sourceName": "Table Referee",
        "sourcePlayId": row.id,
        "playDate": datetime.fromtimestamp(ended, UTC).strftime("%Y-%m-%d %H:%M:%S"),
        "game": {"name": game.title, "sourceGameId": game.key, "highestWins": True, "noPoints": False},
        "players": [
            {
                "name": standing.name,
                "sourcePlayerId": standing.name,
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
    if result.expansion:
        with speaking(ENGLISH):
            play["board"] = str(game.expansion)
    if row.note:
        play["comments"] = row.note
    # A score pad is opened after the game, so its age says nothing of the game's length.
    if row.mode == "game":
        # Later corrections are no part of it. The date may have been put back to before the first move.
        during = [moment for moment in moments if moment <= ended] or moments
        gaps = (later - earlier for earlier, later in pairwise(during))
        play["durationMin"] = round(sum(gap for gap in gaps if 0 < gap < BREAK_SECONDS) / 60)
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
