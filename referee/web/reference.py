"""What is open to all and needs no game: the rules reference and the quick calculators."""

from flask import Blueprint, abort, g, render_template, request
from flask.typing import ResponseReturnValue

from referee.core.box import Box
from referee.core.errors import Refusal
from referee.web import forms
from referee.web.access import open_to_all
from referee.web.errors import status_of
from referee.web.site import screens_of

blueprint = Blueprint("reference", __name__)


@blueprint.get("/rules/<game>")
@open_to_all
def rules(game: str) -> str:
    g.screens = screens_of(game)
    return render_template("rules.html", game=g.screens.game)


@blueprint.get("/tools/<game>/<name>")
@open_to_all
def tool(game: str, name: str) -> ResponseReturnValue:
    """The inputs are the query, so a calculation survives Back and reload, and can be shared."""
    g.screens = screens = screens_of(game)
    if name not in screens.tools:
        abort(404)
    g.box = Box()
    page, status = screens.tools[name], 200
    try:
        context = page.context(forms.decode(request.args))
    except Refusal as refusal:
        g.refusal, status = refusal, status_of(refusal)
        context = page.context({})
    template = f"{screens.folder}/tools/{name}.html"
    return render_template(template, game=screens.game, tool=page, refused=status != 200, **context), status
