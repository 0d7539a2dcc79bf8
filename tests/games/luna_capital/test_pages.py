"""Pages, forms and the box, through Flask's test client."""

import html
import re

import pytest

from referee.games.luna_capital import GAME
from referee.tables.demo import fill_with_demos
from tests.games.luna_capital.tables import TILES
from tests.support.formats import released
from tests.support.pages import Page

SHEETS = ("score", "sponsor", "concessions", "correct", "table", "scaffolding", "site", "end")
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
    assert (
        f"This example counts as {count}." in client.get(f"/t/{api.start(GAME.key)}/pad?step={category}").text
    )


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
        ({"type": "turn_began", "seat": 0, "round": 13}, "12 or less"),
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
    shown = re.compile(r'name="counts.sales_offices"\s+value="(\d*)"')
    assert shown.findall(client.get(pad).text) == [""]
    refused = client.post(pad, data=form | {"counts.sales_offices": "77"}, headers=SAME_SITE)
    assert shown.findall(refused.text) == ["77"] and "Must be 49 or less" in refused.text
    assert shown.findall(client.get(pad).text) == [""]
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


def with_astroburger(api, **options):
    return api.start(GAME.key, promo=True, sponsors=["astroburger", "luna_taxis"], **options)


def press(client, address, form, holding=""):
    """Sends a page's form with the first button whose value holds that text."""
    found = Page(client.get(address).text).forms[form]
    button = next(each for each in found.buttons if holding in str(each))
    reply = client.post(found.action, data=dict(found.fields + button), headers=SAME_SITE)
    assert reply.status_code == 303, reply.text


def main_button(client, address):
    return text(client.get(address)).partition('id="main"')[2].partition("</div>")[0]


@pytest.mark.parametrize(
    ("sponsor", "record", "round", "shown"),
    [
        ("astroburger", "all", 1, {"no tile is left to set aside"}),
        ("astroburger", "all", 2, {"I set a tile aside"}),
        ("astroburger", "little", 1, {"I set a tile aside", "no tile is left to set aside"}),
        ("space_royal_cruise", "all", 1, {"Which Delivery’s card"}),
        ("space_royal_cruise", "little", 1, set()),
    ],
)
def test_a_sponsors_sheet_asks_only_what_its_round_allows(client, api, sponsor, record, round, shown):
    table = api.start(GAME.key, ["Ada"], promo=True, sponsors=[sponsor], record=record)
    api.do(table, "correct_table", round=round, delivered=True)
    page = client.get(f"/t/{table}/do/sponsor").text
    parts = ("no tile is left to set aside", "I set a tile aside", "Which Delivery’s card")
    assert {part for part in parts if part in page} == shown


def test_the_board_names_every_step_of_a_turn(client, api):
    table = api.start(GAME.key)
    api.do(table, "take_delivery", delivery=1)
    page = text(client.get(f"/t/{table}"))
    assert (
        page.index("Pay a card from your hand")
        < page.index("Play one card")
        < page.index("Place the Delivery’s tiles")
    )


def test_a_sponsors_price_comes_before_its_effect(client, api):
    page = text(client.get(f"/t/{with_astroburger(api, record='little')}/do/sponsor?for=1"))
    assert page.index("discard one of") < page.index("on an empty site") < page.index("You may move")


def test_astroburger_asks_which_tile_only_where_there_is_a_grid(client, api):
    table = with_astroburger(api, record="little")
    assert "Which tile" not in client.get(f"/t/{table}/do/sponsor?for=0").text
    api.do(table, "lay_card", player=0, column=0, row=0)
    assert "Which tile" in client.get(f"/t/{table}/do/sponsor?for=0").text


