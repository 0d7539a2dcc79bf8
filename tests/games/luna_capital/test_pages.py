"""Pages, forms and the box, through Flask's test client."""

import html
import re

import pytest

from referee.games.luna_capital import GAME
from referee.tables.demo import fill_with_demos

SHEETS = ("score", "sponsor", "concessions", "correct", "table", "scaffolding", "record", "end")
SAME_SITE = {"Origin": "http://localhost"}
CHECKED = {
    "tables.groups": "2, 4 7",
    "tables.fruit_sets": "5, 12, 22",
    "rates.hab_mods": "2",
    "rates.complexes": "1",
    "sales_offices.points.by_count": "1, 4, 9",
    "meteorites.most": "10",
    "scaffolding.buildings[]": ["hab_mod", "landing_pad"],
}


def text(reply):
    return html.unescape(reply.text)


def every_page(client, table, seats):
    for page in ("", "/pad", "/setup", "/history", "/box", "/check", *(f"/do/{name}" for name in SHEETS)):
        for seat in range(seats):
            assert client.get(f"/t/{table}{page}?seat={seat}").status_code == 200, page


def test_the_demo_is_in_progress_with_every_sponsor_tile_used(app, client, monkeypatch):
    tables = app.extensions["referee"].tables
    monkeypatch.setattr(tables, "games", {GAME.key: GAME})
    fill_with_demos(tables)
    (demo,) = tables.summaries(game=GAME.key)
    state = tables.get(demo.row.id).state
    assert (state.phase, state.final) == ("B", ())
    assert [player.sponsor_used for player in state.players] == [True] * 4
    every_page(client, demo.row.id, 4)


@pytest.mark.parametrize("options", [{}, {"promo": True, "deal": False}])
def test_every_page_at_every_stage(client, api, options):
    table = api.start(GAME.key, ["Ada"], **options)
    every_page(client, table, 1)
    api.do(table, "correct_table", phase="C")
    api.do(table, "end_phase", phase="C")
    every_page(client, table, 1)
    api.answer(table)
    every_page(client, table, 1)
    api.do(table, "finish")
    every_page(client, table, 1)
    assert "does not know the solo rival" in text(client.get(f"/t/{table}"))


def test_values_are_unconfirmed_until_checked_on_one_screen(client, api):
    table = api.start(GAME.key)
    api.do(table, "correct", player=0, counts={"water": 3, "sales_offices": 2})
    api.do(table, "finish")
    assert "Some values are unconfirmed" in client.get(f"/t/{table}").text
    assert client.post(f"/t/{table}/check", data=CHECKED).status_code == 303
    assert "unconfirmed" not in client.get(f"/t/{table}").text
    assert client.get("/api/boxes/luna-capital").json["sales_offices"] == {"points": {"by_count": [1, 4, 9]}}
    api.do(table, "finish")
    assert api.scores(table) == [7 + 4, 0]


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("tables.groups", "1, three", "whole number"),
        ("tables.groups", "", "missing"),
        ("rates.hab_mods", "31", "30 or less"),
        ("sales_offices.points.each", "2", "either"),
        ("scaffolding.buildings[]", [], "at least 1"),
    ],
)
def test_a_bad_value_saves_nothing(client, field, typed, cause):
    reply = client.post("/box/luna-capital/check", data=CHECKED | {field: typed, "_form": "entry"})
    assert reply.status_code == 422
    assert cause in text(reply)
    assert client.get("/api/boxes/luna-capital").json["rates"] == {}


def test_changing_a_value_behind_a_result_offers_to_score_again(client, api):
    table = api.start(GAME.key)
    api.do(table, "correct", player=0, counts={"meteorites": 1})
    api.do(table, "finish")
    edit = f"/t/{table}/box/meteorites?key=most"
    assert client.post(edit, data={"value": "10"}).location == f"/t/{table}"
    assert "Score again" in client.post(edit, data={"value": "8"}, follow_redirects=True).text
    assert api.scores(table) == [10, 0]


def test_a_guests_values_stay_at_the_table_and_give_way_to_the_hosts(client, stranger, api):
    game = client.post("/api/games", json={"game": GAME.key, "players": ["Ada"]}).json
    table = game["id"]
    api.do(table, "correct", player=0, counts={"meteorites": 1})
    stranger.get(f"/j/{game['invitation']}")
    for phone, prize, kept in ((stranger, 7, {}), (client, 9, {"most": 9})):
        form = CHECKED | {"meteorites.most": prize}
        assert phone.post(f"/t/{table}/check", data=form, headers=SAME_SITE).status_code == 303
        assert client.get("/api/boxes/luna-capital").json["meteorites"] == kept
        api.do(table, "finish")
        assert api.scores(table) == [prize]


