"""The API's description, made from the same models that check its input."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from referee.core import limits
from referee.core.checking import built
from referee.core.game import Game
from referee.tables.commands import TABLE_COMMANDS
from referee.tables.game_file import GAME_FILES

Schema = dict[str, Any]


def _fields(**types: str) -> Schema:
    properties = {name: {"type": kind} for name, kind in types.items()}
    return {"type": "object", "properties": properties, "required": list(types)}


_OBJECT: Schema = {"type": "object"}
_ERROR = _fields(error="string")
_VERSION = _fields(version="integer")
_CREATED = _fields(id="string", version="integer", invitation="string", code="string")
_STATE = _fields(id="string", game="string", version="integer", finished="boolean", state="object")


@cache
def describe_api(games: tuple[Game[Any], ...]) -> Schema:
    adapters: dict[str, TypeAdapter[Any]] = {"table commands": TABLE_COMMANDS, "game file": built(GAME_FILES)}
    for game in games:
        adapters |= {f"{game.key} setup": game.setups, f"{game.key} commands": game.commands}
        adapters |= {f"{game.key}/{name}": each.adapter for name, each in game.calculators.items()}
    found, shared = TypeAdapter.json_schemas(
        [(name, "validation", adapter) for name, adapter in adapters.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {name: schema for (name, _), schema in found.items()}
    models = shared["$defs"]

    def require(reference: Schema, name: str, schema: Schema | None = None) -> None:
        """The table reads `id` and `game` itself, before a model sees the rest."""
        model = models[reference["$ref"].rpartition("/")[2]]
        if schema:
            model["properties"][name] = schema
        model["required"] = list(dict.fromkeys([*model.get("required", ()), name]))

    commands = [each for name in schemas if name.endswith(" commands") for each in schemas[name]["oneOf"]]
    for command in commands:
        require(command, "type")
        require(command, "id", {"type": "string", "minLength": 1, "maxLength": limits.COMMAND_ID_LENGTH})
    for game in games:
        require(schemas[f"{game.key} setup"], "game", {"const": game.key})

    setups = {"oneOf": [schemas[f"{game.key} setup"] for game in games]}
    any_command = {
        "anyOf": [{"title": name} | schemas[name] for name in schemas if name.endswith(" commands")]
    }
    paths = {
        "/api/games": {"post": _operation("Start a game.", setups, _CREATED, "201")},
        "/api/games/import": {
            "post": _operation("Import a game as a new one.", schemas["game file"], _CREATED, "201")
        },
        "/api/games/{id}": _with("id", get=_operation("A game's version and state.", None, _STATE)),
        "/api/games/{id}/commands": _with("id", post=_operation("Take one command.", any_command, _VERSION)),
        "/api/games/{id}/export": _with(
            "id", get=_operation("The whole game as one document.", None, schemas["game file"])
        ),
        "/api/boxes/{game}": _with(
            "game",
            get=_operation("The owner's box file."),
            patch=_operation("Take over what a box file holds, and keep the rest.", _OBJECT),
        ),
        "/api/rules/{game}": _with(
            "game",
            get=_operation("The short answers that fit a question.", None, _fields(answers="array"))
            | {"parameters": [{"name": "q", "in": "query", "schema": {"type": "string"}}]},
        ),
    }
    for game in games:
        for name, each in game.calculators.items():
            operation = _operation(each.about, schemas[f"{game.key}/{name}"])
            paths[f"/api/calculators/{game.key}/{name}"] = {"post": operation}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Table Referee", "version": "1"},
        "paths": paths,
        "security": [{}, {"bearer": []}],
        "components": {
            "schemas": models,
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _operation(
    summary: str, body: Schema | None = None, reply: Schema = _OBJECT, status: str = "200"
) -> Schema:
    responses = {
        status: {"description": "Done."} | _json(reply),
        "503": {"description": "The data folder is at fault, and nothing changed."} | _json(_ERROR),
        "4XX": {"description": "Refused, and nothing changed."} | _json(_ERROR),
    }
    request = {"requestBody": {"required": True} | _json(body)} if body else {}
    return {"summary": summary, "responses": responses} | request


def _with(parameter: str, **operations: Schema) -> Schema:
    described = {"name": parameter, "in": "path", "required": True, "schema": {"type": "string"}}
    return {"parameters": [described], **operations}
