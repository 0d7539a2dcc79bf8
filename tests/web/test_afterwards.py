"""What is kept after a game: records, charts, CSV, the BG Stats link and the rematch."""

import csv
import html
import io
import json
import re
from urllib.parse import unquote

import pytest
from referee.web.charts import score_chart, source_bars
from referee.web.results_csv import as_text

from referee.core.result import Result, ScoreLine, Standing
from referee.tables import records
from referee.tables.records import Record


def finished(api, scores, **options):
    """Everyone ends on −3 reputation, so each total is the score less 3."""
    table = api.start(players=[name for name in scores if name != "Tycho"], **options)
    for seat, points in enumerate(scores.values()):
        api.do(table, "add_points", player=seat, points=points)
    api.do(table, "finish", confirmed=True)
    return table


def rows_of(page):
    rows = re.findall(r"<tr>(.*?)</tr>", page, re.DOTALL)
    return [re.findall(r"<t[hd][^>]*>(.*?)</t", row) for row in rows]


def test_records_by_player_and_astronomer_with_practice_games_apart(api, client):
    finished(api, {"Ada": 13, "Bo": 8}, astronomers=["Kepler", "Bruno"])
    finished(api, {"Ada": 8, "Bo": 24}, astronomers=["Galileo", "Kepler"])
    finished(api, {"Ada": 93, "Tycho": 5}, tiles="practice")
    assert rows_of(client.get("/history/galileo").text) == [
        ["Player", "Games", "Wins", "Best", "Average"],
        ["Ada", "2", "1", "10", "7.5"],
        ["Bo", "2", "1", "21", "13.0"],
        ["Astronomer", "Games", "Wins", "Best", "Average"],
        ["Kepler", "2", "2", "21", "15.5"],
        ["Bruno", "1", "0", "5", "5.0"],
        ["Galileo", "1", "0", "5", "5.0"],
        ["Practice games", "Games", "Wins", "Best", "Average"],
        ["Ada", "1", "1", "90", "90.0"],
    ]


def test_the_record_against_the_rival_is_kept_by_difficulty():
    def solo(hers, his, difficulty):
        ada, tycho = (
            Standing("Ada", hers, 1 + (hers < his)),
            Standing("Tycho", his, 1 + (his < hers), rival=True),
        )
        return Result((ada, tycho), difficulty=difficulty)

    results = [solo(50, 40, "Easy"), solo(30, 40, "Easy"), solo(60, 90, "Hard")]
    assert records.against_rival(results) == [
        Record("Tycho, Easy", 2, 1, 50, 40.0),
        Record("Tycho, Hard", 1, 0, 60, 60.0),
    ]


def test_playing_alone_is_no_win():
    assert records.by_player([Result((Standing("Ada", 7, 1),))]) == [Record("Ada", 1, 0, 7, 7.0)]


def test_a_deleted_game_leaves_the_records_until_it_is_brought_back(api, client):
    table = finished(api, {"Ada": 13, "Bo": 8})
    client.post(f"/t/{table}/delete")
    assert rows_of(client.get("/history/galileo").text) == []
    client.post(f"/t/{table}/restore")
    assert ["Ada", "1", "1", "10", "10.0"] in rows_of(client.get("/history/galileo").text)


def test_the_csv_has_a_row_for_each_player(api, client):
    finished(api, {"Ada": 1, 'Bo, "B"': 8}, luna=True)
    api.start()
    text = client.get("/results.csv").data.decode("utf-8-sig")
    found = [(r["player"], r["score"], r["place"], r["variant"]) for r in csv.DictReader(io.StringIO(text))]
    assert found == [("Ada", "-2", "2", "Luna"), ('Bo, "B"', "5", "1", "Luna")]


@pytest.mark.parametrize("name", ["=1+1", "+49", "-x", "@sum", "007", "1/2", "'quoted"])
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_the_bg_stats_link_has_the_required_fields(api, client):
    table = finished(api, {"Ada L": 13, "Bo": 8}, luna=True, astronomers=["Kepler"])
    link = html.unescape(
        re.search(r'href="(https://app\.bgstatsapp[^"]+)"', client.get(f"/t/{table}").text)[1]
    )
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
    table = finished(api, {"Ada": 13, "Bo": 8}, luna=True, rulings={"overshoot": "score"})
    pages = {client.post(f"/t/{table}/rematch", data={"_id": "tap"}).location for _ in range(2)}
    (again,) = (page.split("/")[2] for page in pages)
    state = api.state(again)
    assert [(player["name"], player["score"]) for player in state["players"]] == [("Ada", 0), ("Bo", 0)]
    assert (state["luna"], state["rulings"]["overshoot"]) == (True, "score")


def test_the_chart_has_a_table_for_screen_readers(api, client):
    page = client.get(f"/t/{finished(api, {'Ada': 13, 'Bo': 8})}").text
    steps = [["Step", "Ada", "Bo"], ["1", "0", "0"], ["2", "13", "0"], ["3", "13", "8"], ["Final", "10", "5"]]
    assert rows_of(page.partition("<caption>The scores over the game")[2])[:5] == steps


def test_two_taps_on_rematch_lead_to_one_game_until_it_is_deleted(api, client):
    table = finished(api, {"Ada": 13, "Bo": 8})
    first, second = (client.post(f"/t/{table}/rematch", data={"_id": name}).location for name in "ab")
    assert first == second and "Go to the rematch" in client.get(f"/t/{table}").text
    client.post(first.replace("/setup", "/delete"))
    assert client.post(f"/t/{table}/rematch", data={"_id": "c"}).location != first


def test_final_counts_are_one_step_of_the_chart(app, api):
    table, tables = api.start(), app.extensions["referee"].tables
    api.do(table, "add_points", player=1, points=4)
    for seat, score in enumerate((50, 58)):
        api.do(table, "correct", player=seat, counts={"score": score})
    assert tables.scores_over_time(tables.get(table)) == [(0, 0), (0, 4), (50, 58)]


def test_items_lie_side_by_side_without_those_on_which_nobody_scored():
    ada = Standing(
        "Ada", 5, 1, lines=(ScoreLine("Track", 3), ScoreLine("Cellar", 0), ScoreLine("Mission", 2))
    )
    bo = Standing("Bo", 0, 2, lines=(ScoreLine("Track", 0), ScoreLine("Cellar", 0)))
    assert Result((ada, bo)).side_by_side() == {"Track": [3, 0], "Mission": [2, None]}


def test_a_long_game_is_thinned_out_and_stays_inside_the_chart():
    result = Result((Standing("Ada", 990, 1), Standing("Bo", -40, 2)))
    chart = score_chart([(n, -n // 50) for n in range(1000)], result)
    assert len(chart.rows) <= 81
    assert chart.rows[-1] == (990, -40)
    assert all(0 <= x <= chart.width and 0 <= y <= chart.height for line in chart.lines for x, y in line)


def test_gains_and_losses_share_one_scale_and_one_zero():
    lines = (ScoreLine("Track", 30), ScoreLine("Nothing", 0), ScoreLine("Cellar", -10))
    (bars,) = source_bars(Result((Standing("Ada", 20, 1, lines=lines),)))
    assert [(bar.source.label, bar.start, bar.length) for bar in bars] == [
        ("Track", 25, 75),
        ("Cellar", 0, 25),
    ]
