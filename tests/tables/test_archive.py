"""Everything as one file, between two devices and in both directions."""

import json

import pytest

from referee.core.errors import BadInput
from referee.store.database import Store
from referee.tables import people
from referee.tables.archive import Arrivals, export_all, import_all
from referee.tables.service import Tables
from tests.stargazer import GAME
from tests.support.routes import HOST


@pytest.fixture
def devices(tmp_path):
    made = [Tables(Store(tmp_path / name), [GAME]) for name in ("phone", "computer")]
    yield made
    for each in made:
        each.store.close()


def carry(source, target):
    return import_all(target, json.loads(json.dumps(export_all(source))))


def count(tables, score):
    (game,) = tables.summaries()
    tables.command(game.row.id, {"id": str(score), "type": "count", "player": 0, "score": score}, HOST)


def scores(tables):
    return sorted(tables.get(each.row.id).seats[0].score for each in tables.summaries())


def test_a_game_goes_there_and_back_without_doubling(devices):
    phone, computer = devices
    table = phone.start(GAME, {"players": ["Ada", "Bo"]}, HOST)
    count(phone, 3)
    assert carry(phone, computer) == Arrivals(new=1)
    assert carry(phone, computer) == Arrivals(known=1)
    count(computer, 8)
    assert carry(phone, computer) == Arrivals(known=1)
    assert carry(computer, phone) == Arrivals(continued=1)
    assert (scores(phone), scores(computer), phone.summaries()[0].row.id) == ([8], [8], table.id)


def test_a_game_that_went_on_differently_is_kept_both_ways_once(devices):
    phone, computer = devices
    phone.start(GAME, {"players": ["Ada", "Bo"]}, HOST)
    carry(phone, computer)
    count(phone, 3)
    count(computer, 8)
    assert [carry(phone, computer), carry(phone, computer)] == [Arrivals(forked=1), Arrivals(known=1)]
    assert scores(computer) == [3, 8]


def test_boxes_and_names_come_along_and_overwrite_nothing(devices):
    phone, computer = devices
    phone.boxes.put(GAME, {"stars": {"Vega": 4, "Sirius": 2}})
    computer.boxes.put(GAME, {"stars": {"Vega": 9}})
    people.merge(phone.store, "Bob", "Robert")
    assert list(carry(phone, computer).disputed) == [GAME.key]
    assert computer.boxes.document(GAME)["stars"] == {"Vega": 9, "Sirius": 2}
    assert people.aliases(computer.store) == {"Bob": "Robert"}


def test_one_damaged_game_keeps_the_whole_file_out(devices):
    phone, computer = devices
    for _ in range(2):
        phone.start(GAME, {"players": ["Ada", "Bo"]}, HOST)
    document = export_all(phone)
    document["games"][1]["log"][0]["events"] = []
    with pytest.raises(BadInput, match=r"games\.1: log\.0"):
        import_all(computer, document)
    assert computer.summaries() == []
