"""The home page, and each game's own."""

from flask import Blueprint, g, render_template

from referee.tables.summary import summary
from referee.web.hosting import open_to_all
from referee.web.page import load_subject, page
from referee.web.site import site, tables

blueprint = Blueprint("home", __name__)
blueprint.before_request(load_subject)

GAMES_TO_RESUME = 3


@blueprint.get("/")
@open_to_all
def home() -> str:
    games = site().screens.values()
    if not page().is_host:
        rows = [row for row in site().hosting.joined_tables() if row.game in tables.games]
        return render_template(
            "home.html", games=games, running=[summary(row, tables.games[row.game]) for row in rows]
        )
    running = tables.summaries(modes=("game", "pad"), finished=False, limit=GAMES_TO_RESUME)
    return render_template(
        "home.html",
        games=games,
        running=running,
        taught=tables.boxes.taught_by_guests(),
        empty=not tables.summaries(limit=1),
    )


@blueprint.get("/games/<game>")
@open_to_all
def game() -> str:
    last = tables.summaries(game=g.screens.game.key, modes=("game",), limit=1, order="created")
    return render_template("game.html", last=last[0] if last and last[0].seats and page().is_host else None)
