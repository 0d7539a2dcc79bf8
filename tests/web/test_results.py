"""What is kept after a game: its chart, the CSV, the BG Stats link, its date and the rematch."""

import csv
import html
import io
import json
import re
import time
from datetime import datetime
from urllib.parse import unquote

import pytest
from werkzeug.datastructures import MultiDict

from referee.core.result import Result, ScoreLine, Standing
from referee.games.tiny_epic_galaxies import GAME as GALAXIES
from referee.web.charts import category_bars, score_chart, scores_over_time
from referee.web.results_csv import as_text
from tests.support.pages import Page, rows_of
from tests.support.routes import scored, site_of
from tests.support.table_model import known_box

NOVEMBER = datetime(2026, 11, 3, 20).timestamp()


@pytest.fixture
def clock(monkeypatch):
    now = [NOVEMBER]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def followed(api):
    table = api.start()
    for seat, points in enumerate((13, 8)):
        api.do(table, "add_points", player=seat, points=points)
        api.do(table, "end_turn", turn=seat + 1)
    api.do(table, "finish", confirmed=True)
    return table


def bg_stats(client, table):
    link = re.search(r'href="(https://app\.bgstatsapp[^"]+)"', client.get(f"/t/{table}").text)[1]
    return html.unescape(link)


def test_the_csv_has_a_row_for_each_player(api, client):
    scored(api, {"Ada": 1, 'Bo, "B"': 8}, luna=True)
    api.start()
    text = client.get("/results.csv").data.decode("utf-8-sig")
    found = [(r["player"], r["score"], r["place"], r["variant"]) for r in csv.DictReader(io.StringIO(text))]
    assert found == [("Ada", "-2", "2", "Luna"), ('Bo, "B"', "5", "1", "Luna")]


