"""Starting a game, a score pad or a checklist, and going through its setup."""

import json
from contextlib import suppress
from typing import Any, Literal

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.errors import Unreadable
from referee.core.game import Game, Mode
from referee.tables import people, rematches
from referee.tables.table import COLOURS, Table
from referee.web import forms, visitor
from referee.web.hosting import host_only
from referee.web.names import is_typed, seat_name
from referee.web.page import load_subject, own_template, page
from referee.web.responses import FORM, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("setup", __name__)
blueprint.before_request(load_subject)

PLAYED = ("game", "pad")
KNOWN_NAMES = 8
GAMES_FOR_NAMES = 30


@blueprint.route("/new/<game>", methods=FORM, defaults={"mode": "game"})
@blueprint.route("/new/<game>/<any(pad):mode>", methods=FORM)
def new(mode: Literal["game", "pad"]) -> ResponseReturnValue:
    if request.method == "POST":
        with refusal_shown():
            return go_on(_first_page(_start(mode, _posted_options(), _posted_colours())))
    options, colours = _next_game(mode)
    return render_template("new.html", mode=mode, options=options, colours=colours, known=known_names())


@blueprint.post("/checklist/<game>")
def checklist() -> ResponseReturnValue:
    """Opens the game's one checklist, which keeps its ticks until it goes on into a game."""
    table = _latest(g.screens.game, "checklist")
    if table is None:
        options, colours = _next_game("game")
        table = _start("checklist", {"players": [seat_name(0), seat_name(1)], **options}, colours)
    return redirect(url_for(".setup", table_id=table.id), 303)


@blueprint.post("/t/<table_id>/rematch")
@host_only
def rematch() -> ResponseReturnValue:
    if g.table.challenger:
        return redirect(url_for(".new", game=g.table.game.key), 303)
    table = rematches.start(tables, g.table, visitor.actor(), request.form.get("_id"))
    if visitor.has_chosen_seat(g.table.id):
        visitor.take_seat(table, visitor.own_seat(g.table.id))
    tables.redraw(g.table.id)
    following = request.form.get("_then") == "turn"
    return redirect(url_for("table.play", table_id=table.id) if following else _first_page(table), 303)


@blueprint.route("/t/<table_id>/setup", methods=FORM)
def setup() -> ResponseReturnValue:
    if request.method == "POST":
        with refusal_shown():
            tables.command(g.table.id, forms.command(), visitor.actor(g.table.id))
            return go_on(page().url("table.play"))
    return render_setup()


def render_setup() -> str:
    page().then = "here"
    return render_template([own_template("setup.html"), "table/setup.html"])


@blueprint.route("/t/<table_id>/options", methods=FORM)
def options() -> ResponseReturnValue:
    """Changes a checklist's players and options. In a game, only the names and colours can still change."""
    if request.method == "POST":
        with refusal_shown():
            if command := _options_command():
                tables.command(g.table.id, {"id": forms.command_id(), **command}, visitor.actor(g.table.id))
            if _posted_colours() != g.table.colours:
                tables.edit(g.table.id, colours=json.dumps(_posted_colours()))
            return go_on(page().url("table.play"))
    return render_template("table/options.html", known=known_names() if page().is_host else [])


@blueprint.post("/t/<table_id>/deal")
def deal_again() -> ResponseReturnValue:
    tables.deal_again(g.table.id, forms.command_id(), visitor.actor(g.table.id))
    return redirect(page().url(".setup"), 303)


@blueprint.post("/t/<table_id>/ticks")
def tick() -> ResponseReturnValue:
    if "_clear" in request.form:
        ticks = dict.fromkeys(g.table.ticks, False)
    else:
        sent = forms.decode(request.form)
        ticks = {step.id: sent[step.id] == "true" for step in g.view.steps if step.id in sent}
    tables.tick(g.table.id, ticks)
    return redirect(page().url(".setup"), 303)


@blueprint.post("/t/<table_id>/begin")
def begin() -> ResponseReturnValue:
    tables.begin_play(g.table.id)
    return redirect(page().url("table.play"), 303)


def _start(mode: Mode, options: dict[str, Any], colours: list[str]) -> Table:
    game, request_id = g.screens.game, request.form.get("_id")
    return tables.start(
        game, options, visitor.actor(), mode=mode, request=request_id, colours=colours, in_setup=True
    )


def _first_page(table: Table) -> str:
    return url_for("table.play" if table.row.mode == "pad" else "setup.setup", table_id=table.id)


def _options_command() -> dict[str, Any] | None:
    if g.table.row.mode == "checklist":
        return {"type": "set_up", "setup": _posted_options()}
    # Only the names that were changed come, so that another phone's change stays.
    sent, state = request.form, g.table.state
    changed = {
        seat: sent[name]
        for seat in state.people
        if sent.get(name := f"names.{seat}") != sent.get(f"~{name}") and name in sent
    }
    return (
        {"type": "rename", "names": [changed.get(seat, state.name(seat)) for seat in state.people]}
        if changed
        else None
    )


def _posted_seats() -> range:
    game = g.screens.game
    return range(
        min(forms.whole_number(request.form.get("_count")) or game.least_players, game.most_players + 1)
    )


def _posted_options() -> dict[str, Any]:
    """Nobody has to type a name: an empty one becomes its seat's."""
    names = [request.form.get(f"players.{seat}", "").strip() or seat_name(seat) for seat in _posted_seats()]
    return forms.decode(request.form) | {"players": names}


def _posted_colours() -> list[str]:
    colours = [request.form.get(f"_colour.{seat}", "") for seat in _posted_seats()]
    return [each if each in COLOURS else "" for each in colours]


def _latest(game: Game[Any] | None, *modes: str) -> Table | None:
    for each in tables.summaries(game=game and game.key, modes=modes, limit=1, order="created"):
        with suppress(Unreadable):
            return tables.get(each.row.id)
    return None


def _next_game(mode: str) -> tuple[dict[str, Any], list[str]]:
    """Returns the options and colours as the last game ended, or else with whoever played another game."""
    game, defaults = g.screens.game, g.screens.defaults
    if last := _latest(game, mode, "game"):
        return {**defaults, **rematches.next_options(tables, last)}, last.colours
    if last := _latest(None, *PLAYED):
        names = [seat.name for seat in last.seats if not seat.rival][: game.most_players]
        if len(names) >= game.least_players:
            return {**defaults, "players": names}, last.colours
    return dict(defaults), []


def known_names() -> list[str]:
    recent = tables.summaries(modes=PLAYED, limit=GAMES_FOR_NAMES)
    typed = [seat.name for each in recent for seat in each.seats if not seat.rival and is_typed(seat.name)]
    return list(dict.fromkeys(map(people.people(tables.store, typed).name, typed)))[:KNOWN_NAMES]