def test_the_quick_calculator(client):
    query = "counts.water=4&counts.meteorites=2&rival_meteorites="
    assert "20 points" in client.get(f"/tools/luna-capital/score?{query}2").text
    assert "10 points</b>" in client.get(f"/tools/luna-capital/score?{query}3").text
    assert client.get("/tools/luna-capital/score?counts.water=50").status_code == 422


def test_the_quick_calculator_uses_the_owners_values(client):
    address = "/tools/luna-capital/score?counts.water=3&counts.sales_offices=2&fruit_sets=1"
    assert "15 points" in client.get(address).text
    assert "unconfirmed" in client.get(address).text
    client.post("/box/luna-capital/check", data=CHECKED)
    assert f"{7 + 4 + 5} points" in client.get(address).text
    assert "unconfirmed" not in client.get(address).text


@pytest.mark.parametrize(
    ("category", "count"),
    [("hydrogen", 3), ("fruit_sets", 1), ("hab_mods", 2), ("complexes", 3), ("meteorites", 3)],
)
def test_the_score_pad_shows_an_example_of_what_counts(client, api, category, count):
    assert f"This counts as {count}." in client.get(f"/t/{api.start(GAME.key)}/pad?step={category}").text


@pytest.mark.parametrize(
    ("sites", "cause"),
    [
        ([{"tile": "greenhouse"}], "players.0.sites.0: A greenhouse needs its fruit"),
        ([{"tile": "water", "fruit": "pear"}], "no other tile has one"),
        ([{"tile": "hab_mod"}], "that it shows"),
        ([{"tile": "water", "shows": "water"}], "no other tile has one"),
        ([{"tile": "lava"}], "players.0.sites.0.tile"),
        ([{"tile": "water", "x": 10**9}], "players.0.sites.0.x"),
        ([{"tile": "water"}, {"tile": "oxygen"}], "Two tiles stand on the site at x 0, y 0"),
    ],
)
def test_the_calculator_refuses_by_name(client, sites, cause):
    players = [{"sites": [{"x": 0, "y": 0} | site for site in sites]}]
    reply = client.post("/api/calculators/luna-capital/score", json={"players": players})
    assert reply.status_code == 422
    assert cause in reply.json["error"]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "card_laid", "seat": 2, "slot": [0, 0]}, "no seat 2"),
        ({"type": "tile_placed", "seat": 0, "spot": [0, 0], "tile": {"tile": "water"}}, "no site"),
        ({"type": "sponsor_used", "seat": 0, "sponsor": "astroburger"}, "does not have"),
        ({"type": "set_aside", "seat": 0, "tile": {"tile": "water"}}, "Astroburger"),
        ({"type": "concession_set", "slot": 0, "to": {"points": 1, "claimed_by": [3]}}, "no seat 3"),
        ({"type": "finished", "scores": [[]]}, "each player"),
    ],
)
def test_an_impossible_import_is_refused(client, api, event, cause):
    document = client.get(f"/api/games/{api.start(GAME.key)}/export").json
    document["log"][0]["events"].append(event)
    reply = client.post("/api/games/import", json=document)
    assert reply.status_code == 422
    assert cause in reply.json["error"]


def test_a_refused_count_is_shown_at_its_field_and_to_nobody_else(client, api):
    table = api.start(GAME.key, record="little")
    api.do(table, "end_play")
    pad, form = f"/t/{table}?seat=0", {"_form": "counts-sales_offices-0", "type": "correct", "player": 0}
    shown = re.compile(r'name="counts.sales_offices"\s+value="(\d+)"')
    assert shown.findall(client.get(pad).text) == ["0"]
    refused = client.post(pad, data=form | {"counts.sales_offices": "77"}, headers=SAME_SITE)
    assert shown.findall(refused.text) == ["77"] and "Must be 49 or less" in refused.text
    assert shown.findall(client.get(pad).text) == ["0"]
    api.do(table, "correct", player=0, counts={"sales_offices": 3})
    assert shown.findall(client.get(pad).text) == ["3"]


def test_the_pads_concessions_name_this_tables_players(client, api):
    for names in (["Ada", "Bo"], ["Cy", "Di"]):
        page = client.get(f"/t/{api.start(GAME.key, names)}/pad?step=concessions").text
        assert set(re.findall(r"<bdi>(\w+)</bdi>", page)) == set(names)


def test_alike_cards_are_painted_each_for_its_own_player(client, api):
    table = api.start(GAME.key)
    for seat in (0, 1):
        api.do(table, "lay_card", player=seat, column=0, row=0)
        assert text(client.get(f"/t/{table}?seat={seat}")).count(f'{{"player":{seat},"x"') == 4


def test_a_sponsor_tiles_power_is_not_read_as_that_of_the_discarded_tile(client, api):
    table = api.start(GAME.key, promo=True, record="little", sponsors=["luna_taxis", "astroburger"])
    page = text(client.get(f"/t/{table}/do/sponsor?for=0"))
    assert page.index("Put it on an empty site") < page.index("Discard one tile")
