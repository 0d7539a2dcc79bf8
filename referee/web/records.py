"""The records of each game and of each person."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.checking import clipped
from referee.core.errors import BadInput, NotFound
from referee.core.game import Game
from referee.core.language import _, stored_words
from referee.core.result import Standing
from referee.core.wording import joined
from referee.tables import people
from referee.tables.records import Played, Record, category_averages, finished_games, records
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


@dataclass(frozen=True)
class Profile:
    """How a person does in one game: their records, and their average points beside the winners'."""

    game: Game[Any]
    records: list[Record]
    averages: dict[str, float]
    winners: dict[str, float]


@blueprint.get("/history/<game>")
def of_game() -> str:
    screens = g.screens
    played = finished_games(tables, screens.game.key)[0]
    real = [each for each in played if not each.result.practice]
    solo, group = [each for each in real if each.result.solo], [each for each in real if not each.result.solo]

    def role(played: Played, standing: Standing) -> str:
        return str(screens.roles.get(standing.role, standing.role))

    def rankings(games: Sequence[Played]) -> list[Ranking]:
        found = [
            Ranking(_("Player"), records(games, _name), of_people=True),
            Ranking(_("Against"), records(games, _rival)),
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
    tables.add_score_lines()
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

    real = [each for each in played if not (each.result.practice or each.result.open)]
    by_game = [[each for each in real if each.game.key == key] for key in tables.games]
    return render_template(
        "person.html",
        name=name,
        games=[_profile(name, games) for games in by_game if any(each.standing_of(name) for each in games)],
        latest=own[:GAMES_OF_A_PERSON],
        others=[each for each in names if each != name],
        merged=known.merged_into(name),
        warning=warning,
    )


def _profile(name: str, games: Sequence[Played]) -> Profile:
    def kind(played: Played, standing: Standing) -> str:
        if standing.name != name:
            return ""
        return _rival(played, standing) or _("Solo") if played.result.solo else _("In a group")

    own = [standing for each in games if (standing := each.standing_of(name))]
    winners = [one for each in games for one in each.result.standings if each.result.is_win(one)]
    return Profile(games[0].game, records(games, kind), category_averages(own), category_averages(winners))


def _rival(played: Played, standing: Standing) -> str:
    """Returns the solo rival of a game, with his difficulty."""
    if played.result.margin is None:
        return ""
    return joined(filter(None, (str(played.game.rival), stored_words(played.result.difficulty))))


def _name(played: Played, standing: Standing) -> str:
    """Returns the person at a seat. One that nobody named is nobody's."""
    return standing.name if is_typed(standing.name) else ""
