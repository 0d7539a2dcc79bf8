from typing import get_args

from referee.games.galileo import GAME
from referee.games.galileo.rules.rulings import Rulings

TABLES = {topic.id: topic.table for topic in GAME.topics}


def test_every_ruling_is_listed_and_every_link_has_one_target():
    ids = [each.id for each in (*GAME.topics, *GAME.rulings)]
    assert (len(GAME.rulings), len(set(ids))) == (26, len(ids))


def test_a_table_is_offered_each_choice_that_the_rules_know_with_the_default_first():
    offered = {ruling.id: tuple(ruling.choices) for ruling in GAME.rulings if ruling.choices}
    assert offered == {name: get_args(field.annotation) for name, field in Rulings.model_fields.items()}
    assert Rulings().model_dump() == {name: choices[0] for name, choices in offered.items()}


def test_the_table_of_phases():
    assert [row[1:] for row in TABLES["phases"][1:]] == [
        ("3", "8", "12"),
        ("4", "10", "15"),
        ("6", "13", "19"),
    ]


def test_the_table_of_scoring_tiles():
    pays = [(bonus, str(basic)) for _, bonus, basic in TABLES["scoring-tiles"][1:]]
    assert sorted(pays) == [("1", "1 for two")] * 2 + [("2", "1")] * 5 + [("4", "2")] * 2
