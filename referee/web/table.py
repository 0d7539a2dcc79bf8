"""A table's pages: play, sheets, checklist, score pad, history and result."""

from flask import Blueprint, abort, g, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.errors import Refusal
from referee.tables import rematches, seating
from referee.web import forms
from referee.web.bg_stats import bg_stats_link
from referee.web.charts import score_chart, source_bars
from referee.web.errors import status_of
from referee.web.pages import see, whole_number
from referee.web.site import site
from referee.web.table_pages import command_page, draw, look

blueprint = Blueprint("table", __name__, url_prefix="/t/<table_id>")

FORM = ["GET", "POST"]
MOVES_A_PAGE = 60


@blueprint.route("", methods=FORM)
def play(table_id: str) -> ResponseReturnValue:
    def drawn() -> str:
        view = look(table_id)
        if view.table.row.mode == "checklist":
            return _checklist(table_id)
        if view.table.result and not view.state.questions:
            return _result(table_id)
        if view.table.row.mode == "pad":
            return _pad(table_id)
        return draw(table_id, f"{g.screens.folder}/board.html", **g.screens.board(view))

    return command_page(table_id, drawn)


@blueprint.route("/do/<name>", methods=FORM)
def sheet(table_id: str, name: str) -> ResponseReturnValue:
    def drawn() -> str:
        view = look(table_id)
        if name not in g.screens.sheets:
            abort(404)
        return draw(table_id, f"{g.screens.folder}/sheets/{name}.html", **g.screens.sheets[name](view))

    try:
        return command_page(table_id, drawn)
    except Refusal as refusal:
        if "view" not in g:
            raise
        # The game has moved past this sheet, or its address is wrong: say so, and stay at the table.
        return draw(table_id, "table/gone.html", message=refusal.message), status_of(refusal)


@blueprint.route("/pad", methods=FORM)
def pad(table_id: str) -> ResponseReturnValue:
    return command_page(table_id, lambda: _pad(table_id))


@blueprint.route("/setup", methods=FORM)
def setup(table_id: str) -> ResponseReturnValue:
    return command_page(table_id, lambda: _checklist(table_id))


@blueprint.post("/ticks")
def tick(table_id: str) -> ResponseReturnValue:
    view = look(table_id)
    steps = {step.id for step in view.table.game.checklist(view.state, view.box)}
    if "_clear" in request.form:
        ticks = {tick: False for tick in view.table.ticks if not seating.owns(tick)}
    else:
        ticks = {step: value == "true" for step, value in forms.decode(request.form).items() if step in steps}
    site().tables.tick(table_id, ticks)
    return see(url_for(".setup", table_id=table_id))


@blueprint.post("/done")
def done(table_id: str) -> ResponseReturnValue:
    """This phone's player has entered their final counts."""
    look(table_id)
    if g.own_seat is not None:
        site().tables.tick(table_id, seating.finishing(g.own_seat))
    return see(url_for(".play", table_id=table_id))


@blueprint.post("/begin")
def begin(table_id: str) -> ResponseReturnValue:
    site().tables.go_on_into_game(table_id)
    return see(url_for(".play", table_id=table_id))


@blueprint.route("/history", methods=FORM)
def history(table_id: str) -> ResponseReturnValue:
    def drawn() -> str:
        table = look(table_id).table
        made = table.timeline.done
        end = min(whole_number(request.args.get("before")) or len(made), len(made))
        start = max(0, end - MOVES_A_PAGE)
        moves = site().tables.moves(table, made[start:end])
        return draw(table_id, "table/history.html", moves=moves[::-1], start=start)

    return command_page(table_id, drawn)


@blueprint.route("/undo", methods=FORM)
def undo(table_id: str) -> ResponseReturnValue:
    """Asks first, before another phone's move is taken back."""
    return command_page(table_id, lambda: draw(table_id, "table/undo.html", whole="whole" in request.args))


@blueprint.get("/rules")
def rules(table_id: str) -> str:
    return draw(table_id, "table/rules.html")


def _checklist(table_id: str) -> str:
    view = look(table_id)
    steps = view.table.game.checklist(view.state, view.box)
    g.then = "here"
    return draw(table_id, f"{g.screens.folder}/setup.html", steps=steps)


def _pad(table_id: str) -> str:
    return draw(table_id, f"{g.screens.folder}/pad.html", **g.screens.pad(look(table_id)))


def _result(table_id: str) -> str:
    table = look(table_id).table
    assert table.result
    used = table.result.box_entries()
    series = site().tables.scores_over_time(table) if table.row.mode == "game" else []
    return draw(
        table_id,
        "table/result.html",
        result=table.result,
        rematch_is_on=rematches.is_on(site().tables, table),
        unconfirmed=any(g.box.source(table.game.section(name), key) == "unconfirmed" for name, key in used),
        chart=score_chart(series, table.result),
        bars=source_bars(table.result),
        bg_stats=bg_stats_link(table, table.result),
    )
