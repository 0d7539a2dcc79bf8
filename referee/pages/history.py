"""Games played: the list, and games to and from files."""

import json
from typing import Any

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.reading import read_object
from referee.pages.forms import whole_number
from referee.pages.hosting import host_only
from referee.pages.page import draw
from referee.pages.replies import FORM, allow_bytes, download, form_page, redirect_to, uploaded
from referee.pages.results_csv import results_csv
from referee.pages.site import site
from referee.tables.archive import export_all, import_all
from referee.tables.records import finished_games
from referee.tables.transfer import export_game, import_game

blueprint = Blueprint("history", __name__)

GAMES_A_PAGE = 30


@blueprint.get("/history")
def games() -> str:
    tables = site().tables
    skip = whole_number(request.args.get("skip")) or 0
    binned = "deleted" in request.args
    modes = () if binned else ("game", "pad")
    found = tables.summaries(modes=modes, deleted=binned, limit=GAMES_A_PAGE + 1, offset=skip)
    just_deleted = tables.find("id", request.args.get("gone", ""))
    return draw(
        "history.html",
        games=site().screens.values(),
        tables=found[:GAMES_A_PAGE],
        more=skip + GAMES_A_PAGE if len(found) > GAMES_A_PAGE else None,
        binned=binned,
        just_deleted=just_deleted if just_deleted and just_deleted.deleted else None,
    )


@blueprint.get("/results.csv")
def results() -> Response:
    return download(results_csv(finished_games(site().tables)[0]), "results.csv", "text/csv")


@blueprint.get("/everything.json")
def export_everything() -> Response:
    return _json_file(export_all(site().tables), "table-referee")


@blueprint.route("/import", methods=FORM)
def import_file() -> ResponseReturnValue:
    """One game, or everything."""
    allow_bytes(limits.GAME_FILE_BYTES)
    report: dict[str, Any] = {"arrivals": None}

    def take() -> str | None:
        document = read_object(uploaded(), limits.GAME_FILE_VALUES)
        if "games" in document:
            report["arrivals"] = import_all(site().tables, document)
            return None
        return url_for("table.play", table_id=import_game(site().tables, document).id)

    return form_page(lambda: draw("import.html", games=site().tables.games, **report), take)


@blueprint.get("/t/<table_id>/export")
@host_only
def export(table_id: str) -> Response:
    document = export_game(site().tables, table_id)
    return _json_file(document, f"{document['game']}-{table_id}")


@blueprint.post("/t/<table_id>/delete")
@host_only
def delete(table_id: str) -> ResponseReturnValue:
    site().tables.set_deleted(table_id, True)
    return redirect_to(url_for(".games", gone=table_id))


@blueprint.post("/t/<table_id>/restore")
@host_only
def restore(table_id: str) -> ResponseReturnValue:
    site().tables.set_deleted(table_id, False)
    return redirect_to(url_for(".games"))


def _json_file(document: dict[str, Any], name: str) -> Response:
    return download(json.dumps(document, ensure_ascii=False), f"{name}.json", "application/json")
