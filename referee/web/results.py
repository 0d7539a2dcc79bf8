"""After a game: its result, sharing it, and its note and date."""

from datetime import date, datetime

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from referee.core.checking import checked
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import OptionalText
from referee.core.language import ENGLISH, _, speaking
from referee.core.registry import adapter_of
from referee.core.result import Result
from referee.tables import rematches
from referee.tables.challenges import as_challenger
from referee.tables.records import as_known, finished_games
from referee.web.bg_stats import bg_stats_link
from referee.web.challenges import keep_tiles_url
from referee.web.charts import category_bars, score_chart, scores_over_time
from referee.web.honours import honours
from referee.web.page import load_subject, page
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("result", __name__, url_prefix="/t/<table_id>")
blueprint.before_request(load_subject)

FIRST_YEAR = 1971


def render_result() -> str:
    table, result = g.table, _result()
    followed = table.row.mode == "game" and result.followed
    at_table = tables.boxes.guest_entries(table.game, table.id)
    unconfirmed = {
        name
        for name, key in result.box_entries()
        if g.box.source(table.game.section(name), key) == "unconfirmed"
    }
    played, known = finished_games(tables, table.game.key)
    earlier = [
        each
        for each in played
        if each.row.origin != table.row.origin and each.row.updated <= table.row.updated
    ]
    with speaking(ENGLISH):
        as_stored = as_known(table.result, known)
    return render_template(
        "table/result.html",
        honours=honours(as_stored, earlier),
        bars=category_bars(result),
        own_result=as_challenger(result) if result.margin is not None else None,
        keep_tiles=keep_tiles_url(table.game, at_table) if table.challenger else None,
        result=result,
        rematch_is_on=rematches.is_on(tables, table),
        unconfirmed=",".join(sorted(unconfirmed)),
        chart=score_chart(scores_over_time(table), result) if followed else None,
        bg_stats=bg_stats_link(table, as_known(result, known)),
        guest_entries=at_table if not table.challenger else None,
    )


@blueprint.get("/share")
def share() -> str:
    return render_template("table/share.html", result=_result())


@blueprint.route("/note", methods=FORM)
def note() -> ResponseReturnValue:
    _result()
    ended = datetime.fromtimestamp(g.table.row.ended or g.table.row.updated)
    if request.method == "POST":
        with refusal_shown():
            details = _changed_details(ended)
            tables.edit(g.table.id, **details)
            return go_on(page().url("table.play"))
    return render_template("table/note.html", day=ended.date())


def _changed_details(ended: datetime) -> dict[str, object]:
    details: dict[str, object] = {}
    if (text := request.form.get("note", "")) != request.form.get("~note"):
        details["note"] = checked(adapter_of(OptionalText), text, within="note")
    if request.form.get("day", "") != request.form.get("~day") and (day := _posted_day()) != ended.date():
        details["ended"] = datetime.combine(day, ended.time()).timestamp()
    return details


def _posted_day() -> date:
    try:
        day = date.fromisoformat(request.form.get("day", "").strip())
    except ValueError:
        day = date.min
    # A phone may be a day ahead of the machine that serves it.
    if day.year < FIRST_YEAR or (day - date.today()).days > 1:
        raise BadInput(_("Choose a day that is not in the future, and after 1970."), field="day")
    return day


def _result() -> Result:
    result: Result | None = g.view.result
    if result is None:
        raise BrokenRule(_("This game has not been scored yet."))
    return result
