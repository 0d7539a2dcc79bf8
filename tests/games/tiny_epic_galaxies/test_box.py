"""What a game teaches the box goes with Undo, and what the box learns elsewhere answers the question."""

import pytest

KEY = "tiny-epic-galaxies"
BOX = f"/api/boxes/{KEY}"
FIGURES = {"dice": [5, 5, 6, 6, 7], "points": [0, 2, 4, 6, 8], "maximum": 5}


def asked(api, table):
    return [each["steps"][0]["type"] for each in api.state(table)["questions"]]


@pytest.mark.parametrize("answer", [{"points": 11}, {"choice": "track_ended"}])
def test_a_wrong_level_of_the_rogues_is_taken_back_with_undo(api, client, answer):
    table = api.start(KEY, ["Ada"])
    api.do(table, "upgrade", player=1)
    api.answer(table, **answer)
    api.undo(table, whole=True)
    for each in (table, api.start(KEY, ["Ada"])):
        api.do(each, "upgrade", player=1)
        assert (asked(api, each), api.scores(each)) == (["ask_rogue"], [0, 0])


def test_a_mat_and_a_weapon_are_taken_back_with_undo(api, client):
    empty = client.get(BOX).json
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue="Hades", expansion=True)
    api.answer(table, mat=FIGURES)
    api.do(table, "name_weapon", name="Ours", length=3)
    assert client.get(BOX).json["rogue_mats"] == {"hades": FIGURES}
    api.undo(table)
    api.undo(table)
    assert (client.get(BOX).json, asked(api, table)) == (empty, ["ask_rogue_mat"])
