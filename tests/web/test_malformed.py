"""Malformed commands, forms, queries and files, for every route of every game.

`ROUNDS=20 SEED=2 pytest tests/web/test_malformed.py` searches longer, and elsewhere.
"""

import os
from urllib.parse import urlencode

import pytest

from referee.core.box import Box
from referee.tables.game_file import export_game
from tests.support.monkey import examples, monkey_at
from tests.support.mutations import ODD_BYTES, ODD_TEXTS, nudged, spoiled, spoiled_bytes
from tests.support.routes import GAMES, addresses, tables_of

ROUNDS = int(os.environ.get("ROUNDS", "1"))
QUERY_NAMES = (
    *("seat", "for", "step", "question", "start", "name", "then", "_entered"),
    "before",
    "skip",
    "gone",
    "key",
    "whole",
    "from",
    "deleted",
    "_form",
    "_fields",
    "_with",
)
# This would end the visit, by hiding the table.
SKIPPED = {"history.delete"}

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def monkey(app):
    with monkey_at(app, int(os.environ.get("SEED", "1"))) as monkey:
        yield monkey


def routes(app, table, method):
    found = addresses(app, table)
    return [path for rule, verb, path in found if verb == method and rule.endpoint not in SKIPPED]


def pages(app, table):
    return [path for path in routes(app, table, "GET") if table.id in path and "/box/" not in path]


def test_bodies_that_are_no_json_object(app, monkey, game):
    table = tables_of(app, game)[0]
    for rule, method, path in addresses(app, table):
        if method != "GET" and rule.endpoint.startswith("api."):
            for raw in ODD_BYTES:
                assert monkey.send(method, path, data=raw).status_code in (413, 422), (path, raw[:30])
        elif method != "GET" and rule.endpoint not in SKIPPED:
            kind = monkey.random.choice(
                ("multipart/form-data; boundary=x", "multipart/form-data", "text/plain")
            )
            monkey.send(method, path, data=monkey.random.choice(ODD_BYTES), content_type=kind)


def test_addresses_with_odd_parts(app, monkey, game):
    table = tables_of(app, game)[0]
    for rule, method, path in addresses(app, table):
        if rule.arguments - set(rule.defaults or ()):
            parts = path.split("/")
            variable = [at for at, part in enumerate(rule.rule.split("/")) if part.startswith("<")]
            parts[monkey.random.choice(variable)] = monkey.random.choice(
                ("%00", "%ff", "..", "李", "x" * 5000)
            )
            assert monkey.send(method, "/".join(parts)).status_code >= 400, parts


def test_commands(app, monkey, game):
    for table in tables_of(app, game):
        path = f"/api/games/{table.id}/commands"
        for turn in range(30 * ROUNDS):
            monkey.send("POST", path, data=spoiled_bytes(monkey.random, monkey.command(table.id)))
            monkey.send("POST", path, json=monkey.command(table.id))
            if turn % 5 == 0:
                monkey.play(table.id)
                monkey.send("GET", monkey.random.choice(pages(app, table)))
        # Whatever was accepted on the way must also come back from a file.
        document = export_game(monkey.tables, table.id)
        reply = monkey.send("POST", "/api/games/import", json=document)
        assert reply.status_code == 201, reply.json
    assert monkey.seen["POST", 2] > 20 and monkey.seen["POST", 4] > 20


def test_setups_and_calculators(monkey, game):
    rules = monkey.tables.game(game)
    for _ in range(20 * ROUNDS):
        setup = examples(rules.setups).make(monkey.random) | {"game": game}
        monkey.send("POST", "/api/games", data=spoiled_bytes(monkey.random, setup))
        if (reply := monkey.send("POST", "/api/games", json=setup)).status_code == 201:
            assert monkey.send("GET", f"/t/{reply.json['id']}").status_code == 200
            assert monkey.send("GET", f"/t/{reply.json['id']}/setup").status_code == 200
        for name, calculator in rules.calculators.items():
            given = examples(calculator.adapter).make(monkey.random)
            monkey.send("POST", f"/api/calculators/{game}/{name}", json=given)
            monkey.send("POST", f"/api/calculators/{game}/{name}", json=spoiled(monkey.random, given))
    assert monkey.seen["POST", 2] > 5 and monkey.seen["POST", 4] > 5


