"""Starting a game, a score pad or a checklist, and going through its setup."""

import re
from contextlib import suppress
from typing import Any, Literal

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.errors import Unreadable
from referee.core.game import Game, Mode
from referee.core.language import _
from referee.pages import forms, visitor
from referee.pages.hosting import host_only
from referee.pages.languages import LANGUAGES, translations
from referee.pages.page import draw, open_game, open_table, page
from referee.pages.replies import FORM, form_page, redirect_to, table_page
from referee.pages.screens import Screens
from referee.pages.site import site
from referee.pages.view import View
from referee.tables import people, rematches
from referee.tables.table import COLOURS, Table

blueprint = Blueprint("setup", __name__)

PLAYED = ("game", "pad")
KNOWN_NAMES = 8
GAMES_FOR_NAMES = 30


@blueprint.route("/new/<game>", methods=FORM, defaults={"mode": "game"})
@blueprint.route("/new/<game>/<any(pad):mode>", methods=FORM)
def new(game: str, mode: Literal["game", "pad"]) -> ResponseReturnValue:
    screens = open_game(game)

    def drawn() -> str:
        options, colours = _next_game(screens, mode)
        return draw("new.html", mode=mode, options=options, colours=colours, known=_known_names())

    return form_page(drawn, lambda: _first_page(_start(screens.game, mode, *_posted(screens.game))))


@blueprint.post("/checklist/<game>")
def checklist(game: str) -> ResponseReturnValue:
    """There is one checklist a game, which keeps its ticks until it goes on into a game."""
    screens = open_game(game)
    table = _latest(screens.game, "checklist")
    if table is None:
        options, colours = _next_game(screens, "game")
        table = _start(screens.game, "checklist", {"players": _named(["", ""]), **options}, colours)
    return redirect_to(url_for(".setup", table_id=table.id))


@blueprint.post("/t/<table_id>/rematch")
@host_only
def rematch(table_id: str) -> ResponseReturnValue:
    tables = site().tables
    table = rematches.start(tables, tables.get(table_id), visitor.actor(), request.form.get("_id"))
    if visitor.has_chosen_seat(table_id):
        visitor.take_seat(table, visitor.own_seat(table_id))
    tables.redraw(table_id)
    following = request.form.get("_then") == "turn"
    return redirect_to(url_for("table.play", table_id=table.id) if following else _first_page(table))


@blueprint.route("/t/<table_id>/setup", methods=FORM)
def setup(table_id: str) -> ResponseReturnValue:
    return table_page(table_id, draw_setup)


def draw_setup(view: View[Any]) -> str:
    page().then = "here"
    return draw("~/setup.html", "table/setup.html")


@blueprint.route("/t/<table_id>/options", methods=FORM)
def options(table_id: str) -> ResponseReturnValue:
    """A checklist's players and options. In a game, only the names and colours can still change."""
    tables = site().tables

    def change() -> str:
        table = tables.get(table_id)
        chosen, colours = _posted(table.game)
        if table.row.mode == "checklist":
            command = {"id": forms.command_id(), "type": "set_up", "setup": chosen}
            tables.command(table_id, command, visitor.actor(table_id))
        elif rename := site().screens[table.game.key].rename:
            for seat in range(len(table.seats)):
                if name := chosen.get(f"name_{seat}"):
                    command = {"id": f"{forms.command_id()}-{seat}", **rename(seat, name)}
                    tables.command(table_id, command, visitor.actor(table_id))
        tables.set_colours(table_id, colours)
        return url_for("table.play", table_id=table_id)

    def drawn(view: View[Any]) -> str:
        return draw("table/options.html", known=_known_names() if page().is_host else [])

    return table_page(table_id, drawn, change)


@blueprint.post("/t/<table_id>/deal")
def deal_again(table_id: str) -> ResponseReturnValue:
    site().tables.deal_again(table_id, forms.command_id(), visitor.actor(table_id))
    return redirect_to(url_for(".setup", table_id=table_id))


@blueprint.post("/t/<table_id>/ticks")
def tick(table_id: str) -> ResponseReturnValue:
    view = open_table(table_id)
    if "_clear" in request.form:
        ticks = dict.fromkeys(view.table.ticks, False)
    else:
        sent = forms.decode(request.form)
        ticks = {step.id: sent[step.id] == "true" for step in view.steps if step.id in sent}
    site().tables.tick(table_id, ticks)
    return redirect_to(url_for(".setup", table_id=table_id))


@blueprint.post("/t/<table_id>/begin")
def begin(table_id: str) -> ResponseReturnValue:
    site().tables.go_on_into_game(table_id)
    return redirect_to(url_for("table.play", table_id=table_id))


def _start(game: Game[Any], mode: Mode, options: dict[str, Any], colours: list[str]) -> Table:
    request_id = request.form.get("_id")
    return site().tables.start(game, options, visitor.actor(), mode=mode, request=request_id, colours=colours)


def _first_page(table: Table) -> str:
    return url_for("table.play" if table.row.mode == "pad" else "setup.setup", table_id=table.id)


def _posted(game: Game[Any]) -> tuple[dict[str, Any], list[str]]:
    """The options and the colours."""
    count = min(forms.whole_number(request.form.get("_count")) or game.least_players, game.most_players + 1)
    names = _named([request.form.get(f"players.{seat}", "").strip() for seat in range(count)])
    colours = [request.form.get(f"_colour.{seat}", "") for seat in range(count)]
    return forms.decode(request.form) | {"players": names}, [
        each if each in COLOURS else "" for each in colours
    ]


def seat_name(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def is_typed(name: str) -> bool:
    """Whether it is a person's, and not one that a seat was given in any language."""
    stem = re.sub(r"\d", "{number}", name)
    return stem == name or all(stem != translations(tag).gettext("Player {number}") for tag in LANGUAGES)


def _named(names: list[str]) -> list[str]:
    """Nobody has to type a name: an empty one becomes its seat's."""
    return [name or seat_name(seat) for seat, name in enumerate(names)]


def _latest(game: Game[Any] | None, *modes: str) -> Table | None:
    tables = site().tables
    for each in tables.summaries(game=game and game.key, modes=modes, limit=1, order="created"):
        with suppress(Unreadable):
            return tables.get(each.row.id)
    return None


def _next_game(screens: Screens, mode: str) -> tuple[dict[str, Any], list[str]]:
    """As the last game ended; for a game's first time, with whoever played another one last."""
    if last := _latest(screens.game, mode, "game"):
        return {**screens.defaults, **rematches.next_options(site().tables, last)}, last.colours
    if last := _latest(None, *PLAYED):
        names = [seat.name for seat in last.seats if not seat.rival][: screens.game.most_players]
        if len(names) >= screens.game.least_players:
            return {**screens.defaults, "players": names}, last.colours
    return dict(screens.defaults), []


def _known_names() -> list[str]:
    tables = site().tables
    recent = tables.summaries(modes=PLAYED, limit=GAMES_FOR_NAMES)
    typed = [seat.name for each in recent for seat in each.seats if not seat.rival and is_typed(seat.name)]
    return list(dict.fromkeys(map(people.people(tables.store, typed).name, typed)))[:KNOWN_NAMES]