@pytest.mark.parametrize("record", ["little", "all"])
def test_astroburgers_tile_is_asked_for_its_site_and_scores_there(client, api, record):
    table = with_astroburger(api, record=record)
    api.do(table, "lay_card", player=0, column=0, row=0)
    api.do(table, "place", player=0, x=0, y=0, **TILES["W"])
    api.do(table, "record_sponsor", player=0, set_aside=TILES["W"])
    sheet = Page(client.get(f"/t/{table}/do/sponsor?for=0").text)
    assert "placed" not in sheet.forms
    press(client, next(link for link in sheet.links if "/do/site" in link), "sheet", '"x":1,"y":0')
    assert api.scores(table) == [3, 0]
    assert api.state(table)["players"][0]["set_aside"] is None


def test_a_tile_set_aside_before_there_was_a_grid_is_named_when_it_is_placed(client, api):
    table = with_astroburger(api, record="little")
    api.do(table, "use_sponsor", player=0, set_aside={"tile": "other"})
    api.do(table, "lay_card", player=0, column=0, row=0)
    assert "Which tile" in client.get(f"/t/{table}/do/site?for=0").text
    api.do(table, "place_set_aside", player=0, x=0, y=0, set_aside=TILES["S"])
    assert api.scores(table) == [2, 0]


def test_moon_paradise_is_in_the_palette_where_no_sponsor_was_entered(client, api):
    table = api.start(GAME.key, promo=True, deal=False, record="little")
    for seat in (0, 1):
        api.do(table, "lay_card", player=seat, column=0, row=0)
    palette = Page(client.get(f"/t/{table}/do/score?for=0").text)
    press(client, next(link for link in palette.links if "/do/site" in link), "sheet", '"x":2,"y":0')
    for x in (1, 2):
        api.do(table, "place", player=0, x=x, y=0, **TILES["W"])
    assert api.scores(table) == [3, 0]
    assert "/do/site" not in client.get(f"/t/{table}/do/score?for=1").text


def test_the_pad_marks_a_value_until_it_is_confirmed(client, api):
    table = api.start(GAME.key)
    pages = [f"/t/{table}/pad?step=water", f"/t/{table}/pad?seat=0"]
    assert ["unconfirmed" in client.get(page).text for page in pages] == [True, True]
    client.post("/box/luna-capital/check", data=CHECKED)
    assert ["unconfirmed" in client.get(page).text for page in pages] == [False, False]


def test_the_calculator_scores_with_the_owners_box(client):
    client.patch("/api/boxes/luna-capital", json={"tables": {"groups": [2, 5, 9]}})
    players = [{"sites": [{"x": x, "y": 0, "tile": "water"} for x in (0, 1)]}]
    assert client.post("/api/calculators/luna-capital/score", json={"players": players}).json["totals"] == [5]


def test_an_old_grid_blank_counts_and_open_concessions_are_each_asked_about_once(client, api):
    table = api.start(GAME.key)
    api.do(table, "lay_card", player=0, column=0, row=0)
    api.do(table, "correct", player=1, counts={"water": 3})
    api.do(table, "set_record", record="little")
    api.do(table, "end_play")
    last = f"/t/{table}?step=other"
    assert "Check the grid" in main_button(client, last)
    press(client, last, "settle")
    assert "Enter: Hydrogen" in main_button(client, last)
    press(client, last, "settle")
    assert "Check the Concessions" in main_button(client, last)
    press(client, f"/t/{table}?step=concessions", "counts-concessions-0")
    assert "Enter: Other points" in main_button(client, last)
    press(client, last, "settle")
    assert "Score the game" in main_button(client, last)
    assert api.scores(table) == [0, 0]


def test_a_released_result_keeps_its_values_when_it_is_corrected(client, api):
    table = client.post("/api/games/import", data=released("format-1", "luna-capital.game.json")).json["id"]
    before = api.scores(table)
    client.patch("/api/boxes/luna-capital", json={"tables": {"groups": [50]}})
    api.do(table, "correct", player=0, points={"landing_pads": 4})
    assert api.get(table)["finished"]
    assert api.scores(table) == [before[0] + 4, *before[1:]]
