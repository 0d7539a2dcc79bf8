"""The link that logs a play in the BG Stats app."""

import json
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from referee.core.result import Result
from referee.tables.table import Table

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def bg_stats_link(table: Table, result: Result) -> str:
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
        play["board"] = str(game.expansion)
    # A score pad is opened after the game, so its age says nothing of the game's length.
    if row.mode == "game":
        play["durationMin"] = max(0, round((ended - row.created) / 60))
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
