"""Running tables: commands at once, restarts, and games that cannot be read."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from referee.core.errors import Stale
from referee.tables.service import Tables
from tests.support.routes import GAMES, HOST, addresses, contents, site_of, tables_of


@pytest.fixture
def tables(app):
    return site_of(app).tables


@pytest.fixture
def table(tables):
    return tables.start(tables.game("galileo"), {"players": ["Ada", "Bo"]}, HOST).id


def add(tables, table, name, points=1):
    return tables.command(table, {"id": str(name), "type": "add_points", "player": 0, "points": points}, HOST)


def undo(tables, table, name=""):
    version = tables.get(table).version
    return tables.command(table, {"id": f"undo {version}{name}", "type": "undo", "version": version}, HOST)


def restarted(tables):
    return Tables(tables.store, tables.games.values())


def run_sql(tables, statement, *values):
    with tables.store.writing() as db:
        db.execute(statement, values)


def test_commands_at_once_all_apply_and_retries_apply_once(tables, table):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add(tables, table, number // 2), range(80)))
    assert (tables.get(table).version, tables.get(table).seats[0].score) == (41, 40)


def test_of_two_undos_at_once_the_second_is_stale(tables, table):
    add(tables, table, "a")
    add(tables, table, "b")
    with ThreadPoolExecutor(2) as pool:
        sent = [
            pool.submit(tables.command, table, {"id": n, "type": "undo", "version": 3}, HOST) for n in "cd"
        ]
    assert {type(each.exception()) for each in sent} == {type(None), Stale}
    assert tables.get(table).seats[0].score == 1


@pytest.mark.parametrize("game", GAMES)
def test_after_a_restart_the_log_gives_the_same_state(app, tables, game):
    played = tables_of(app, game)
    undo(tables, played[0].id)
    assert [restarted(tables).get(each.id).state for each in played] == [
        tables.get(each.id).state for each in played
    ]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET events = 'x' WHERE table_id = ?",
        "UPDATE log SET events = NULL WHERE table_id = ?",
        "UPDATE log SET command = '[' WHERE table_id = ?",
        "UPDATE log SET kind = 'new' WHERE table_id = ?",
        "DELETE FROM log WHERE table_id = ? AND version = 1",
        "DELETE FROM log WHERE table_id = ? AND version = 2",
        "DELETE FROM log WHERE table_id = ?",
        "UPDATE tables SET game = 'chess' WHERE id = ?",
        "UPDATE tables SET setup = '{', seats = '' WHERE id = ?",
        "UPDATE tables SET challenger = '7' WHERE id = ?",
        "UPDATE tables SET ticks = '7' WHERE id = ?",
        "UPDATE tables SET seating = '7' WHERE id = ?",
    ],
)
def test_an_unreadable_game_is_left_as_it_is_and_the_rest_goes_on(app, client, tables, table, damage):
    broken = tables.start(tables.game("galileo"), {"players": ["Cy", "Di"]}, HOST)
    add(tables, broken.id, "a")
    run_sql(tables, damage, broken.id)
    app.extensions["referee"] = replace(site_of(app), tables=restarted(tables))
    before = contents(tables.store.path)

    for path in (f"/t/{broken.id}", f"/api/games/{broken.id}", f"/api/games/{broken.id}/export"):
        reply = client.get(path)
        assert reply.status_code == 409 and "cannot be read" in reply.text
    assert client.post(f"/api/games/{broken.id}/commands", json={"id": "b"}).status_code == 409
    for rule, method, path in addresses(app, broken):
        if method == "GET" and not rule.arguments & {"section", "name"}:
            assert client.get(path).status_code < 500, path
    assert contents(tables.store.path) == before
    assert client.get(f"/t/{table}").status_code == 200
