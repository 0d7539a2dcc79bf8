"""Every failure as a sentence: JSON under /api/, and a page elsewhere."""

from flask import Blueprint, jsonify, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from referee.core.errors import NotFound, Refusal, Stale, TooMuch, Unreadable
from referee.store.faults import StorageFault

blueprint = Blueprint("errors", __name__)

_STATUS = {NotFound: 404, Stale: 409, TooMuch: 413, Unreadable: 409}


def status_of(error: Refusal | StorageFault) -> int:
    return 503 if isinstance(error, StorageFault) else _STATUS.get(type(error), 422)


@blueprint.app_errorhandler(Refusal)
@blueprint.app_errorhandler(StorageFault)
def refused(error: Refusal | StorageFault) -> ResponseReturnValue:
    return _reply(str(error), status_of(error))


@blueprint.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> ResponseReturnValue:
    limit = (request.max_content_length or 0) // 1024
    sentences = {
        404: "There is no such page here.",
        405: f"This address does not take {request.method} requests.",
        413: f"That is too much: at most {limit:,} kB can be sent here.",
        500: "Something went wrong in the app. The game is as it was before this step.",
    }
    status = error.code or 500
    response = make_response(_reply(sentences.get(status) or str(error.description), status))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _reply(message: str, status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(error=message), status
    return render_template("error.html", message=message, status=status), status
