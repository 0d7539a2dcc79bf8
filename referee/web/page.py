"""What a request is about, on `g`, and the helpers that templates know as `page`.

`g.screens` and `g.box` are there for a game's pages, and `g.table` and `g.view` for a table's too.
"""

import itertools
import re
import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, Response, g, request, url_for
from werkzeug.datastructures import MultiDict

from referee.core.box import Box
from referee.core.errors import BadInput, Refusal
from referee.core.wording import labelled
from referee.store.faults import StorageFault
from referee.views.screens import Screens
from referee.views.view import View
from referee.web import forms, visitor
from referee.web.hosting import is_closed_to_guests
from referee.web.site import screens_of, site, tables

blueprint = Blueprint("page", __name__)

# Holds an unsent form, for a preview.
ENTERED = "_entered"
_NOTHING: MultiDict[str, str] = MultiDict()


@dataclass
class Page:
    """`taken` is true once the posted form has been carried out. `form` is the one being drawn."""

    refusal: Refusal | StorageFault | None = None
    status: int | None = None
    taken: bool = False
    form: str = ""
    template: str = ""
    # Where forms go on to, unless they say otherwise.
    then: str = ""
    _ids: "itertools.count[int]" = field(default_factory=itertools.count)

    # Macros do not see a template's context, so they reach these through the page.
    @property
    def screens(self) -> Screens | None:
        return g.get("screens")  # type: ignore[no-any-return]

    @property
    def view(self) -> View[Any] | None:
        return g.get("view")  # type: ignore[no-any-return]

    @property
    def box(self) -> Box:
        return g.get("box", Box())  # type: ignore[no-any-return]

    @cached_property
    def is_host(self) -> bool:
        return site().hosting.is_host()

    @property
    def read_only(self) -> bool:
        return not self.is_host and is_closed_to_guests(g.table.row)

    @property
    def wide(self) -> bool:
        """Whether what only a laptop or a TV shows is worth drawing."""
        return "Mobi" not in request.headers.get("User-Agent", "")

    @cached_property
    def address(self) -> str:
        """Its own address. A sheet's names its seat, so that no later turn changes whom it is for."""
        query = [pair for pair in request.args.items(multi=True) if pair[0] not in (ENTERED, "_seen")]
        if self.view and request.endpoint == "table.sheet" and "for" not in request.args:
            query.append(("for", str(self.view.seat)))
        return f"{request.script_root}{request.path}?{urlencode(query)}".removesuffix("?")

    @property
    def seen(self) -> int | None:
        """The version at which a sheet was opened. A live update passes it on."""
        if request.endpoint != "table.sheet":
            return None
        return forms.whole_number(request.args.get("_seen")) or int(g.table.version)

    @cached_property
    def _stem(self) -> str:
        return secrets.token_urlsafe(9)

    def new_id(self) -> str:
        return f"{self._stem}{next(self._ids)}"

    def url(self, endpoint: str, **query: Any) -> str:
        """Returns an address at this page's table."""
        return url_for(endpoint, table_id=g.table.id, **query)

    @property
    def way_back(self) -> str:
        """The table's main page, which is its checklist until play has begun."""
        table = g.table
        unplayed = all(move.sets_up or table.game.corrects(move.command) for move in table.moves)
        if table.in_setup and unplayed and request.endpoint != "table.sheet":
            return self.url("setup.setup")
        return self.url("table.play", seat=g.view.chosen_seat)

    def sheet_url(self, name: str, seat: int | None = None, **query: Any) -> str:
        seats = {"for": g.view.seat if seat is None else seat, "seat": g.view.chosen_seat}
        return self.url("table.sheet", name=name, **seats, **query)

    def game_url(self, endpoint: str, **query: Any) -> str:
        """Returns the address of a page that a game has both at a table and away from one."""
        if self.view:
            return self.url(endpoint, **query)
        return url_for(endpoint, game=g.screens.game.key, **query)

    def rule_url(self, rule: str) -> str:
        return self.game_url("rules.everything", _anchor=rule)

    def box_url(self, section: str, key: str | None = None, **query: Any) -> str:
        """Returns the address of an entry's editor. Without a key, it adds one."""
        return self.game_url("box.edit", section=section, key=key, **query)

    def open_form(self, form: str) -> str:
        self.form = form
        return ""

    def value(self, name: str, otherwise: object) -> object:
        """Returns what was typed into the form being drawn, if that form was just refused."""
        values = self._sent().getlist(name)
        # A field that was left as it was drawn follows the table.
        return values[-1] if values and values[-1] != self._sent().get(f"~{name}") else otherwise

    def values(self, name: str, otherwise: list[object]) -> list[str]:
        sent = self._sent()
        as_drawn = f"~{name}" in sent and set(sent.getlist(name)) == set(sent[f"~{name}"].split("\t")) - {""}
        untouched = not sent or as_drawn or (name not in sent and "_only" in sent)
        return [str(value) for value in otherwise] if untouched else sent.getlist(name)

    def error(self, name: str) -> str:
        """Returns the refusal, if it is about this field. It is then not shown a second time."""
        refusal = self.refusal
        if not isinstance(refusal, Refusal) or refusal.fix or not self._sent():
            return ""
        if not f"{refusal.field}.".startswith(name.removesuffix("[]").removesuffix(":json") + "."):
            return ""
        self.refusal = None
        return refusal.message

    @property
    def complaint(self) -> str:
        """The refusal that no field has shown. One about a field's value then names that field."""
        if isinstance(self.refusal, BadInput) and self.refusal.field not in ("", "text", "file"):
            return labelled(re.sub(r"[._]", " ", self.refusal.field).capitalize(), self.refusal.message)
        return self.refusal.message if isinstance(self.refusal, Refusal) else str(self.refusal)

    def _sent(self) -> MultiDict[str, str]:
        fields = request.form if request.method == "POST" else request.args
        return fields if not self.taken and fields.get("_form") == self.form else _NOTHING


