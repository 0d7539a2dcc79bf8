"""Live updates. A phone asks for the page that it shows, and is answered when the table has changed."""

from contextlib import ExitStack

from flask import Blueprint, Response, g, request

from referee.core.errors import BadInput
from referee.web import access
from referee.web.pages import whole_number
from referee.web.site import site

blueprint = Blueprint("live", __name__)

# The pulse of the page that the phone shows.
AFTER = "After-Pulse"
WAIT_SECONDS = 25


@blueprint.before_app_request
def wait_for_a_change() -> Response | None:
    """204 means: nothing to draw, so ask again, and with Retry-After only after that long."""
    table_id = (request.view_args or {}).get("table_id")
    tables = site().tables
    if table_id is None or request.method != "GET" or AFTER not in request.headers:
        _take_turn(waits=False)
        if table_id is not None:
            # This answer replaces the page that the phone was waiting to have redrawn.
            tables.waiting.send_home(table_id, access.phone())
        return None
    after = whole_number(request.headers[AFTER])
    if after is None:
        raise BadInput(f"{AFTER}: must be a whole number.")

    def changed() -> bool:
        row = tables.find("id", table_id)
        return row is None or row.pulse != after

    outcome = tables.waiting.wait(table_id, access.phone(), changed, WAIT_SECONDS)
    _take_turn(waits=True)
    if outcome != "changed":
        return Response(status=204, headers={"Retry-After": "1"} if outcome == "no room" else {})
    # The change may have been a new invitation.
    access.admit()
    return None


@blueprint.teardown_app_request
def give_way(_: BaseException | None) -> None:
    if turn := g.pop("turn", None):
        turn.close()


def _take_turn(*, waits: bool) -> None:
    g.turn = ExitStack()
    g.turn.enter_context(site().right_of_way.turn(waits=waits))
