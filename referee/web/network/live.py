"""Live updates. A phone asks for the page that it shows, and is answered when the table has changed."""

from flask import Blueprint, Response, g, request

from referee.core.errors import BadInput
from referee.core.language import _
from referee.web import visitor
from referee.web.forms import whole_number
from referee.web.network import access
from referee.web.network.hosting import network
from referee.web.site import site

blueprint = Blueprint("live", __name__)

# The change count of the page that the phone shows.
AFTER = "After-Change"
WAIT_SECONDS = 25


@blueprint.before_app_request
def wait_for_a_change() -> Response | None:
    """204 means: nothing to draw, so ask again, and with Retry-After only after that long."""
    table_id = g.table_id
    tables = site().tables
    if table_id is None or request.method != "GET" or AFTER not in request.headers:
        if table_id is not None:
            # This answer replaces the page that the phone was waiting to have redrawn.
            network().waiting.release(table_id, visitor.phone())
        return None
    after = whole_number(request.headers[AFTER])
    if after is None:
        raise BadInput(_("{cause}.", cause=_("Must be a whole number")), field=AFTER)

    def changed() -> bool:
        row = tables.find("id", table_id)
        return row is None or row.change_count != after

    outcome = network().waiting.wait(table_id, visitor.phone(), changed, WAIT_SECONDS)
    if outcome != "changed":
        return Response(status=204, headers={"Retry-After": "1"} if outcome == "no room" else {})
    # The change may have been a new invitation.
    access.admit()
    return None