@pytest.mark.parametrize("name", ["=1+1", "+49", "-x", "@sum", "007", "1/2", "'quoted"])
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_the_bg_stats_link_has_the_required_fields(api, client):
    table = scored(api, {"Ada L": 13, "Bo": 8}, luna=True, astronomers=["Kepler"])
    link = bg_stats(client, table)
    address, data = link.split("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    assert "Ada%20L" in data
    play = json.loads(unquote(data))
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", play["playDate"])
    assert (play["sourceName"], play["sourcePlayId"], play["board"]) == ("Table Referee", table, "Luna")
    assert play["game"] == {
        **{"name": "Galileo Galilei", "sourceGameId": "galileo", "bggId": 393333},
        **{"highestWins": True, "noPoints": False},
    }
    assert play["players"][0] == {
        **{"name": "Ada L", "sourcePlayerId": "Ada L", "role": "Kepler"},
        **{"winner": True, "startPlayer": True, "score": 10, "rank": 1},
    }
    assert (play["players"][1]["winner"], play["players"][1]["startPlayer"]) == (False, False)


def test_a_rematch_has_the_same_choices_and_a_second_tap_starts_no_second_game(api, client):
    table = scored(api, {"Ada": 13, "Bo": 8}, luna=True, rulings={"overshoot": "score"})
    pages = {client.post(f"/t/{table}/rematch", data={"_id": "tap"}).location for _ in range(2)}
    (again,) = (page.split("/")[2] for page in pages)
    state = api.state(again)
    assert [(player["name"], player["score"]) for player in state["players"]] == [("Ada", 0), ("Bo", 0)]
    assert (state["luna"], state["rulings"]["overshoot"]) == (True, "score")


def test_the_chart_has_a_table_for_screen_readers(api, client):
    page = client.get(f"/t/{followed(api)}").text
    steps = [["Ada", "Bo"], ["0", "0"], ["13", "0"], ["13", "8"], ["10", "5"]]
    assert rows_of(page.partition("<caption>The scores over the game")[2])[:5] == steps


def test_two_taps_on_rematch_lead_to_one_game_until_it_is_deleted(api, client):
    table = scored(api, {"Ada": 13, "Bo": 8})
    first, second = (client.post(f"/t/{table}/rematch", data={"_id": name}).location for name in "ab")
    assert first == second and "Go to the rematch" in client.get(f"/t/{table}").text
    client.post(first.replace("/setup", "/delete"))
    assert client.post(f"/t/{table}/rematch", data={"_id": "c"}).location != first


def test_final_counts_are_one_step_of_the_chart(app, api):
    table, tables = api.start(), app.extensions["referee"].tables
    api.do(table, "add_points", player=1, points=4)
    for seat, score in enumerate((50, 58)):
        api.do(table, "correct", player=seat, counts={"score": score})
    assert scores_over_time(tables.get(table)) == [(0, 0), (0, 4), (50, 58)]


def test_items_lie_side_by_side_without_those_on_which_nobody_scored():
    ada = Standing(
        "Ada", 5, 1, lines=(ScoreLine("Track", 3), ScoreLine("Cellar", 0), ScoreLine("Mission", 2))
    )
    bo = Standing("Bo", 0, 2, lines=(ScoreLine("Track", 0), ScoreLine("Cellar", 0)))
    rows = {"Track": [ada.lines[0], bo.lines[0]], "Mission": [ada.lines[2], None]}
    assert Result((ada, bo)).side_by_side() == rows


def test_a_long_game_is_thinned_out_and_stays_inside_the_chart():
    result = Result((Standing("Ada", 990, 1), Standing("Bo", -40, 2)))
    chart = score_chart([(n, -n // 50) for n in range(1000)], result)
    assert len(chart.rows) <= 81
    assert chart.rows[-1] == (990, -40)
    assert all(0 <= x <= chart.width and 0 <= y <= chart.height for line in chart.lines for x, y in line)


def test_a_game_that_was_not_followed_has_no_chart(api, client):
    assert (
        "The scores over" not in client.get(f"/t/{scored(api, {'Ada': 13, 'Bo': 8}, record='little')}").text
    )


def test_a_bar_holds_each_gain_and_its_losses_lie_over_its_end():
    ada = Standing(
        "Ada", 40, 1, lines=(ScoreLine("Track", 30), ScoreLine("Cellar", -10), ScoreLine("Scale", 20))
    )
    bo = Standing("Bo", 10, 2, lines=(ScoreLine("Track", 10), ScoreLine("Cellar", 0), ScoreLine("Scale", 0)))
    bars = [
        [(each.start, each.width, each.points) for each in bar] for bar in category_bars(Result((ada, bo)))
    ]
    assert bars == [[(0, 60, 30), (60, 40, 20), (80, 20, -10)], [(0, 20, 10)]]


def test_long_breaks_are_no_part_of_a_games_length(api, client, clock):
    table = api.start()
    for minutes in (40, 24 * 60, 35):
        clock[0] += 60 * minutes
        api.do(table, "add_points", player=0, points=3)
    api.do(table, "finish", confirmed=True)
    clock[0] += 3600
    api.do(table, "correct", player=0, counts={"score": 20})
    assert json.loads(unquote(bg_stats(client, table).split("=", 1)[1]))["durationMin"] == 75


def listed(app):
    return [(each.row.id, each.row.updated) for each in site_of(app).tables.summaries()]


def test_a_game_keeps_its_date_through_corrections_a_tie_and_an_undo(app, api, clock):
    old = scored(api, {"Ada": 13, "Bo": 8})
    clock[0] += 30 * 24 * 3600
    new = scored(api, {"Ada": 1, "Bo": 2})
    clock[0] += 60
    api.undo(old)
    api.do(old, "finish", confirmed=True)
    for score in (13, 14):
        api.do(old, "correct", player=1, counts={"score": score})
    assert api.get(old)["finished"] and listed(app) == [(new, clock[0] - 60), (old, NOVEMBER)]


def test_a_game_that_is_played_on_ends_anew(app, api, clock):
    table = scored(api, {"Ada": 13, "Bo": 8})
    clock[0] += 3600
    api.undo(table)
    api.do(table, "add_points", player=0, points=1)
    api.do(table, "finish", confirmed=True)
    assert listed(app) == [(table, clock[0])]


def test_a_past_play_gets_its_date_and_a_note_which_travel_with_it(app, api, client, clock):
    table = scored(api, {"Ada": 13, "Bo": 8})
    for day in ("2999-01-01", "yesterday", "1066-10-14"):
        assert "Choose a day" in client.post(f"/t/{table}/note", data={"_form": "sheet", "day": day}).text
    client.post(f"/t/{table}/note", data={"day": "2025-06-01", "note": "At <Bo’s>"})
    copy = client.post("/api/games/import", json=client.get(f"/api/games/{table}/export").json).json["id"]
    assert {moment for _, moment in listed(app)} == {datetime(2025, 6, 1, 20).timestamp()}
    assert all(words in client.get(f"/t/{copy}").text for words in ("1 Jun 2025", "At &lt;Bo’s&gt;"))


def test_the_next_game_starts_from_how_the_last_one_ended(app, api, client):
    table = scored(api, {"Ada": 13, "Bob": 8})
    api.do(table, "correct", player=1, counts={"name": "Bo"})
    client.post(f"/t/{table}/options", data={"_count": "2", "_colour.0": "red", "_colour.1": "white"})
    assert 'value="Bo"' in client.get("/new/galileo").text
    again = site_of(app).tables.get(client.post(f"/t/{table}/rematch").location.split("/")[2])
    assert ([seat.name for seat in again.seats], again.colours) == (["Ada", "Bo"], ["red", "white"])


def test_a_checklist_can_deal_again_and_keeps_its_ticks(app, api, client):
    table = client.post("/checklist/galileo").location.split("/")[2]
    api.do(table, "set_up", setup={"players": ["Ada", "Bo"], "layout": "deal"})
    site_of(app).tables.tick(table, {"board": True})
    layouts = set()
    for _ in range(6):
        client.post(f"/t/{table}/deal")
        layouts.add(str(api.state(table)["subjects"]))
    assert len(layouts) > 1 and site_of(app).tables.get(table).ticks == ["board"]
    client.post(f"/t/{table}/begin")
    assert client.post(f"/t/{table}/deal").status_code == 422


def test_bg_stats_gets_merged_names_the_difficulty_and_an_id_of_the_rivals_own(api, client):
    client.patch("/api/boxes/galileo", json=known_box())
    scored(api, {"Robert": 13, "Bo": 8})
    table = scored(api, {"Rob": 93, "Tycho": 5}, difficulty="Model")
    client.post("/person?name=Robert", data={"other": "Rob"})
    play = json.loads(unquote(bg_stats(client, table).split("=", 1)[1]))
    assert [each["name"] for each in play["players"]] == ["Robert", "Tycho"] and "Model" in play["board"]
    assert [each["sourcePlayerId"] for each in play["players"]] == ["Robert", "galileo: solo rival"]


@pytest.mark.parametrize(
    ("game", "end", "not_over", "counts", "points"),
    [
        ("galileo", "finish", "score", {"score": 40}, 40),
        ("luna-capital", "end_play", "not-over", {"water": 3}, 6),
    ],
)
def test_counts_from_before_not_over_yet_score_only_once_they_are_brought_back(
    api, game, end, not_over, counts, points
):
    def tap(name, holding=""):
        form = Page(api.client.get(f"/t/{table}").text).forms[name]
        button = next((each for each in form.buttons if holding in str(each)), ())
        assert api.client.post(form.action, data=MultiDict([*form.fields, *button])).status_code == 303

    def total():
        return int(re.search(r'id="now-0"[^>]*>(.*?)<', api.client.get(f"/t/{table}?seat=0").text)[1])

    table = api.start(game, record="little")
    api.do(table, end)
    api.do(table, "correct", player=0, counts=counts)
    assert total() == points
    tap(not_over, '"no"')
    api.do(table, end)
    assert total() == 0
    tap("restore")
    assert total() == points


def test_a_result_has_only_its_own_values_checked_and_says_when_they_have_changed(api):
    table = api.start("tiny-epic-galaxies", record="little")
    api.do(table, "finish")
    api.do(table, "correct", player=0, counts={"level": 6, "mission": "industrialist"})
    api.do(table, "correct", player=1, counts={"level": 1, "mission_points": 0})
    api.do(table, "finish", confirmed=True)
    page = api.client.get(f"/t/{table}").text
    assert "The box has changed" not in page
    form = Page(api.client.get(re.search(r'href="([^"]*/check[^"]*)"', page)[1]).text).forms["entry"]
    fields = {name: "5" if "industrialist.points" in name else value for name, value in form.fields}
    assert api.client.post(form.action, data=fields).status_code == 303
    assert "rogue_mats" not in site_of(api.client.application).tables.boxes.box(GALAXIES).entries
    assert "The box has changed" in api.client.get(f"/t/{table}").text
