"""My box: seeing and editing what is printed only on the owner's components, at a table or away from one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.box import Entries, Section
from referee.core.box_file import box_text
from referee.core.errors import BadInput, NotFound, Unreadable, needed
from referee.core.fields import spelled_as
from referee.core.language import _
from referee.core.share_code import BOX, share_code
from referee.store.boxes import OWNER
from referee.web import forms, visitor
from referee.web.hosting import host_only
from referee.web.page import load_subject, load_table, own_template, page
from referee.web.responses import FORM, download, go_on, refusal_shown
from referee.web.site import tables

blueprint = Blueprint("box", __name__)
blueprint.before_request(load_subject)

# So many of the games in progress hear of a change to the box.
TABLES_TOLD = 5


@blueprint.get("/box/<game>")
@blueprint.get("/t/<table_id>/box")
def overview() -> str:
    return render_template("box/overview.html")


@blueprint.route("/box/<game>/edit/<section>", methods=FORM)
@blueprint.route("/t/<table_id>/box/<section>", methods=FORM)
def edit(section: str) -> ResponseReturnValue:
    """Edits one entry. Without a key in the address, the owner is adding one, and names it in the form.

    The host's entry goes into the box. A guest's stays at the table until the host keeps it.
    """
    part, typed = g.screens.game.section(section), request.args.get("key", "")
    key = part.key(typed) if typed or part.keys else ""
    if request.method == "POST":
        with refusal_shown():
            with telling_tables():
                _save(part, key)
            return go_on(_after_edit(section))
    value = g.box.get(part, key)
    return render_template(
        [own_template(f"box/{section}.html"), "box/edit.html"],
        section=part,
        key=key,
        plain=None if value is None else part.plain(value),
        twin="" if key else _twin(part),
        query=forms.decode(request.args),
    )


@blueprint.route("/box/<game>/check", methods=FORM)
@blueprint.route("/t/<table_id>/check", methods=FORM)
def check() -> ResponseReturnValue:
    """Shows every value that rests on an unofficial source, to be checked against the rulebook in one go."""
    if request.method == "POST":
        with refusal_shown():
            with telling_tables():
                tables.boxes.put(g.screens.game, _checked_values(), _scopes()[0])
            return go_on(_after_edit())
    return render_template("box/check.html", sections=_sections_to_check())


@blueprint.post("/t/<table_id>/keep")
@host_only
def keep() -> ResponseReturnValue:
    """Takes what guests entered into the owner's box, or forgets it."""
    with tables.store.writing():
        if "forget" not in request.form:
            tables.boxes.put(g.table.game, tables.boxes.guest_entries(g.table.game, g.table.id))
        tables.boxes.forget_guest_entries(g.table.id)
    tables.redraw(g.table.id)
    return redirect(url_for("home.home") if "home" in request.args else page().url("table.play"), 303)


@blueprint.get("/box/<game>/export")
def export() -> Response:
    return download(box_text(tables.boxes.document(g.screens.game)), f"{g.screens.game.key}-box.json")


@blueprint.get("/box/<game>/share")
def share() -> str:
    return render_template("box/share.html", code=share_code(BOX, tables.boxes.document(g.screens.game)))


@contextmanager
def telling_tables() -> Iterator[None]:
    """Lets the games that wait for a change to the box go on, once the block has made it."""
    game = g.screens.game.key if "screens" in g else None
    running = tables.summaries(game=game, finished=False, limit=TABLES_TOLD) if page().is_host else []
    games = {each.row.id: each.game for each in running} | (
        {g.table.id: g.table.game} if "table" in g else {}
    )
    before = {table_id: tables.boxes.box(each, table_id) for table_id, each in games.items()}
    yield
    for table_id, box in before.items():
        with suppress(Unreadable, NotFound):
            tables.answer_from_box(table_id, box, visitor.actor(table_id))


def _save(section: Section[Any], key: str) -> None:
    game, data = g.screens.game, forms.decode(request.form)
    name = key or section.key(request.form.get("name", ""), field="name")
    if data.get("reset"):
        tables.boxes.reset(game, section.name, name, *_scopes())
        return
    value = g.box.get(section, name) if data.get("confirm") else data.get("value", section.blank)
    parsed = section.parse(name, needed(value, "value"), field="value")
    if not key and (twin := _twin(section)) and data.get("replace") != twin:
        cause = _("“{name}” is in the box already. Replace it, or choose another name.", name=twin)
        raise BadInput(cause, field="name")
    tables.boxes.put(game, {section.name: {name: section.plain(parsed)}}, _scopes()[0])


def _twin(section: Section[Any]) -> str:
    known = g.box.known(section)
    name = spelled_as(request.form.get("name", ""), known)
    return name if name in known else ""


def _sections_to_check() -> list[Section[Any]]:
    """A result names those that it rests on as `only`, so that no others are confirmed unseen."""
    only = request.args.get("only")
    return [each for each in g.screens.game.sections if not only or each.name in only.split(",")]


def _checked_values() -> Entries:
    """Reads the fields named `SECTION.KEY`."""
    data = forms.decode(request.form)
    entries: dict[str, dict[str, Any]] = {}
    for section in _sections_to_check():
        typed = data.get(section.name)
        for key in section.unconfirmed:
            field = f"{section.name}.{key}"
            value = typed.get(key, section.blank) if isinstance(typed, dict) else section.blank
            parsed = section.parse(key, needed(value, field), field=field)
            entries.setdefault(section.name, {})[key] = section.plain(parsed)
    return entries


def _scopes() -> list[str]:
    """An entry is saved in the first of these, and reset in all."""
    return ([OWNER] if page().is_host else []) + ([g.table.id] if "table" in g else [])


def _after_edit(section: str | None = None) -> str:
    """The box never changes a game by itself. Where it would, the next page offers that."""
    if "table" in g:
        load_table(g.table.id)
        if tables.outdated_move(g.table):
            return page().url("table.offer_replay")
    if "table" not in g or request.args.get("from") == "box":
        return page().game_url(".overview", _anchor=section)
    return page().url("table.pad" if g.view.outdated else "table.play", seat=g.view.chosen_seat)