def test_forms(app, monkey, game):
    tables = tables_of(app, game)
    for _ in range(ROUNDS):
        for path in routes(app, monkey.random.choice(tables), "GET") + pages(app, tables[-2]):
            forms = [form for form in monkey.page(path).forms.values() if "/delete" not in form.action]
            for form in monkey.random.choices(forms, k=3) if forms else ():
                monkey.submit(form, spoil=monkey.random.random() < 0.8)
    assert monkey.seen["POST", 3] > 5 and monkey.seen["POST", 4] > 5


def test_queries(app, monkey, game):
    tables, random = tables_of(app, game), monkey.random
    for _ in range(ROUNDS):
        table = random.choice(tables[:-1])
        paths = routes(app, table, "GET")
        links = {link for path in pages(app, table) for link in monkey.page(path).links if "?" in link}
        # Each name that the pages' own links use, once at each address.
        used = {
            (link.partition("?")[0], pair.partition("=")[0])
            for link in links
            for pair in link.partition("?")[2].split("&")
        }
        for path, name in [*sorted(used), *((path, random.choice(QUERY_NAMES)) for path in paths)]:
            for shape in ("{}", random.choice(("{}[]", "{}.x", "{}:json"))):
                monkey.send("GET", f"{path}?{urlencode({shape.format(name): random.choice(ODD_TEXTS)})}")
    assert monkey.seen["GET", 2] > 20


def test_box_files(app, monkey, game):
    rules, random = monkey.tables.game(game), monkey.random
    tables = tables_of(app, game)
    for section in [*rules.sections] * 3 * ROUNDS:
        key = random.choice(Box().keys(section) or ["Mine"])
        document = {"format": 1, section.name: {key: examples(section.value).make(random)}}
        monkey.upload(f"/box/{game}/import", spoiled_bytes(random, document))
        monkey.send("PATCH", f"/api/boxes/{game}", data=spoiled_bytes(random, document))
        if monkey.send("PATCH", f"/api/boxes/{game}", json=document).status_code == 200:
            edit = f"/box/{game}/edit/{section.name}?{urlencode({'key': key})}"
            assert monkey.send("GET", edit).status_code == 200
            monkey.play(random.choice(tables).id)
    for path in (f"/box/{game}", f"/new/{game}", *(f"/t/{table.id}" for table in tables)):
        assert monkey.send("GET", path).status_code == 200


def test_exports(app, monkey, game):
    """An edited export is refused, or else it is a game like any other."""
    random, accepted = monkey.random, 0
    documents = [export_game(monkey.tables, table.id) for table in tables_of(app, game)]
    for _ in range(30 * ROUNDS):
        document = random.choice(documents)
        monkey.upload("/import", spoiled_bytes(random, document))
        reply = monkey.send("POST", "/api/games/import", json=edited(monkey, game, document))
        if reply.status_code == 201:
            accepted += 1
            table = monkey.tables.get(reply.json["id"])
            assert monkey.send("GET", f"/t/{table.id}").status_code == 200
            for path in random.sample(pages(app, table), 3):
                monkey.send("GET", path)
            for _ in range(2):
                monkey.play(table.id)
    for path in ("/", "/history", f"/history/{game}", "/results.csv", f"/new/{game}"):
        assert monkey.send("GET", path).status_code == 200
    assert 3 < accepted < 30 * ROUNDS


def edited(monkey, game, document):
    """Cut short, and then with one entry changed, dropped or given an event that never happened."""
    random = monkey.random
    log = document["log"][: random.randint(1, len(document["log"]))]
    at, how = random.randrange(len(log)), random.random()
    if how < 0.35:
        log[at] = log[at] | {"events": nudged(random, log[at]["events"])}
    elif how < 0.8:
        events = examples(monkey.tables.game(game).events).make(random)
        log[-1] = log[-1] | {"events": [*log[-1]["events"], *events]}
    elif how < 0.9:
        del log[at]
    else:
        return nudged(random, document | {"mode": random.choice(("game", "pad", "checklist"))})
    return document | {"log": log, "version": len(log)}
