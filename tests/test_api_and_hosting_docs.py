"""The examples and the lists of docs/api.md and docs/hosting.md."""

import json
import re
from contextlib import nullcontext

import pytest
from pydantic import TypeAdapter

from referee.cli import main
from referee.core import limits
from referee.games.galileo.rules.position import Position
from referee.web.network import server
from tests.support.console import Console, blocks, examples, shortened
from tests.support.routes import site_of
from tests.support.server import ROOT

API, HOSTING = ((ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "hosting.md"))


@pytest.fixture
def console(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_DATA_DIR", str(tmp_path / "data"))
    return Console(client)


@pytest.fixture
def served(monkeypatch):
    """The apps that examples would have served. None opens a port."""
    apps = []
    monkeypatch.setattr(server, "listen", lambda *_: nullcontext())
    monkeypatch.setattr(server, "serve", lambda app, *_: apps.append(app))
    yield apps
    for app in apps:
        site_of(app).tables.store.close()


def run_examples(console, page):
    ran = list(examples(page))
    for command, shown in ran:
        said = console.run(command)
        if shown.startswith("{"):
            assert shortened(json.loads(said), json.loads(shown)) == json.loads(shown), command
        else:
            assert said == shown, command
    return len(ran)


def test_the_examples_of_the_api(console):
    assert run_examples(console, API) > 10


def test_the_examples_of_hosting(console, served, api):
    table = api.start()
    run_examples(console, HOSTING)
    console.run(re.search(r"^ExecStart=\S*/(referee .*)", HOSTING, re.MULTILINE)[1])
    restored, proxied, service = served
    assert site_of(restored).hosting.secret != site_of(service).hosting.secret
    statuses = [app.test_client().get(f"/api/games/{table}").status_code for app in served]
    assert statuses == [200, 403, 200]
    assert proxied.config["SESSION_COOKIE_SECURE"]


def test_the_python_example(console, tmp_path):
    [example], names = blocks(API, "python"), {}
    exec(example, names)
    site_of(names["client"].application).tables.store.close()
    assert (tmp_path / "my-games" / "referee.db").exists()


def test_the_defaults_of_a_position():
    [shown] = blocks(API, "json")
    assert json.loads(shown) == TypeAdapter(Position).dump_python(Position(), mode="json")


def test_every_command_option_route_and_calculator_is_listed(app):
    names = [f"`referee {name}" for name in main.commands]
    names += [
        f"`{each.opts[0]}`" for c in main.commands.values() for each in c.params if each.opts[0][0] == "-"
    ]
    names += [
        f"`{key}/{name}`" for key, game in site_of(app).tables.games.items() for name in game.calculators
    ]
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("api."):
            path = (
                rule.rule.replace("<table_id>", "ID").replace("<game>", "GAME").replace("<path:name>", "NAME")
            )
            names += [f"`{method} {path}`" for method in rule.methods - {"HEAD", "OPTIONS"}]
    assert [name for name in names if name not in API] == []


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(r"\| ([\d,]+) ?(\w*) \| 4\d\d \|", API)
    stated = [int(number.replace(",", "")) * {"kB": 2**10, "MB": 2**20}.get(unit, 1) for number, unit in rows]
    assert stated == [value for name, value in vars(limits).items() if name.isupper()]
