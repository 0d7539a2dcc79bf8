"""The home page, and starting a game, a score pad or a checklist."""

import json
from typing import Any, Literal

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.game import Game, Mode
from referee.tables import rematches
from referee.tables.summary import Summary, summary
from referee.tables.table import Table
from referee.web import access, forms
from referee.web.access import host_only, open_to_all
from referee.web.pages import form_page, see, whole_number
from referee.web.site import screens_of, site
from referee.web.table_pages import draw, look, take_seat

blueprint = Blueprint("home", __name__)

GAMES_TO_RESUME = 4


@blueprint.get("/")
@open_to_all
def home() -> str:
    games = site().screens.values()
    if not access.is_host():
        return render_template("home.html", games=games, running=_joined(), last={})
    running = site().tables.summaries(modes=("game", "pad"), finished=False, limit=GAMES_TO_RESUME)
    last = {each.game.key: _latest(each.game, "game") for each in games}
    return render_template("home.html", games=games, running=running, last=last)


@blueprint.route("/new/<game>", methods=["GET", "POST"], defaults={"mode": "game"})
@blueprint.route("/new/<game>/<any(pad):mode>", methods=["GET", "POST"])
def new(game: str, mode: Literal["game", "pad"]) -> ResponseReturnValue:
    g.screens = screens = screens_of(game)

    def drawn() -> str:
        g.box = site().tables.boxes.box(screens.game)
        options = _last_options(screens.game, *dict.fromkeys((mode, "game"))) or _last_players(screens.game)
        return render_template("new.html", game=screens.game, mode=mode, options=options, box=g.box)

    return form_page(drawn, lambda: _first_page(_start(screens.game, _posted_options(screens.game), mode)))


@blueprint.post("/checklist/<game>")
def checklist(game: str) -> ResponseReturnValue:
    """There is one checklist a game, which keeps its ticks until it goes on into a game."""
    rules = screens_of(game).game
    kept = _latest(rules, "checklist")
    options = _last_options(rules, "game") or {"players": ["Player 1", "Player 2"]}
    table_id = kept.row.id if kept else _start(rules, options, "checklist").id
    return see(url_for("table.setup", table_id=table_id))


@blueprint.route("/t/<table_id>/options", methods=["GET", "POST"])
def options(table_id: str) -> ResponseReturnValue:
    """A checklist's options, changed in place."""

    def set_up() -> str:
        setup = _posted_options(site().tables.get(table_id).game)
        command = {"id": request.form.get("_id") or forms.new_id(), "type": "set_up", "setup": setup}
        site().tables.command(table_id, command, access.actor(table_id))
        return url_for("table.setup", table_id=table_id)

    def drawn() -> str:
        view = look(table_id)
        return draw(
            table_id, f"{g.screens.folder}/setup.html", steps=view.table.game.checklist(view.state, view.box)
        )

    return form_page(drawn, set_up)


@blueprint.post("/t/<table_id>/rematch")
@host_only
def rematch(table_id: str) -> ResponseReturnValue:
    tables = site().tables
    table = rematches.start(tables, tables.get(table_id), access.actor(), request.form.get("_id"))
    if access.has_chosen_seat(table_id):
        take_seat(table, access.own_seat(table_id))
    tables.redraw(table_id)
    following = request.form.get("_then") == "turn"
    return see(url_for("table.play", table_id=table.id) if following else _first_page(table))


def _start(game: Game[Any], options: dict[str, Any], mode: Mode) -> Table:
    return site().tables.start(game, options, access.actor(), mode=mode, request=request.form.get("_id"))


def _first_page(table: Table) -> str:
    return url_for("table.play" if table.row.mode == "pad" else "table.setup", table_id=table.id)


def _posted_options(game: Game[Any]) -> dict[str, Any]:
    """Nobody has to type a name: an empty one becomes its seat's."""
    count = min(whole_number(request.form.get("_count")) or 1, game.most_players + 1)
    names = [request.form.get(f"players.{n}", "").strip() or f"Player {n + 1}" for n in range(count)]
    return forms.decode(request.form) | {"players": names}


def _latest(game: Game[Any], mode: str) -> Summary | None:
    found = site().tables.summaries(game=game.key, modes=(mode,), limit=1, order="created")
    return found[0] if found and found[0].seats else None


def _last_options(game: Game[Any], *modes: str) -> dict[str, Any]:
    found = [latest for mode in modes if (latest := _latest(game, mode))]
    return dict(json.loads(max(found, key=lambda each: each.row.created).row.setup)) if found else {}


def _last_players(game: Game[Any]) -> dict[str, Any]:
    """For a game's first time: whoever played another one last."""
    found = site().tables.summaries(modes=("game", "pad"), limit=1, order="created")
    names = [seat.name for each in found for seat in each.seats if not seat.rival]
    return {"players": names[: game.most_players]} if names else {}


def _joined() -> list[Summary]:
    tables = site().tables
    rows = [tables.find("id", table_id) for table_id in reversed(access.invitations())]
    joined = [row for row in rows if row and not row.deleted and access.is_invited(row)]
    return [summary(row, tables.games[row.game]) for row in joined if row.game in tables.games]
