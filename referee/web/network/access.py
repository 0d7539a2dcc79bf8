"""Who may see what. A route is the host's unless it is marked open, or belongs to a table."""

from flask import Blueprint, abort, current_app, g, request

from referee.core.language import _
from referee.web.hosting import is_closed_to_guests
from referee.web.network.hosting import network
from referee.web.site import site

blueprint = Blueprint("access", __name__)


@blueprint.before_app_request
def admit() -> None:
    if request.endpoint in (None, "static"):
        return
    mark = getattr(current_app.view_functions[request.endpoint or ""], "access", None)
    table_id = g.table_id
    if (mark == "open" and table_id is None) or network().is_host():
        return
    if table_id is None and (advice := network().advice()):
        abort(403, advice)
    if table_id is None or mark == "host":
        abort(403, _("Only the host can do this: use the computer that runs the app, or scan its QR code."))
    # A stranger is not told whether the table exists.
    row = site().tables.find("id", table_id)
    if not (row and network().is_invited(row)):
        abort(403, _("This phone has no invitation to that game. Scan its QR code, or type its code."))
    if request.method != "GET" and request.endpoint != "table.seat" and is_closed_to_guests(row):
        abort(403, _("This game ended a while ago, so only the host can still change it."))
