"""Games played: the list, the records, and games to and from files."""

import json

from flask import Blueprint, Response, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.reading import read_object
from referee.tables import records
from referee.tables.transfer import export_game, import_game
from referee.web.access import host_only
from referee.web.pages import download, form_page, see, uploaded, whole_number
from referee.web.results_csv import results_csv
from referee.web.site import screens_of, site

blueprint = Blueprint("history", __name__)

GAMES_A_PAGE = 30
PLAYED = ("game", "pad")


@blueprint.get("/history")
def games() -> str:
    tables = site().tables
    skip = whole_number(request.args.get("skip")) or 0
    binned = "deleted" in request.args
    found = tables.summaries(
        modes=() if binned else PLAYED, deleted=binned, limit=GAMES_A_PAGE + 1, offset=skip
    )
    just_deleted = tables.find("id", request.args.get("gone", ""))
    return render_template(
        "history.html",
        games=site().screens.values(),
        tables=found[:GAMES_A_PAGE],
        more=skip + GAMES_A_PAGE if len(found) > GAMES_A_PAGE else None,
        binned=binned,
        just_deleted=just_deleted if just_deleted and just_deleted.deleted else None,
    )


@blueprint.get("/history/<game>")
def game_records(game: str) -> str:
    g.screens = screens = screens_of(game)
    results = [each.result for each in site().tables.summaries(game=game, finished=True) if each.result]
    real = [result for result in results if not result.practice]
    return render_template(
        "records.html",
        game=screens.game,
        groups={
            "Player": records.by_player(real),
            screens.role: records.by_role(real),
            "Against": records.against_rival(real),
            "Practice games": records.by_player([result for result in results if result.practice]),
        },
    )


@blueprint.get("/results.csv")
def results() -> Response:
    return download(results_csv(site().tables.summaries(finished=True)), "results.csv", "text/csv")


@blueprint.route("/import", methods=["GET", "POST"])
def import_file() -> ResponseReturnValue:
    def take() -> str:
        table = import_game(site().tables, read_object(uploaded(limits.GAME_FILE_BYTES)))
        return url_for("table.play", table_id=table.id)

    return form_page(lambda: render_template("import.html"), take)


@blueprint.get("/t/<table_id>/export")
@host_only
def export(table_id: str) -> Response:
    document = export_game(site().tables, table_id)
    text = json.dumps(document, ensure_ascii=False)
    return download(text, f"{document['game']}-{table_id}.json", "application/json")


@blueprint.post("/t/<table_id>/delete")
@host_only
def delete(table_id: str) -> ResponseReturnValue:
    site().tables.set_deleted(table_id, True)
    return see(url_for(".games", gone=table_id))


@blueprint.post("/t/<table_id>/restore")
@host_only
def restore(table_id: str) -> ResponseReturnValue:
    site().tables.set_deleted(table_id, False)
    return see(url_for(".games"))
