"""My box: seeing, editing and sharing what is printed only on the owner's components."""

import json
from typing import Any

from flask import Blueprint, Response, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.box import Box, Entries, Section
from referee.core.box_file import box_text, read_box
from referee.core.errors import needed
from referee.core.game import Game
from referee.pages.screens import View
from referee.store.boxes import OWNER
from referee.web import access, forms
from referee.web.access import host_only
from referee.web.pages import download, form_page, see, uploaded
from referee.web.site import screens_of, site
from referee.web.table_pages import draw, look

blueprint = Blueprint("box", __name__)

FORM = ["GET", "POST"]


@blueprint.get("/box/<game>")
def overview(game: str) -> str:
    return render_template("box/overview.html", game=_open(game), box=g.box)


@blueprint.route("/box/<game>/edit/<section>", methods=FORM)
def edit(game: str, section: str) -> ResponseReturnValue:
    rules = _open(game)
    part = rules.section(section)

    def save() -> str:
        _save(rules, part, g.box, OWNER)
        return url_for(".overview", game=game, _anchor=section)

    return form_page(lambda: render_template("box/edit.html", game=rules, box=g.box, **_entry(part)), save)


@blueprint.route("/box/<game>/check", methods=FORM)
def check(game: str) -> ResponseReturnValue:
    """Every value that rests on an unofficial source, to be checked against the rulebook in one go."""
    rules = _open(game)

    def save() -> str:
        site().tables.boxes.put(rules, _checked_values(rules), OWNER)
        return url_for(".overview", game=game)

    return form_page(lambda: render_template("box/check.html", game=rules, box=g.box), save)


@blueprint.route("/t/<table_id>/check", methods=FORM)
def check_at_table(table_id: str) -> ResponseReturnValue:
    view = look(table_id)

    def save() -> str:
        site().tables.boxes.put(view.table.game, _checked_values(view.table.game), _scopes(table_id)[0])
        site().tables.redraw(table_id)
        return _back_to_table(view)

    return form_page(lambda: draw(table_id, "box/check_at_table.html"), save)


@blueprint.get("/t/<table_id>/box")
def overview_at_table(table_id: str) -> str:
    return draw(table_id, "table/box.html")


@blueprint.route("/t/<table_id>/box/<section>", methods=FORM)
def edit_at_table(table_id: str, section: str) -> ResponseReturnValue:
    """The host's entry goes into the box; a guest's stays at this table until the host keeps it."""
    view = look(table_id)
    part = view.table.game.section(section)

    def save() -> str:
        _save(view.table.game, part, view.box, *_scopes(table_id))
        site().tables.redraw(table_id)
        if request.args.get("from") == "box":
            return url_for(".overview_at_table", table_id=table_id, _anchor=section)
        return _back_to_table(view)

    return form_page(lambda: draw(table_id, "table/box_edit.html", **_entry(part)), save)


@blueprint.post("/t/<table_id>/keep")
@host_only
def keep(table_id: str) -> ResponseReturnValue:
    tables = site().tables
    game = tables.get(table_id).game
    tables.boxes.put(game, tables.boxes.guest_entries(game, table_id))
    tables.redraw(table_id)
    return see(url_for("join.invite", table_id=table_id))


@blueprint.get("/box/<game>/export")
def export(game: str) -> Response:
    rules = _open(game)
    return download(
        box_text(site().tables.boxes.document(rules)), f"{rules.key}-box.json", "application/json"
    )


@blueprint.route("/box/<game>/import", methods=FORM)
def import_file(game: str) -> ResponseReturnValue:
    """A file is shown as its changes first; the page then sends back what was read, to be taken over."""
    rules, boxes = _open(game), site().tables.boxes
    # The checked entries come back form-encoded, which can triple their size.
    request.max_content_length = request.max_form_memory_size = 4 * limits.BODY_BYTES
    preview: dict[str, Any] = {"changes": None}

    def take() -> str | None:
        if "entries" in request.form:
            boxes.take_over(rules, request.form["entries"])
            return url_for(".overview", game=game)
        entries = json.dumps(read_box(uploaded(), game, rules.sections), ensure_ascii=False)
        preview.update(changes=boxes.preview(rules, entries), entries=entries)
        return None

    return form_page(lambda: render_template("box/import.html", game=rules, **preview), take)


def _open(game: str) -> Game[Any]:
    g.screens = screens = screens_of(game)
    g.box = site().tables.boxes.box(screens.game)
    return screens.game


def _entry(section: Section[Any]) -> dict[str, Any]:
    """Without a key in the address, the owner is adding an entry and names it in the form."""
    typed = request.args.get("key", "")
    key = section.key(typed) if typed or section.keys else ""
    value = g.box.get(section, key)
    return {
        "section": section,
        "key": key,
        "plain": None if value is None else section.plain(value),
    }


def _save(game: Game[Any], section: Section[Any], box: Box, *scopes: str) -> None:
    data = forms.decode(request.form)
    key = section.key(request.args.get("key") or request.form.get("name", ""), field="name")
    if data.get("reset"):
        site().tables.boxes.reset(game, section.name, key, *scopes)
        return
    value = box.get(section, key) if data.get("confirm") else data.get("value", section.blank)
    parsed = section.parse(key, needed(value, "value"), field="value")
    site().tables.boxes.put(game, {section.name: {key: section.plain(parsed)}}, scopes[0])


def _checked_values(game: Game[Any]) -> Entries:
    """An entry's field is named `SECTION.KEY`."""
    data = forms.decode(request.form)
    entries: dict[str, dict[str, Any]] = {}
    for section in game.sections:
        typed = data.get(section.name)
        for key in section.unconfirmed:
            field = f"{section.name}.{key}"
            value = typed.get(key, section.blank) if isinstance(typed, dict) else section.blank
            parsed = section.parse(key, needed(value, field), field=field)
            entries.setdefault(section.name, {})[key] = section.plain(parsed)
    return entries


def _scopes(table_id: str) -> tuple[str, ...]:
    """An entry is saved in the first, and reset in all."""
    return (OWNER, table_id) if access.is_host() else (table_id,)


def _back_to_table(before: View[Any]) -> str:
    """The box never changes a result by itself. If a value behind one has changed, show its entries."""
    table = before.table
    box = site().tables.boxes.box(table.game, table.id)
    used = table.result.box_entries() if table.result else ()
    entries = [(table.game.section(section), key) for section, key in used]
    changed = any(box.get(*entry) != before.box.get(*entry) for entry in entries)
    return url_for("table.pad" if changed else "table.play", table_id=table.id, seat=g.chosen_seat)
