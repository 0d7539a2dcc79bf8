"""The home page, and each game's own."""

from flask import Blueprint

from referee.pages.hosting import open_to_all
from referee.pages.page import draw, open_game, page
from referee.pages.site import site
from referee.tables.summary import summary

blueprint = Blueprint("home", __name__)

GAMES_TO_RESUME = 3


@blueprint.get("/")
@open_to_all
def home() -> str:
    tables, games = site().tables, site().screens.values()
    if not page().is_host:
        rows = [row for row in site().hosting.joined_tables() if row.game in tables.games]
        return draw("home.html", games=games, running=[summary(row, tables.games[row.game]) for row in rows])
    running = tables.summaries(modes=("game", "pad"), finished=False, limit=GAMES_TO_RESUME)
    return draw("home.html", games=games, running=running, taught=tables.boxes.taught_by_guests())


@blueprint.get("/games/<game>")
@open_to_all
def game(game: str) -> str:
    open_game(game)
    last = site().tables.summaries(game=game, modes=("game",), limit=1, order="created")
    return draw("game.html", last=last[0] if last and last[0].seats and page().is_host else None)
