"""Joining a table by QR code or typed code, and inviting others."""

import ipaddress
from urllib.parse import urlsplit

import qrcode
from flask import Blueprint, Response, abort, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from qrcode.image.svg import SvgPathFillImage

from referee.core.errors import BadInput, NotFound
from referee.core.language import _
from referee.store.rows import TableRow
from referee.tables.invitations import tidy_code
from referee.web import visitor
from referee.web.hosting import host_only, open_to_all
from referee.web.network.addresses import addresses
from referee.web.network.hosting import network, same
from referee.web.page import load_subject, page
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("join", __name__)
blueprint.before_request(load_subject)


@blueprint.route("/join", methods=FORM)
@open_to_all
def by_code() -> ResponseReturnValue:
    if request.method == "POST":
        guess = network().guesses.take(request.remote_addr or "")
        if guess is None:
            abort(429, _("Too many wrong codes were tried. Wait a minute, or scan the game’s QR code."))
        with refusal_shown():
            row = tables.find("code", tidy_code(request.form.get("code", "")))
            if row is None or row.deleted:
                raise BadInput(_("No game has that code."), field="code")
            network().guesses.forgive(guess)
            return go_on(_admit(row))
    return render_template("join.html")


@blueprint.get("/j/<invitation>")
@open_to_all
def by_invitation(invitation: str) -> ResponseReturnValue:
    row = tables.find("invitation", invitation)
    if row is None or row.deleted:
        raise NotFound(_("This invitation is no longer good. Ask for the game’s QR code again."))
    return redirect(_admit(row), 303)


@blueprint.get("/host/<secret>")
@open_to_all
def as_host(secret: str) -> ResponseReturnValue:
    if not same(secret, network().secret):
        abort(403, _("This is not the host’s link. Scan the QR code in the terminal again."))
    session["host"] = session.permanent = True
    return redirect(url_for("home.home"), 303)


@blueprint.get("/t/<table_id>/table")
def invite() -> str:
    alone = network().only_loopback and not network().public_url
    choices = addresses() if page().is_host and not (network().public_url or alone) else []
    lost = not alone and _is_this_machine(urlsplit(origin()).hostname or "")
    return render_template("table/invite.html", origin=origin(), alone=alone, lost=lost, addresses=choices)


@blueprint.get("/t/<table_id>/qr.svg")
def qr_code() -> Response:
    link = origin() + url_for(".by_invitation", invitation=g.table.row.invitation)
    image = qrcode.make(link, image_factory=SvgPathFillImage, border=3)
    return Response(image.to_string(), mimetype="image/svg+xml")


@blueprint.post("/t/<table_id>/renew")
@host_only
def renew() -> ResponseReturnValue:
    tables.renew_invitation(g.table.id)
    return redirect(url_for(".invite", table_id=g.table.id), 303)


@blueprint.post("/t/<table_id>/address")
@host_only
def pick_address() -> ResponseReturnValue:
    picked = request.form.get("address")
    if picked not in [address.ip for address in addresses()]:
        raise BadInput(_("That is not one of this machine’s addresses."))
    network().address = picked
    tables.redraw(g.table.id)
    return redirect(url_for(".invite", table_id=g.table.id), 303)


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
    table = tables.get(row.id)
    if len(table.state.people) > 1 and row.mode != "checklist" and visitor.own_seat(row.id) is None:
        return url_for("table.seat", table_id=row.id)
    return url_for("setup.setup" if table.in_setup else "table.play", table_id=row.id)
