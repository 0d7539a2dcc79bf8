"""Sending a solo game to a friend, and taking up one that a friend has sent."""

from typing import Any

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.box import Box, Entries
from referee.core.box_file import box_document
from referee.core.errors import BrokenRule
from referee.core.game import Game
from referee.core.language import _
from referee.core.share_code import BOX, CHALLENGE, share_code
from referee.tables.challenges import accept, as_challenger, challenge_of, played_here, read_challenge
from referee.web import visitor
from referee.web.hosting import host_only
from referee.web.names import seat_name
from referee.web.page import load_subject
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.setup import known_names
from referee.web.site import tables

blueprint = Blueprint("challenge", __name__)
blueprint.before_request(load_subject)


@blueprint.get("/t/<table_id>/challenge")
@host_only
def send() -> str:
    document = challenge_of(g.table, g.box)
    if document is None:
        raise BrokenRule(_("Only a finished game against a solo rival can be sent as a challenge."))
    return render_template("challenge/send.html", code=share_code(CHALLENGE, document.model_dump()))


@blueprint.route("/challenge", methods=FORM)
def receive() -> ResponseReturnValue:
    """Shows what a pasted `text` is, and starts its game."""
    challenge = None
    if "text" in request.args:
        with refusal_shown():
            challenge = read_challenge(tables, request.args["text"])
            if request.method == "POST":
                name = request.form.get("players.0", "").strip() or seat_name(0)
                table = accept(tables, challenge, name, visitor.actor(), request.form.get("_id"))
                return go_on(url_for("setup.setup", table_id=table.id))
    if challenge is None:
        return render_template("challenge/paste.html")
    own = played_here(tables, challenge)
    return render_template(
        "challenge/receive.html",
        challenge=challenge,
        own=own,
        own_result=as_challenger(own.result)
        if own and own.result and own.result.margin is not None
        else None,
        known=known_names(),
        keep_tiles=keep_tiles_url(challenge.game, challenge.entries),
    )


def keep_tiles_url(game: Game[Any], entries: Entries) -> str | None:
    """Returns the address of the import's preview, unless the owner's box holds all of that."""
    # A published default is nobody's to vouch for, so it does not become the owner's entry.
    offered = _beyond(Box(), game, entries)
    if not _beyond(tables.boxes.box(game), game, offered):
        return None
    code = share_code(BOX, box_document(game.key, game.sections, Box(offered)))
    return url_for("importing.import_file", game=game.key, text=code.replace(" ", ""))


def _beyond(box: Box, game: Game[Any], entries: Entries) -> Entries:
    """Returns the entries that a box lacks, or has otherwise."""
    found: dict[str, dict[str, Any]] = {}
    for section in game.sections:
        for key, value in entries.get(section.name, {}).items():
            if box.get(section, key) != section.parse(key, value):
                found.setdefault(section.name, {})[key] = value
    return found
