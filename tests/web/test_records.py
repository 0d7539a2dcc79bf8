"""The records: people, solo and group games apart, and games that count once."""

import re

from referee.core.result import Result, Standing
from referee.tables.records import Played, Record, records
from tests.support.pages import rows_of
from tests.support.routes import scored

COLUMNS = ["Games", "Wins", "Best", "Average"]


def people(client):
    return [row for row in rows_of(client.get("/history/galileo").text) if row[1:] != COLUMNS]


def test_by_player_and_astronomer_with_solo_and_practice_games_apart(api, client):
    scored(api, {"Ada": 13, "Bo": 8}, astronomers=["Kepler", "Bruno"])
    scored(api, {"Ada": 8, "Bo": 24}, astronomers=["Galileo", "Kepler"])
    scored(api, {"Ada": 53, "Tycho": 5})
    scored(api, {"Ada": 93, "Tycho": 5}, tiles="practice")
    assert rows_of(client.get("/history/galileo").text) == [
        ["Player", *COLUMNS],
        ["Ada", "2", "1", "10", "7.5"],
        ["Bo", "2", "1", "21", "13.0"],
        ["Astronomer", *COLUMNS],
        ["Kepler", "2", "2", "21", "15.5"],
        ["Bruno", "1", "0", "5", "5.0"],
        ["Galileo", "1", "0", "5", "5.0"],
        ["Player", *COLUMNS],
        ["Ada", "1", "1", "50", "50.0"],
        ["Against", *COLUMNS],
        ["Tycho", "1", "1", "50", "50.0"],
        ["Player", *COLUMNS],
        ["Ada", "1", "1", "90", "90.0"],
    ]


def test_the_margin_against_the_rival_is_drawn_game_by_game(api, client):
    his = []
    for hers in (23, 63):
        table = scored(api, {"Ada": hers, "Tycho": 40})
        his.append(api.client.application.extensions["referee"].tables.get(table).result.standings[1].total)
    chart = re.search(r'<svg class="chart".*?</svg>', client.get("/history/galileo").text, re.DOTALL)[0]
    assert re.findall(r">\s*([+−]\d+)\s*<", chart) == [f"−{his[0] - 20}", f"+{60 - his[1]}"]


def test_playing_alone_is_no_win():
    alone = Played(None, None, Result((Standing("Ada", 7, 1),)))
    assert records([alone], lambda played, standing: standing.name) == [Record("Ada", 1, 0, 7, 7.0)]


def test_a_deleted_game_leaves_the_records_until_it_is_brought_back(api, client):
    table = scored(api, {"Ada": 13, "Bo": 8})
    client.post(f"/t/{table}/delete")
    assert people(client) == []
    client.post(f"/t/{table}/restore")
    assert ["Ada", "1", "1", "10", "10.0"] in people(client)


def test_a_person_is_one_however_the_name_was_typed(api, client):
    for name, other in (("Kim Zoë", "Bo"), ("KIM  ZOE\u0308", "bo"), ("kim zoë", "bo")):
        scored(api, {name: 13, other: 8})
    assert [(row[0].lower().split()[0], row[1]) for row in people(client)] == [("kim", "3"), ("bo", "3")]
    assert people(client)[1][0] == "Bo"


def test_two_names_are_merged_and_separated_again(api, client):
    scored(api, {"Ada": 13, "Bob": 8})
    scored(api, {"Ada": 13, "Robert": 23})
    client.post("/person?name=Robert", data={"other": "Bob"})
    assert people(client) == [["Ada", "2", "1", "10", "10.0"], ["Robert", "2", "1", "20", "12.5"]]
    assert ["Galileo Galilei", "2", "1", "20", "12.5"] in rows_of(client.get("/person?name=bob").text)
    assert client.post("/person?name=Robert", data={"other": "Nobody"}).status_code == 422
    client.post("/person?name=Robert", data={"separate": "Bob"})
    assert [row[0] for row in people(client)] == ["Ada", "Robert", "Bob"]


def test_an_imported_copy_is_a_new_game_that_counts_once(api, client):
    table = scored(api, {"Ada": 13, "Bo": 8})
    copy = client.post("/api/games/import", json=client.get(f"/api/games/{table}/export").json).json["id"]
    api.do(copy, "correct", player=0, counts={"score": 23})
    assert copy != table and people(client)[0] == ["Ada", "1", "1", "20", "20.0"]
    assert client.get("/results.csv").text.count('"Ada"') == 1


def test_two_seats_at_one_table_stay_two_people(api, client):
    scored(api, {"marta": 8, "Marta": 23})
    scored(api, {"Marta": 13, "Bo": 3})
    assert people(client) == [
        ["Marta", "2", "2", "20", "15.0"],
        ["Bo", "1", "0", "0", "0.0"],
        ["marta", "1", "0", "5", "5.0"],
    ]
    assert ["Galileo Galilei", "1", "0", "5", "5.0"] in rows_of(client.get("/person?name=marta").text)
