"""The records of each game and of each person."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.checking import clipped
from referee.core.errors import BadInput, NotFound
from referee.core.language import _
from referee.core.result import Standing
from referee.tables import people
from referee.tables.records import Played, Record, finished_games, records
from referee.web.charts import margin_chart
from referee.web.names import is_typed
from referee.web.page import load_subject
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("records", __name__)
blueprint.before_request(load_subject)

GAMES_OF_A_PERSON = 20


@dataclass(frozen=True)
class Ranking:
    heading: str
    records: list[Record]
    of_people: bool = False


@blueprint.get("/history/<game>")
def of_game() -> str:
    screens = g.screens
    played = finished_games(tables, screens.game.key)[0]
    real = [each for each in played if not each.result.practice]
    solo, group = [each for each in real if each.result.solo], [each for each in real if not each.result.solo]

    def role(played: Played, standing: Standing) -> str:
        return str(screens.roles.get(standing.role, standing.role))

    def rival(played: Played, standing: Standing) -> str:
        return "" if played.result.margin is None else played.result.difficulty or str(screens.game.rival)

    def rankings(games: Sequence[Played]) -> list[Ranking]:
        found = [
            Ranking(_("Player"), records(games, _name), of_people=True),
            Ranking(_("Against"), records(games, rival)),
            Ranking(str(screens.role), records(games, role)),
        ]
        return [each for each in found if each.records]

    practice = [each for each in played if each.result.practice]
    return render_template(
        "records.html",
        group=rankings(group),
        solo=rankings(solo),
        practice=rankings(practice)[:1],
        margins=margin_chart(solo),
    )


@blueprint.get("/people")
def everyone() -> str:
    return render_template("people.html", records=records(finished_games(tables)[0], _name))


@blueprint.route("/person", methods=FORM)
def person() -> ResponseReturnValue:
    played, known = finished_games(tables)
    typed, names = request.args.get("name", ""), sorted(record.name for record in records(played, _name))
    name = typed if typed in names else known.name(typed)
    if name not in names:
        raise NotFound(_("Nobody called “{name}” has finished a game here.", name=clipped(name)))
    own = [each for each in played if each.standing_of(name)]

    warning = ""
    if request.method == "POST":
        with refusal_shown():
            other = request.form.get("other", "")
            if "separate" in request.form:
                people.separate(tables.store, request.form["separate"])
            elif other not in names:
                raise BadInput(_("Choose the other name first."), field="other")
            elif any(each.standing_of(other) for each in own) and request.form.get("anyway") != other:
                warning = other
            else:
                people.merge(tables.store, other, name)
            if not warning:
                return go_on(url_for(".person", name=name))

    def title(played: Played, standing: Standing) -> str:
        return played.game.title if standing.name == name else ""

    real = [each for each in own if not each.result.practice]
    return render_template(
        "person.html",
        name=name,
        group=records([each for each in real if not each.result.solo], title),
        solo=records([each for each in real if each.result.solo], title),
        latest=own[:GAMES_OF_A_PERSON],
        others=[each for each in names if each != name],
        merged=known.merged_into(name),
        warning=warning,
    )


def _name(played: Played, standing: Standing) -> str:
    """Returns the person at a seat. One that nobody named is nobody's."""
    return standing.name if is_typed(standing.name) else ""
