"""A table in play: its board, questions, sheets, score pad, log and menu."""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import TemplateNotFound

from referee.core.errors import Refusal
from referee.tables import replay
from referee.views.pad import PadPage
from referee.web import forms, visitor
from referee.web.errors import status_of
from referee.web.page import load_subject, load_table, own_template, page
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.results import render_result
from referee.web.setup import render_setup
from referee.web.site import htmx, tables

blueprint = Blueprint("table", __name__, url_prefix="/t/<table_id>")
blueprint.before_request(load_subject)

MOVES_A_PAGE = 60


def take_command() -> ResponseReturnValue | None:
    """Takes a form that was posted to a table's page as a command.

    It returns the redirect to the board, or None if the view is to draw its own page: there was no form, it
    was refused, or htmx sent it and stays on this page. With `_then=turn`, the board follows the turn.
    """
    if request.method != "POST":
        return None
    with refusal_shown():
        seen = forms.whole_number(request.form.get("_seen"))
        tables.command(g.table.id, forms.command(), visitor.actor(g.table.id), seen)
        seat = None if request.form.get("_then") == "turn" else g.view.chosen_seat
        response = go_on(page().url("table.play", seat=seat))
        if not (htmx and response.location == page().address):
            return response
        page().taken = True
        load_table(g.table.id)
    return None


@blueprint.route("", methods=FORM)
def play() -> ResponseReturnValue:
    if response := take_command():
        return response
    table, view = g.table, g.view
    if table.row.mode == "checklist":
        return render_setup()
    if _must_sit_down():
        return render_template("table/seat.html")
    if table.replaying and (clash := replay.next_move(table, g.box)):
        return render_template("table/clash.html", clash=clash)
    if table.replay and not table.replaying and visitor.remembered("replays").get(table.id) != table.version:
        changes, left_out = replay.differences(table, g.box), replay.left_out(table)
        return render_template("table/replayed.html", changes=changes, left_out=left_out)
    if view.asked:
        prompt = view.question.prompt(table.state, g.box)
        template = "table/question.html" if prompt else own_template(f"questions/{view.question.type}.html")
        return render_template(template, question=view.question, prompt=prompt)
    if table.state.final and not table.state.questions:
        return render_result()
    if view.counting:
        return _render_pad()
    return render_template([own_template(view.board), "table/board.html"])


@blueprint.route("/do/<name>", methods=FORM)
def sheet(name: str) -> ResponseReturnValue:
    if response := take_command():
        return response
    try:
        prompt = g.view.sheet(name)
        return render_template(
            "table/prompt.html" if prompt else own_template(f"sheets/{name}.html"), prompt=prompt
        )
    except TemplateNotFound:
        abort(404)
    except Refusal as refusal:
        # The game has moved past this sheet, or its address is wrong: say so, and stay at the table.
        page().refusal, page().status = None, status_of(refusal)
        return render_template("table/gone.html", message=refusal.message)


@blueprint.route("/pad", methods=FORM)
def pad() -> ResponseReturnValue:
    """Shows the score pad. It asks no question, so a correction can pass through a tie."""
    return take_command() or _render_pad()


@blueprint.post("/done")
def done() -> ResponseReturnValue:
    """Notes that this phone's player has entered their final counts."""
    if (seat := g.view.own_seat) is not None:
        tables.reseat(g.table.id, lambda seating: seating.with_done(seat))
    return redirect(page().url(".play" if g.view.counting else ".pad"), 303)


@blueprint.route("/seat", methods=FORM)
def seat() -> ResponseReturnValue:
    if request.method == "POST":
        with refusal_shown():
            visitor.take_seat(g.table, forms.whole_number(request.form.get("seat")))
            in_setup = g.table.row.mode == "game" and g.table.in_setup and not page().is_host
            return go_on(page().url("setup.setup" if in_setup else ".play"))
    return render_template("table/seat.html")


@blueprint.route("/more", methods=FORM)
def more() -> ResponseReturnValue:
    return take_command() or render_template("table/more.html")


@blueprint.get("/more/<any(game, phone):part>")
def settings(part: str) -> str:
    return render_template(f"table/this_{part}.html")


@blueprint.route("/history", methods=FORM)
def history() -> ResponseReturnValue:
    if response := take_command():
        return response
    moves = g.table.moves[: forms.whole_number(request.args.get("before")) or None]
    start = max(0, len(moves) - MOVES_A_PAGE)
    return render_template("table/log.html", moves=moves[start:][::-1], start=start)


@blueprint.route("/undo", methods=FORM)
def undo() -> ResponseReturnValue:
    """Shows what goes, before another phone's move or a whole turn is taken back."""
    return take_command() or render_template("table/undo.html", whole="whole" in request.args)


@blueprint.route("/retake", methods=FORM)
def offer_replay() -> ResponseReturnValue:
    """Offers to replay from the first move that rests on a box entry that was put right."""
    if "decline" in request.form:
        tables.decline_replay(g.table.id)
    elif response := take_command():
        return response
    elif start := tables.outdated_move(g.table):
        return render_template("table/offer_replay.html", start=start)
    return redirect(url_for(".play", table_id=g.table.id), 303)


@blueprint.post("/replayed")
def replay_seen() -> ResponseReturnValue:
    """Notes that this phone has read what a replay changed."""
    visitor.remember("replays", g.table.id, g.table.version)
    return redirect(page().url(".play"), 303)


def _must_sit_down() -> bool:
    """Whether this is a guest who joined a checklist, and so has not been asked yet."""
    guest = g.table.id in visitor.remembered("invitations") and not page().is_host
    return (
        guest and len(g.view.people) > 1 and not (g.table.state.final or visitor.has_chosen_seat(g.table.id))
    )


def _render_pad() -> str:
    pad = g.view.score_pad()
    at_pad = PadPage.at(pad, g.table.seating, g.view.own_seat, g.view.chosen_seat, request.args)
    return render_template([own_template("pad.html"), "table/pad.html"], pad=pad, at_pad=at_pad)
