"""Every failure as a sentence: JSON under /api/, and a page elsewhere."""

from flask import Blueprint, g, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from referee.core.errors import NotFound, Refusal, Stale, TooMuch, Unreadable
from referee.core.language import _
from referee.store.faults import StorageFault
from referee.web.site import site

blueprint = Blueprint("errors", __name__)

_STATUS = {NotFound: 404, Stale: 409, TooMuch: 413, Unreadable: 409}


def status_of(error: Refusal | StorageFault) -> int:
    return 503 if isinstance(error, StorageFault) else _STATUS.get(type(error), 422)


@blueprint.app_errorhandler(Refusal)
@blueprint.app_errorhandler(StorageFault)
def refused(error: Refusal | StorageFault) -> ResponseReturnValue:
    table_id = g.get("table_id")
    row = site().tables.find("id", table_id) if table_id and isinstance(error, NotFound) else None
    # The page of a deleted game follows the table, so that its phones are back when it is.
    return _reply(str(error), status_of(error), deleted=row if row and row.deleted else None)


@blueprint.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> ResponseReturnValue:
    limit = (request.max_content_length or 0) // 1024
    sentences = {
        404: _("There is no such page here."),
        405: _("This address does not take {method} requests.", method=request.method),
        413: _("That is too much: at most {size} kB can be sent here.", size=limit),
        500: _("Something went wrong in the app. The game is as it was before this step."),
    }
    status = error.code or 500
    response = make_response(_reply(sentences.get(status) or str(error.description), status))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _reply(message: str, status: int, deleted: object = None) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(error=message), status
    # Whatever was half drawn may be the very cause.
    for name in ("page", "screens", "box", "table", "view"):
        g.pop(name, None)
    return render_template("error.html", message=message, status=status, deleted=deleted), status
