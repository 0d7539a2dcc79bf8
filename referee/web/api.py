"""The JSON API. docs/api.md describes it, and /api/openapi.json lists every command."""

from typing import Any

from flask import Blueprint, jsonify, request
from flask.typing import ResponseReturnValue

from referee.core import limits
from referee.core.answers import plain, reference
from referee.core.reading import read_object
from referee.tables.game_file import export_game
from referee.tables.importing import import_as_new
from referee.tables.table import Actor, Table
from referee.web.asking import Search
from referee.web.games import calculator
from referee.web.hosting import host_only, open_to_all
from referee.web.openapi import describe_api
from referee.web.site import screens_of, site, tables

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.post("/games")
def start() -> ResponseReturnValue:
    options = _body()
    game = tables.game(options.pop("game", None))
    return _created(tables.start(game, options, _actor()))


@blueprint.get("/games/<table_id>")
def state(table_id: str) -> ResponseReturnValue:
    table = tables.get(table_id)
    return jsonify(
        id=table.id,
        game=table.game.key,
        version=table.version,
        finished=bool(table.state.final),
        state=table.game.public(table.state),
    )


@blueprint.post("/games/<table_id>/commands")
def command(table_id: str) -> ResponseReturnValue:
    return jsonify(version=tables.command(table_id, _body(), _actor()).version)


@blueprint.get("/games/<table_id>/export")
@host_only
def export(table_id: str) -> ResponseReturnValue:
    return jsonify(export_game(tables, table_id))


@blueprint.post("/games/import")
def import_document() -> ResponseReturnValue:
    request.max_content_length = limits.GAME_FILE_BYTES
    return _created(import_as_new(tables, read_object(request.get_data(), limits.GAME_FILE_VALUES)))


@blueprint.route("/boxes/<game>", methods=["GET", "PATCH"])
def box(game: str) -> ResponseReturnValue:
    rules, boxes = screens_of(game).game, tables.boxes
    if request.method == "PATCH":
        request.max_content_length = limits.BOX_FILE_BYTES
        boxes.take_over(rules, request.get_data())
    return jsonify(boxes.document(rules))


@blueprint.post("/calculators/<path:name>")
@open_to_all
def calculate(name: str) -> ResponseReturnValue:
    calculation = calculator(name)
    return jsonify(calculation.run(_body(), tables.boxes.box(tables.game(name.partition("/")[0]))))


@blueprint.get("/rules/<game>")
@open_to_all
def rules(game: str) -> ResponseReturnValue:
    asked = screens_of(game).game
    topics = reference(asked, None, tables.boxes.box(asked))
    found = Search(asked, topics, request.args.get("q", "")).answers()
    return jsonify(
        answers=[
            {"id": each.id, "question": each.question, "answer": plain(each.answer), "mark": each.mark}
            for each in found
        ]
    )


@blueprint.get("/openapi.json")
@open_to_all
def openapi() -> ResponseReturnValue:
    return jsonify(describe_api(tuple(tables.games.values())))


def _body() -> dict[str, Any]:
    return read_object(request.get_data())


def _actor() -> Actor:
    return Actor("api", None, site().hosting.is_host())


def _created(table: Table) -> ResponseReturnValue:
    return jsonify(
        id=table.id, version=table.version, invitation=table.row.invitation, code=table.row.code
    ), 201
