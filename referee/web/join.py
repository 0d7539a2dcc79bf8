"""Joining a table by QR code or typed code, and inviting others."""

import ipaddress
from urllib.parse import urlsplit

import qrcode
from flask import Blueprint, Response, abort, request, session, url_for
from flask.typing import ResponseReturnValue
from qrcode.image.svg import SvgPathFillImage

from referee.core.errors import BadInput, NotFound
from referee.core.language import _
from referee.pages import visitor
from referee.pages.hosting import host_only, open_to_all
from referee.pages.page import draw, open_table, page
from referee.pages.replies import FORM, form_page, redirect_to
from referee.pages.site import site
from referee.store.rows import TableRow
from referee.tables.invitations import tidy_code
from referee.web.addresses import addresses
from referee.web.network import network, same

blueprint = Blueprint("join", __name__)


@blueprint.route("/join", methods=FORM)
@open_to_all
def by_code() -> ResponseReturnValue:
    def join() -> str:
        guess = network().guesses.take(request.remote_addr or "")
        if guess is None:
            abort(429, _("Too many wrong codes were tried. Wait a minute, or scan the game’s QR code."))
        row = site().tables.find("code", tidy_code(request.form.get("code", "")))
        if row is None or row.deleted:
            raise BadInput(_("No game has that code."), field="code")
        network().guesses.forgive(guess)
        return _admit(row)

    return form_page(lambda: draw("join.html"), join)


@blueprint.get("/j/<invitation>")
@open_to_all
def by_invitation(invitation: str) -> ResponseReturnValue:
    row = site().tables.find("invitation", invitation)
    if row is None or row.deleted:
        raise NotFound(_("This invitation is no longer good. Ask for the game’s QR code again."))
    return redirect_to(_admit(row))


@blueprint.get("/host/<secret>")
@open_to_all
def as_host(secret: str) -> ResponseReturnValue:
    if not same(secret, network().secret):
        abort(403, _("This is not the host’s link. Scan the QR code in the terminal again."))
    session["host"] = session.permanent = True
    return redirect_to(url_for("home.home"))


@blueprint.get("/t/<table_id>/table")
def invite(table_id: str) -> str:
    open_table(table_id)
    alone = network().only_loopback and not network().public_url
    choices = addresses() if page().is_host and not (network().public_url or alone) else []
    lost = not alone and _is_this_machine(urlsplit(origin()).hostname or "")
    return draw("table/invite.html", origin=origin(), alone=alone, lost=lost, addresses=choices)


@blueprint.get("/t/<table_id>/qr.svg")
def qr_code(table_id: str) -> Response:
    link = origin() + url_for(".by_invitation", invitation=site().tables.get(table_id).row.invitation)
    image = qrcode.make(link, image_factory=SvgPathFillImage, border=3)
    return Response(image.to_string(), mimetype="image/svg+xml")


@blueprint.post("/t/<table_id>/renew")
@host_only
def renew(table_id: str) -> ResponseReturnValue:
    site().tables.renew_invitation(table_id)
    return redirect_to(url_for(".invite", table_id=table_id))


@blueprint.post("/t/<table_id>/address")
@host_only
def pick_address(table_id: str) -> ResponseReturnValue:
    picked = request.form.get("address")
    if picked not in [address.ip for address in addresses()]:
        raise BadInput(_("That is not one of this machine’s addresses."))
    site().tables.get(table_id)
    network().address = picked
    site().tables.redraw(table_id)
    return redirect_to(url_for(".invite", table_id=table_id))


def origin() -> str:
    """Where another phone should go: not localhost, which would be that phone itself."""
    if public := network().public_url:
        return public
    here, address = urlsplit(request.host_url), network().address
    if address is None and not network().only_loopback and _is_this_machine(here.hostname or ""):
        address = next((each.ip for each in addresses()), None)
    return f"http://{address}:{here.port or 80}" if address else request.host_url.rstrip("/")


def _is_this_machine(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost"
    return ip.is_loopback or ip.is_unspecified


def _admit(row: TableRow) -> str:
    visitor.remember("invitations", row.id, row.invitation)
    people = [seat for seat in site().tables.get(row.id).seats if not seat.rival]
    seated = len(people) == 1 or row.mode == "checklist" or visitor.own_seat(row.id) is not None
    return url_for("table.play" if seated else "table.seat", table_id=row.id)
