"""The page being drawn: one typed context a request, which templates know as `page`."""

import itertools
import secrets
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import render_template, request, url_for
from werkzeug.datastructures import MultiDict

from referee.core.box import Box
from referee.core.errors import Refusal
from referee.pages import forms, visitor
from referee.pages.screens import Screens
from referee.pages.site import screens_of, site
from referee.pages.view import View
from referee.store.faults import StorageFault

# Sent by the app's own script, which needs only the part of a page that changes: "wide" or "narrow".
FRAGMENT = "Page-Fragment"
# Holds an unsent form, for a preview.
ENTERED = "_entered"


@dataclass
class Page:
    """`taken` is true once the posted form has been carried out. `form` is the one being drawn."""

    screens: Screens | None = None
    view: View[Any] | None = None
    box: Box = field(default_factory=Box)
    refusal: Refusal | StorageFault | None = None
    taken: bool = False
    form: str = ""
    template: str = ""
    # Where forms go on to, unless they say otherwise.
    then: str = ""
    _ids: "itertools.count[int]" = field(default_factory=itertools.count)

    @cached_property
    def is_host(self) -> bool:
        return site().hosting.is_host()

    @cached_property
    def fragment(self) -> bool:
        return FRAGMENT in request.headers

    @property
    def wide(self) -> bool:
        """Whether what only a laptop or a TV shows is worth drawing."""
        if self.fragment:
            return request.headers[FRAGMENT] == "wide"
        return "Mobi" not in request.headers.get("User-Agent", "")

    @cached_property
    def address(self) -> str:
        """Its own. A sheet's names its seat, so that no later turn changes whom it is for."""
        query = [pair for pair in request.args.items(multi=True) if pair[0] != ENTERED]
        if self.view and request.endpoint == "table.sheet" and "for" not in request.args:
            query.append(("for", str(self.view.seat)))
        return f"{request.script_root}{request.path}?{urlencode(query)}".removesuffix("?")

    @cached_property
    def _stem(self) -> str:
        return secrets.token_urlsafe(9)

    def new_id(self) -> str:
        return f"{self._stem}{next(self._ids)}"

    def url(self, endpoint: str, **query: Any) -> str:
        """An address at this page's table."""
        assert self.view
        return url_for(endpoint, table_id=self.view.table.id, **query)

    def sheet_url(self, name: str, seat: int | None = None, **query: Any) -> str:
        assert self.view
        seats = {"for": self.view.seat if seat is None else seat, "seat": self.view.chosen_seat}
        return self.url("table.sheet", name=name, **seats, **query)

    def rule_url(self, rule: str) -> str:
        """From a table, the reference is one of its pages, so that the way back is one tap."""
        assert self.screens
        if self.view:
            return self.url("table.rules", _anchor=rule)
        return url_for("reference.rules", game=self.screens.game.key, _anchor=rule)

    def box_url(self, section: str, key: str | None = None, **query: Any) -> str:
        """An entry's editor. Without a key, it adds one."""
        assert self.screens
        if self.view:
            return self.url("box.edit_at_table", section=section, key=key, **query)
        return url_for("box.edit", game=self.screens.game.key, section=section, key=key, **query)

    def open_form(self, form: str) -> str:
        self.form = form
        return ""

    def value(self, name: str, otherwise: object) -> object:
        """What was typed into the form being drawn, if that form was just refused."""
        values = self._sent().getlist(name)
        return values[-1] if values else otherwise

    def values(self, name: str, otherwise: list[object]) -> list[str]:
        sent = self._sent()
        untouched = not sent or (name not in sent and "_only" in sent)
        return [str(value) for value in otherwise] if untouched else sent.getlist(name)

    def error(self, name: str) -> str:
        """The refusal, if it is about this field. It is then not shown a second time."""
        refusal = self.refusal
        if not isinstance(refusal, Refusal) or refusal.fix or not self._sent():
            return ""
        if not f"{refusal.field}.".startswith(name.removesuffix("[]").removesuffix(":json") + "."):
            return ""
        self.refusal = None
        return refusal.message

    def _sent(self) -> MultiDict[str, str]:
        fields = self._request_fields
        return fields if fields and not self.taken and fields["_form"] == self.form else _NOTHING

    @cached_property
    def _request_fields(self) -> MultiDict[str, str]:
        fields = request.form if request.method == "POST" else request.args
        return fields if "_form" in fields else _NOTHING


_NOTHING: MultiDict[str, str] = MultiDict()
current_page: ContextVar[Page] = ContextVar("current_page")
page = current_page.get


def new_page() -> None:
    current_page.set(Page())


def open_game(key: str) -> Screens:
    """For a page about a game, away from any table."""
    page().screens = screens = screens_of(key)
    page().box = site().tables.boxes.box(screens.game)
    return screens


def open_table(table_id: str) -> View[Any]:
    """The table as it stands now."""
    tables, current = site().tables, page()
    table = tables.get(table_id)
    current.screens = screens = site().screens[table.game.key]
    current.box = tables.boxes.box(table.game, table_id)
    current.view = screens.view(
        table=table,
        state=table.state,
        box=current.box,
        phone=visitor.phone(),
        own_seat=table.seat_or_none(visitor.own_seat(table_id)),
        chosen_seat=table.seat_or_none(forms.whole_number(request.args.get("seat"))),
        opened_for=table.seat_or_none(forms.whole_number(request.args.get("for"))),
        query=forms.decode(request.args),
        entered=forms.decode(MultiDict(parse_qsl(request.args.get(ENTERED, ""), keep_blank_values=True))),
        undone_answer=tables.undone_answer,
    )
    return current.view


def draw(template: str, *fallbacks: str, **context: Any) -> str:
    """With fallbacks, the first template that exists. `~/` stands for the game's folder."""
    current = page()
    current.template = template
    if screens := current.screens:
        context |= {"game": screens.game, "box": current.box}
    if view := current.view:
        context |= {"table": view.table, "state": view.state, "seat": view.seat}
    folder = f"{screens.folder}/" if screens else ""
    return render_template([name.replace("~/", folder) for name in (template, *fallbacks)], **context)
