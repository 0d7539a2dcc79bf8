"""The records of each game and of each person."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.checking import clipped
from referee.core.errors import BadInput, NotFound
from referee.core.language import _
from referee.core.result import Standing
from referee.pages.charts import margin_chart
from referee.pages.page import draw, open_game
from referee.pages.replies import FORM, form_page
from referee.pages.site import site
from referee.tables import people
from referee.tables.records import Played, Record, finished_games, records

blueprint = Blueprint("records", __name__)

GAMES_OF_A_PERSON = 20


@dataclass(frozen=True)
class Ranking:
    heading: str
    records: list[Record]
    of_people: bool = False


@blueprint.get("/history/<game>")
def of_game(game: str) -> str:
    screens = open_game(game)
    played = finished_games(site().tables, game)[0]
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
    return draw(
        "records.html",
        group=rankings(group),
        solo=rankings(solo),
        practice=rankings(practice)[:1],
        margins=margin_chart(solo),
    )


@blueprint.get("/people")
def everyone() -> str:
    return draw("people.html", records=records(finished_games(site().tables)[0], _name))


@blueprint.route("/person", methods=FORM)
def person() -> ResponseReturnValue:
    tables = site().tables
    played, known = finished_games(tables)
    typed, names = request.args.get("name", ""), sorted(record.name for record in records(played, _name))
    name = typed if typed in names else known.name(typed)
    if name not in names:
        raise NotFound(_("Nobody called “{name}” has finished a game here.", name=clipped(name)))
    own = [each for each in played if each.has(name)]

    def change() -> str:
        if "separate" in request.form:
            people.separate(tables.store, request.form["separate"])
        elif request.form.get("other") in names:
            people.merge(tables.store, request.form["other"], name)
        else:
            raise BadInput(_("Choose the other name first."), field="other")
        return url_for(".person", name=name, merged=len(people.aliases(tables.store)))

    def title(played: Played, standing: Standing) -> str:
        return played.game.title if standing.name == name else ""

    def by_game(solo: bool) -> list[Record]:
        return records([each for each in own if each.result.solo == solo and not each.result.practice], title)

    def drawn() -> str:
        return draw(
            "person.html",
            name=name,
            group=by_game(solo=False),
            solo=by_game(solo=True),
            latest=own[:GAMES_OF_A_PERSON],
            others=[each for each in names if each != name],
            merged=known.merged_into(name),
        )

    return form_page(drawn, change)


def _name(played: Played, standing: Standing) -> str:
    return standing.name
