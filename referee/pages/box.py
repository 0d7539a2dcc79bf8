"""My box: seeing and editing what is printed only on the owner's components, at a table or away from one."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from referee.core.box import Box, Entries, Section
from referee.core.errors import BadInput, Unreadable, needed
from referee.core.fields import spelled_as
from referee.core.game import Game
from referee.core.language import _
from referee.pages import forms, visitor
from referee.pages.hosting import host_only
from referee.pages.page import draw, open_game, open_table, page
from referee.pages.replies import FORM, form_page, redirect_to
from referee.pages.site import site
from referee.pages.view import View
from referee.store.boxes import OWNER
from referee.tables.retaking import first_use

blueprint = Blueprint("box", __name__)

# Games in progress that hear of a change to the box.
TABLES_TOLD = 5


@blueprint.get("/box/<game>")
def overview(game: str) -> str:
    open_game(game)
    return draw("box/overview.html")


@blueprint.get("/t/<table_id>/box")
def overview_at_table(table_id: str) -> str:
    open_table(table_id)
    return draw("box/overview.html")


@blueprint.route("/box/<game>/edit/<section>", methods=FORM)
def edit(game: str, section: str) -> ResponseReturnValue:
    rules = open_game(game).game
    return _editor(
        rules, rules.section(section), lambda key: url_for(".overview", game=game, _anchor=section)
    )


@blueprint.route("/t/<table_id>/box/<section>", methods=FORM)
def edit_at_table(table_id: str, section: str) -> ResponseReturnValue:
    """The host's entry goes into the box; a guest's stays at this table until the host keeps it."""
    view = open_table(table_id)
    part = view.table.game.section(section)

    def onwards(key: str) -> str:
        if start := _worth_retaking(view, part, key):
            return url_for("table.retake", table_id=table_id, start=start)
        if request.args.get("from") == "box":
            return url_for(".overview_at_table", table_id=table_id, _anchor=section)
        return _back_to_table(view)

    return _editor(view.table.game, part, onwards)


@blueprint.route("/box/<game>/check", methods=FORM)
def check(game: str) -> ResponseReturnValue:
    """Every value that rests on an unofficial source, to be checked against the rulebook in one go."""
    return _checker(open_game(game).game, lambda: url_for(".overview", game=game))


@blueprint.route("/t/<table_id>/check", methods=FORM)
def check_at_table(table_id: str) -> ResponseReturnValue:
    view = open_table(table_id)
    return _checker(view.table.game, lambda: _back_to_table(view))


@blueprint.post("/t/<table_id>/keep")
@host_only
def keep(table_id: str) -> ResponseReturnValue:
    """What guests entered goes into the owner's box, or is forgotten."""
    tables = site().tables
    game = tables.get(table_id).game
    if "forget" not in request.form:
        tables.boxes.put(game, tables.boxes.guest_entries(game, table_id))
    tables.boxes.forget_guest_entries(table_id)
    tables.redraw(table_id)
    return redirect_to(
        url_for("home.home") if "home" in request.args else url_for("table.play", table_id=table_id)
    )


def tell_tables(game: Game[Any], change: Callable[[], None]) -> None:
    """Make a change to the box, and let the games that wait for it go on."""
    tables, view = site().tables, page().view
    running = tables.summaries(game=game.key, finished=False, limit=TABLES_TOLD) if page().is_host else []
    ids = {each.row.id for each in running} | ({view.table.id} if view else set())
    before = {table_id: tables.boxes.box(game, table_id) for table_id in ids}
    change()
    for table_id, box in before.items():
        with suppress(Unreadable):
            tables.answer_from_box(table_id, box, visitor.actor(table_id))


def _editor(game: Game[Any], section: Section[Any], onwards: Callable[[str], str]) -> ResponseReturnValue:
    """Without a key in the address, the owner is adding an entry and names it in the form."""
    box, boxes, typed = page().box, site().tables.boxes, request.args.get("key", "")
    key = section.key(typed) if typed or section.keys else ""

    def drawn() -> str:
        value = box.get(section, key)
        plain = None if value is None else section.plain(value)
        twin = _twin(box, section) if not key else ""
        context = {
            "section": section,
            "key": key,
            "plain": plain,
            "twin": twin,
            "query": forms.decode(request.args),
        }
        return draw(f"~/box/{section.name}.html", "box/edit.html", **context)

    def save() -> str:
        data = forms.decode(request.form)
        name = key or section.key(request.form.get("name", ""), field="name")
        if data.get("reset"):
            tell_tables(game, lambda: boxes.reset(game, section.name, name, *_scopes()))
            return onwards(name)
        value = box.get(section, name) if data.get("confirm") else data.get("value", section.blank)
        parsed = section.parse(name, needed(value, "value"), field="value")
        if not key and (twin := _twin(box, section)) and data.get("replace") != twin:
            raise BadInput(
                _("“{name}” is in the box already. Replace it, or choose another name.", name=twin),
                field="name",
            )
        tell_tables(
            game, lambda: boxes.put(game, {section.name: {name: section.plain(parsed)}}, _scopes()[0])
        )
        return onwards(name)

    return form_page(drawn, save)


def _twin(box: Box, section: Section[Any]) -> str:
    known = box.known(section)
    name = spelled_as(request.form.get("name", ""), known)
    return name if name in known else ""


def _checker(game: Game[Any], onwards: Callable[[], str]) -> ResponseReturnValue:
    def save() -> str:
        entries = _checked_values(game)
        tell_tables(game, lambda: site().tables.boxes.put(game, entries, _scopes()[0]))
        return onwards()

    return form_page(lambda: draw("box/check.html"), save)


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


def _scopes() -> list[str]:
    """An entry is saved in the first, and reset in all."""
    view = page().view
    return ([OWNER] if page().is_host else []) + ([view.table.id] if view else [])


def _changed(before: View[Any], section: Section[Any], key: str) -> bool:
    now = site().tables.boxes.box(before.table.game, before.table.id)
    return now.get(section, key) != before.box.get(section, key)


def _worth_retaking(before: View[Any], section: Section[Any], key: str) -> int | None:
    table, retaken = before.table, site().screens[before.table.game.key].retaken
    if section.name not in retaken or not _changed(before, section, key):
        return None
    return first_use(table, site().tables.moves(table, table.timeline.done), (section.name, key))


def _back_to_table(before: View[Any]) -> str:
    """The box never changes a result by itself. If a value behind one has changed, show its entries."""
    table, used = before.table, before.result.box_entries() if before.result else ()
    changed = any(_changed(before, table.game.section(section), key) for section, key in used)
    return url_for("table.pad" if changed else "table.play", table_id=table.id, seat=before.chosen_seat)
