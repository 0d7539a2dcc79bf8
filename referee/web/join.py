"""Joining a table by QR code or typed code, picking a seat, and inviting others."""

import ipaddress
from urllib.parse import urlsplit

import qrcode
from flask import Blueprint, Response, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from qrcode.image.svg import SvgPathFillImage

from referee.core.errors import BadInput, NotFound
from referee.store.rows import TableRow
from referee.tables.invitations import tidy_code
from referee.web import access
from referee.web.access import host_only, open_to_all
from referee.web.addresses import addresses
from referee.web.pages import form_page, see, whole_number
from referee.web.site import site
from referee.web.table_pages import draw, look, take_seat

blueprint = Blueprint("join", __name__)


@blueprint.route("/join", methods=["GET", "POST"])
@open_to_all
def by_code() -> ResponseReturnValue:
    def join() -> str:
        guess = site().guesses.take(request.remote_addr or "")
        if guess is None:
            abort(429, "Too many wrong codes were tried. Wait a minute, or scan the game's QR code.")
        row = site().tables.find("code", tidy_code(request.form.get("code", "")))
        if row is None or row.deleted:
            raise BadInput(
                "code: no game has that code. It is under Table on a phone that has joined.", field="code"
            )
        site().guesses.forgive(guess)
        return _admit(row)

    return form_page(lambda: render_template("join.html"), join)


@blueprint.get("/j/<invitation>")
@open_to_all
def by_invitation(invitation: str) -> ResponseReturnValue:
    row = site().tables.find("invitation", invitation)
    if row is None or row.deleted:
        raise NotFound("This invitation is no longer good. Ask for the game's QR code again.")
    return see(_admit(row))


@blueprint.get("/host/<secret>")
@open_to_all
def as_host(secret: str) -> ResponseReturnValue:
    if not access.same(secret, site().secret):
        abort(403, "This is not the host's link. Scan the QR code in the terminal again.")
    session["host"] = session.permanent = True
    return see(url_for("home.home"))


@blueprint.route("/t/<table_id>/seat", methods=["GET", "POST"])
def seat(table_id: str) -> ResponseReturnValue:
    def sit() -> str:
        take_seat(look(table_id).table, whole_number(request.form.get("seat")))
        return url_for("table.play", table_id=table_id)

    return form_page(lambda: draw(table_id, "table/seat.html"), sit)


@blueprint.route("/t/<table_id>/table", methods=["GET"])
def invite(table_id: str) -> str:
    alone = site().only_loopback and not site().public_url
    choices = addresses() if access.is_host() and not (site().public_url or alone) else []
    tables = site().tables
    guest_entries = tables.boxes.guest_entries(tables.get(table_id).game, table_id)
    return draw(
        table_id,
        "table/invite.html",
        base=base_url(),
        alone=alone,
        addresses=choices,
        guest_entries=guest_entries,
    )


@blueprint.get("/t/<table_id>/qr.svg")
def qr_code(table_id: str) -> Response:
    link = base_url() + url_for(".by_invitation", invitation=site().tables.get(table_id).row.invitation)
    image = qrcode.make(link, image_factory=SvgPathFillImage, border=3)
    return Response(image.to_string(), mimetype="image/svg+xml")


@blueprint.post("/t/<table_id>/renew")
@host_only
def renew(table_id: str) -> ResponseReturnValue:
    site().tables.renew_invitation(table_id)
    return see(url_for(".invite", table_id=table_id))


@blueprint.post("/t/<table_id>/address")
@host_only
def pick_address(table_id: str) -> ResponseReturnValue:
    picked = request.form.get("address")
    if picked not in [address.ip for address in addresses()]:
        raise BadInput("That is not one of this machine's addresses.")
    site().address = picked
    site().tables.redraw(table_id)
    return see(url_for(".invite", table_id=table_id))


def base_url() -> str:
    """Where another phone should go: never localhost, which would be that phone itself."""
    if public := site().public_url:
        return public
    here = urlsplit(request.host_url)
    address = site().address
    if address is None and not site().only_loopback and _is_this_machine(here.hostname or ""):
        address = next((each.ip for each in addresses()), None)
    return f"http://{address}:{here.port or 80}" if address else request.host_url.rstrip("/")


def _is_this_machine(name: str) -> bool:
    try:
        ip = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost"
    return ip.is_loopback or ip.is_unspecified


def _admit(row: TableRow) -> str:
    access.remember("invitations", row.id, row.invitation)
    people = [seat for seat in site().tables.get(row.id).seats if not seat.rival]
    seated = len(people) == 1 or row.mode == "checklist" or access.own_seat(row.id) is not None
    return url_for("table.play" if seated else "join.seat", table_id=row.id)
