"""After a game: its result, sharing it, and its note and date."""

from datetime import date, datetime
from typing import Any

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.checking import checked
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import OptionalText
from referee.core.language import _
from referee.core.registry import adapter_of
from referee.core.result import Result
from referee.pages.bg_stats import bg_stats_link
from referee.pages.charts import score_chart
from referee.pages.page import draw, open_table
from referee.pages.replies import FORM, table_page
from referee.pages.site import site
from referee.pages.view import View
from referee.tables import rematches

blueprint = Blueprint("result", __name__, url_prefix="/t/<table_id>")

FIRST_YEAR = 1971


def draw_result(view: View[Any]) -> str:
    tables, table, result = site().tables, view.table, _result(view)
    followed = table.row.mode == "game" and result.followed
    sources = (view.box.source(table.game.section(name), key) for name, key in result.box_entries())
    return draw(
        "table/result.html",
        result=result,
        rematch_is_on=rematches.is_on(tables, table),
        unconfirmed="unconfirmed" in sources,
        chart=score_chart(tables.scores_over_time(table.id, table.version), result) if followed else None,
        bg_stats=bg_stats_link(table, result, tables.moments(table)),
        guest_entries=tables.boxes.guest_entries(table.game, table.id),
    )


@blueprint.get("/share")
def share(table_id: str) -> str:
    return draw("table/share.html", result=_result(open_table(table_id)))


@blueprint.route("/note", methods=FORM)
def note(table_id: str) -> ResponseReturnValue:
    def ended(view: View[Any]) -> datetime:
        _result(view)
        return datetime.fromtimestamp(view.table.row.ended or view.table.row.updated)

    def save() -> str:
        text = checked(adapter_of(OptionalText), request.form.get("note", ""), within="note")
        moment = datetime.combine(_posted_day(), ended(open_table(table_id)).time())
        site().tables.annotate(table_id, text, moment.timestamp())
        return url_for("table.play", table_id=table_id)

    return table_page(table_id, lambda view: draw("table/note.html", day=ended(view).date()), save)


def _posted_day() -> date:
    try:
        day = date.fromisoformat(request.form.get("day", "").strip())
    except ValueError:
        day = date.min
    # A phone may be a day ahead of the machine that serves it.
    if day.year < FIRST_YEAR or (day - date.today()).days > 1:
        raise BadInput(_("Choose a day that is not in the future, and after 1970."), field="day")
    return day


def _result(view: View[Any]) -> Result:
    if view.result is None:
        raise BrokenRule(_("This game has not been scored yet."))
    return view.result
