import re

from tests.support.mutations import places
from tests.support.routes import site_of


def body_of(document, path):
    return document["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]


def resolved(document, reference):
    for step in reference.removeprefix("#/").split("/"):
        document = document[step]
    return document


def test_every_reference_leads_to_a_schema_with_a_legal_name(stranger):
    document = stranger.get("/api/openapi.json").json
    references = [holder[key] for holder, key in places(document) if key == "$ref"]
    assert document["openapi"] == "3.1.0" and len(references) > 50
    assert all(isinstance(resolved(document, reference), dict) for reference in references)
    assert all(re.fullmatch(r"[\w.-]+", name, re.ASCII) for name in document["components"]["schemas"])


def test_every_command_of_every_game_is_there_with_its_id(app, client):
    document = client.get("/api/openapi.json").json
    groups = {each["title"]: each for each in body_of(document, "/api/games/{id}/commands")["anyOf"]}
    expected = {"table commands": {"undo", "redo", "set_up", "replay", "settle_clash"}} | {
        f"{key} commands": set(game.features.commands) for key, game in site_of(app).tables.games.items()
    }
    assert {title: set(group["discriminator"]["mapping"]) for title, group in groups.items()} == expected
    for group in groups.values():
        for command in group["oneOf"]:
            assert {"id", "type"} <= set(resolved(document, command["$ref"])["required"])


def test_every_route_and_calculator_is_there(app, client):
    described = {
        (re.sub(r"{\w+}", "*", path), method.upper())
        for path, item in client.get("/api/openapi.json").json["paths"].items()
        for method in item.keys() - {"parameters"}
    }
    routes = {
        (re.sub(r"<\w+>", "*", rule.rule), method)
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith("/api/") and rule.endpoint not in ("api.calculate", "api.openapi")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    games = site_of(app).tables.games.values()
    calculators = {
        (f"/api/calculators/{game.key}/{name}", "POST") for game in games for name in game.calculators
    }
    assert described == routes | calculators
