"""The records: people, solo and group games apart, and games that count once."""

import re

from referee.core.result import Result, Standing
from referee.tables.records import Played, Record, records
from tests.support.pages import rows_of
from tests.support.routes import scored
from tests.support.table_model import known_box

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
    assert ["In a group", "2", "1", "20", "12.5"] in rows_of(client.get("/person?name=bob").text)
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
    assert ["In a group", "1", "0", "5", "5.0"] in rows_of(client.get("/person?name=marta").text)


def test_separating_a_mistaken_merge_leaves_the_one_before_it(api, client):
    for name in ("Ada", "Bo", "Bob"):
        scored(api, {name: 13, "Cy": 8})
    client.post("/person?name=Bo", data={"other": "Bob"})
    client.post("/person?name=Ada", data={"other": "Bo"})
    client.post("/person?name=Ada", data={"separate": "Bo"})
    assert [row[:2] for row in people(client)] == [["Bo", "2"], ["Ada", "1"], ["Cy", "3"]]


def test_merging_two_who_shared_a_table_asks_first(api, client):
    scored(api, {"Ada": 13, "Bo": 8})
    assert "sat at the same table" in client.post("/person?name=Ada", data={"other": "Bo"}).text
    assert "Separate again" not in client.get("/person?name=Ada").text
    client.post("/person?name=Ada", data={"other": "Bo", "anyway": "Bo"})
    assert "Separate again" in client.get("/person?name=Ada").text


def test_a_seat_that_nobody_named_is_nobodys(api, client):
    for _ in range(2):
        scored(api, {"Player 1": 13, "Bo": 8})
    assert [row[0] for row in people(client)] == ["Bo"]


def test_a_persons_page_has_averages_beside_the_winners_and_solo_games_by_difficulty(api, client):
    client.patch("/api/boxes/galileo", json=known_box())
    scored(api, {"Ada": 10, "Bo": 30})
    scored(api, {"Ada": 50, "Bo": 20})
    scored(api, {"Ada": 90, "Tycho": 5}, difficulty="Model")
    rows = rows_of(client.get("/person?name=Ada").text)
    assert ["Score track", "50.0", "56.7"] in rows
    assert ["Tycho, Model", "1", "1", "87", "87.0"] in rows and ["In a group", "2", "1", "47", "27.0"] in rows


def honours(client, table):
    return re.findall(r'class="honour">(.*?)<', client.get(f"/t/{table}").text)


def test_a_result_names_a_first_win_a_personal_best_and_a_record(api, client):
    games = [scored(api, {"Ada": ada, "Bo": bo}) for ada, bo in ((40, 20), (30, 25), (10, 46), (9, 8))]
    assert [honours(client, table) for table in games] == [
        ["It is the first win for Ada."],
        ["Bo has a new personal best, by 5 VP."],
        ["It is the first win for Bo.", "Bo sets a new record, by 6 VP."],
        [],
    ]


def test_history_marks_the_winner_an_unfinished_game_and_a_result_that_is_open(api, client):
    def marks():
        page = client.get("/history").text
        return re.findall(r'aria-label="Winner">.*?<bdi>(.*?)<', page, re.DOTALL), re.findall(
            r'"badge">(\w+)', page
        )

    table = scored(api, {"Ada": 13, "Bo": 8}, record="little")
    api.start()
    assert marks() == (["Ada"], ["Unfinished"])
    api.do(table, "correct", player=1, counts={"score": 13})
    assert marks() == ([], ["Unfinished", "Open"]) and people(client) == []
