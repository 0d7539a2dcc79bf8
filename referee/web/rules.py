"""Rules questions, the reference, the player aid and the teaching cards, with or without a table."""

from flask import Blueprint, g, render_template, request

from referee.core.answers import reference
from referee.core.texts import worded
from referee.web import forms
from referee.web.asking import Search
from referee.web.hosting import open_to_all
from referee.web.page import load_subject

blueprint = Blueprint("rules", __name__)
blueprint.before_request(load_subject)


@blueprint.get("/rules/<game>")
@blueprint.get("/t/<table_id>/rules")
@open_to_all
def question() -> str:
    """Answers the question `q`, or shows the answer that a tapped term or question names as `a`."""
    topics = reference(g.screens.game, _state(), g.box)
    typed, named = request.args.get("q", ""), request.args.get("a")
    topic = next((topic for topic in topics if any(each.id == named for each in topic.answers)), None)
    search = Search(g.screens.game, topics, typed)
    if topic and not typed:
        found = sorted(topic.answers, key=lambda each: each.id != named)[:5]
    else:
        found = search.answers()
    unknown = search.unknown_words()
    return render_template("rules/question.html", typed=typed, found=found, unknown=unknown, topics=topics)


@blueprint.get("/rules/<game>/all")
@blueprint.get("/t/<table_id>/rules/all")
@open_to_all
def everything() -> str:
    return render_template("rules/everything.html", topics=reference(g.screens.game, _state(), g.box))


@blueprint.get("/rules/<game>/aid")
@blueprint.get("/t/<table_id>/rules/aid")
@open_to_all
def aid() -> str:
    game, seat = g.screens.game, _own_seat()
    return render_template(
        "rules/aid.html", cards=worded(game.texts.aid, game.facts(_state(), g.box, seat)), own=seat
    )


@blueprint.get("/rules/<game>/teach")
@blueprint.get("/t/<table_id>/rules/teach")
@open_to_all
def teach() -> str:
    game = g.screens.game
    cards = worded(game.texts.cards, game.facts(_state(), g.box, None))
    at = min(forms.whole_number(request.args.get("card")) or 0, len(cards) - 1)
    return render_template("rules/teach.html", cards=cards, at=at)


def _state() -> object:
    return g.table.state if "table" in g else None


def _own_seat() -> int | None:
    if "view" not in g:
        return None
    seats = (g.view.chosen_seat, g.view.own_seat, 0 if len(g.view.people) == 1 else None)
    return next((seat for seat in seats if seat in g.view.people), None)
