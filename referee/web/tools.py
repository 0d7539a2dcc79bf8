"""The quick calculators, which are open to all and need no game."""

from flask import Blueprint, abort, g, render_template, request

from referee.web import forms
from referee.web.hosting import open_to_all
from referee.web.page import load_subject, own_template
from referee.web.responses import refusal_shown

blueprint = Blueprint("tools", __name__)
blueprint.before_request(load_subject)


@blueprint.get("/tools/<game>/<name>")
@open_to_all
def tool(name: str) -> str:
    """The inputs are the query, so a calculation survives Back and reload, and can be shared."""
    tool, template = g.screens.tools.get(name) or abort(404), own_template(f"tools/{name}.html")
    with refusal_shown():
        answer = tool.compute(forms.decode(request.args), g.box)
        return render_template(template, tool=tool, answer=answer, refused=False)
    return render_template(template, tool=tool, answer=tool.compute({}, g.box), refused=True)
