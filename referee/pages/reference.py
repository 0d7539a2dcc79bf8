"""What is open to all and needs no game: the rules reference and the quick calculators."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from referee.core.errors import Refusal
from referee.pages import forms
from referee.pages.errors import status_of
from referee.pages.hosting import open_to_all
from referee.pages.page import draw, open_game, page

blueprint = Blueprint("reference", __name__)


@blueprint.get("/rules/<game>")
@open_to_all
def rules(game: str) -> str:
    open_game(game)
    return draw("rules.html")


@blueprint.get("/tools/<game>/<name>")
@open_to_all
def tool(game: str, name: str) -> ResponseReturnValue:
    """The inputs are the query, so a calculation survives Back and reload, and can be shared."""
    tool, status = open_game(game).tools.get(name) or abort(404), 200
    try:
        answer = tool.compute(forms.decode(request.args), page().box)
    except Refusal as refusal:
        page().refusal, status = refusal, status_of(refusal)
        answer = tool.compute({}, page().box)
    return draw(f"~/tools/{name}.html", tool=tool, answer=answer, refused=status != 200), status
