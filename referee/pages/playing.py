"""A table in play: its board, questions, sheets, score pad, log and menu."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import TemplatesNotFound

from referee.core.errors import Refusal
from referee.pages import forms, visitor
from referee.pages.errors import status_of
from referee.pages.pad import PadPage
from referee.pages.page import draw, open_table, page
from referee.pages.replies import FORM, redirect_to, table_page
from referee.pages.results import draw_result
from referee.pages.setting_up import draw_setup
from referee.pages.site import site
from referee.pages.view import View

blueprint = Blueprint("table", __name__, url_prefix="/t/<table_id>")

MOVES_A_PAGE = 60


@blueprint.route("", methods=FORM)
def play(table_id: str) -> ResponseReturnValue:
    return table_page(table_id, _main_page)


def _main_page(view: View[Any]) -> str:
    if view.table.row.mode == "checklist":
        return draw_setup(view)
    if _must_sit_down(view):
        return draw("table/seat.html")
    if view.asked:
        return draw(f"~/questions/{view.question.type}.html", question=view.question)
    if view.state.final and not view.state.questions:
        return draw_result(view)
    return _draw_pad(view) if view.counting else draw(f"~/{view.board}")


def _must_sit_down(view: View[Any]) -> bool:
    """A guest who joined a checklist has not been asked yet."""
    table_id = view.table.id
    guest = table_id in visitor.remembered("invitations") and not page().is_host
    return guest and len(view.people) > 1 and not (view.state.final or visitor.has_chosen_seat(table_id))


@blueprint.route("/do/<name>", methods=FORM)
def sheet(table_id: str, name: str) -> ResponseReturnValue:
    try:
        return table_page(table_id, lambda view: draw(f"~/sheets/{name}.html"))
    except TemplatesNotFound:
        abort(404)
    except Refusal as refusal:
        if page().view is None:
            raise
        # The game has moved past this sheet, or its address is wrong: say so, and stay at the table.
        page().refusal = None
        return draw("table/gone.html", message=refusal.message), status_of(refusal)


@blueprint.route("/pad", methods=FORM)
def pad(table_id: str) -> ResponseReturnValue:
    """It asks no question, so a correction can pass through a tie."""
    return table_page(table_id, _draw_pad)


def _draw_pad(view: View[Any]) -> str:
    pad, step = view.score_pad(), request.args.get("step")
    at = PadPage.at(pad, view.table.seating, view.own_seat, view.chosen_seat, step)
    return draw(
        "~/pad.html", "table/pad.html", pad=pad, at_pad=replace(at, mending="mending" in request.args)
    )


@blueprint.post("/done")
def done(table_id: str) -> ResponseReturnValue:
    """This phone's player has entered their final counts."""
    view = open_table(table_id)
    if (seat := view.own_seat) is not None:
        site().tables.reseat(table_id, lambda seating: seating.with_done(seat))
    return redirect_to(url_for(".play" if view.counting else ".pad", table_id=table_id))


@blueprint.route("/seat", methods=FORM)
def seat(table_id: str) -> ResponseReturnValue:
    def sit() -> str:
        visitor.take_seat(site().tables.get(table_id), forms.whole_number(request.form.get("seat")))
        return url_for(".play", table_id=table_id)

    return table_page(table_id, lambda view: draw("table/seat.html"), sit)


@blueprint.route("/more", methods=FORM)
def more(table_id: str) -> ResponseReturnValue:
    return table_page(table_id, lambda view: draw("table/more.html"))


@blueprint.route("/history", methods=FORM)
def history(table_id: str) -> ResponseReturnValue:
    def drawn(view: View[Any]) -> str:
        made = view.table.timeline.done
        end = min(forms.whole_number(request.args.get("before")) or len(made), len(made))
        start = max(0, end - MOVES_A_PAGE)
        return draw(
            "table/log.html", moves=site().tables.moves(view.table, made[start:end])[::-1], start=start
        )

    return table_page(table_id, drawn)


@blueprint.route("/undo", methods=FORM)
def undo(table_id: str) -> ResponseReturnValue:
    """Shows what goes, before another phone's move or a whole turn is taken back."""
    return table_page(table_id, lambda view: draw("table/undo.html", whole="whole" in request.args))


@blueprint.route("/retake", methods=FORM)
def retake(table_id: str) -> ResponseReturnValue:
    """The offer to play again from the move `start`, after a box entry was put right."""
    start = forms.whole_number(request.args.get("start")) or 0

    def play_again() -> str:
        seen = forms.whole_number(request.form.get("version")) or 0
        site().tables.retake(table_id, forms.command_id(), visitor.actor(table_id), start, seen)
        return url_for(".play", table_id=table_id)

    def drawn(view: View[Any]) -> str:
        return draw("table/retake.html", moves=sum(version >= start for version in view.table.timeline.done))

    return table_page(table_id, drawn, play_again)


@blueprint.get("/rules")
def rules(table_id: str) -> str:
    open_table(table_id)
    return draw("rules.html")