def page() -> Page:
    return g.setdefault("page", Page())  # type: ignore[no-any-return]


@blueprint.app_url_value_preprocessor
def note_table_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.table_id = (values or {}).get("table_id")


def load_subject() -> None:
    """Puts the game or the table that the address names on `g`, and takes it out of the view's arguments."""
    arguments = request.view_args or {}
    if "table_id" in arguments:
        load_table(arguments.pop("table_id"))
    elif "game" in arguments:
        g.screens = screens_of(arguments.pop("game"))
        g.box = tables.boxes.box(g.screens.game)


def load_table(table_id: str) -> None:
    g.table = table = tables.get(table_id)
    g.screens = site().screens[table.game.key]
    g.box = tables.boxes.box(table.game, table_id)
    g.view = g.screens.view(
        table=table,
        state=table.state,
        box=g.box,
        phone=visitor.phone(),
        own_seat=table.seat_or_none(visitor.own_seat(table_id)),
        chosen_seat=table.seat_or_none(forms.whole_number(request.args.get("seat"))),
        opened_for=table.seat_or_none(forms.whole_number(request.args.get("for"))),
        query=forms.decode(request.args),
        entered=forms.decode(MultiDict(parse_qsl(request.args.get(ENTERED, ""), keep_blank_values=True))),
    )


def own_template(name: str) -> str:
    """Returns the name of a template in the game's own folder."""
    return f"{g.screens.folder}/{name}"


@blueprint.app_context_processor
def subject() -> dict[str, Any]:
    context = {"game": g.screens.game, "box": g.box} if "screens" in g else {}
    if "view" in g:
        context |= {"table": g.table, "state": g.table.state, "seat": g.view.seat}
    return context


@blueprint.after_app_request
def refusal_status(response: Response) -> Response:
    response.status_code = page().status or response.status_code
    return response
