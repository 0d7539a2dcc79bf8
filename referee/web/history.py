"""Games played: the list, deleting, and the exports."""

import json

from flask import Blueprint, Response, redirect, render_template, request, stream_with_context, url_for
from flask.typing import ResponseReturnValue

from referee.tables.exporting import PLAYED, export_all, unreadable_games
from referee.tables.game_file import export_game
from referee.tables.records import finished_games
from referee.web.forms import whole_number
from referee.web.hosting import host_only
from referee.web.responses import download
from referee.web.results_csv import results_csv
from referee.web.site import site, tables

blueprint = Blueprint("history", __name__)

GAMES_A_PAGE = 30


@blueprint.get("/history")
def games() -> str:
    skip = whole_number(request.args.get("skip")) or 0
    deleted = "deleted" in request.args
    found = tables.summaries(
        modes=() if deleted else PLAYED, deleted=deleted, limit=GAMES_A_PAGE + 1, offset=skip
    )
    just_deleted = tables.find("id", request.args.get("gone", ""))
    return render_template(
        "history.html",
        games=site().screens.values(),
        tables=found[:GAMES_A_PAGE],
        more=skip + GAMES_A_PAGE if len(found) > GAMES_A_PAGE else None,
        deleted=deleted,
        just_deleted=just_deleted if just_deleted and just_deleted.deleted else None,
    )


@blueprint.get("/export")
def exports() -> str:
    """Offers the exports, and names the games that they would leave out."""
    return render_template("export.html", unreadable=unreadable_games(tables))


@blueprint.get("/results.csv")
def results() -> Response:
    return download(results_csv(finished_games(tables)[0]), "results.csv", "text/csv")


@blueprint.get("/everything.json")
def export_everything() -> Response:
    return download(stream_with_context(export_all(tables, [])), "table-referee.json")


@blueprint.get("/t/<table_id>/export")
@host_only
def export(table_id: str) -> Response:
    document = export_game(tables, table_id)
    return download(json.dumps(document, ensure_ascii=False), f"{document['game']}-{table_id}.json")


@blueprint.post("/t/<table_id>/delete")
@host_only
def delete(table_id: str) -> ResponseReturnValue:
    tables.set_deleted(table_id, True)
    return redirect(url_for(".games", gone=table_id), 303)


@blueprint.post("/t/<table_id>/restore")
@host_only
def restore(table_id: str) -> ResponseReturnValue:
    tables.set_deleted(table_id, False)
    return redirect(url_for(".games"), 303)
