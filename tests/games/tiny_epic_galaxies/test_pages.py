"""The pages' own logic."""

import re

import pytest

from tests.games.tiny_epic_galaxies.scenes import KEY, scenes


def text(client, address):
    return " ".join(re.sub("<[^>]*>", " ", client.get(address).text).split())


def test_every_screen_is_drawn(api, client):
    for name, address, _ in scenes(api):
        assert client.get(address).status_code == 200, name


def test_a_sheet_about_a_planet_that_has_left_says_so(api, client):
    table = api.start(KEY)
    api.do(table, "colonize", player=0, slot=1, points=3)
    reply = client.get(f"/t/{table}/do/planet?slot=1&card=0")
    assert reply.status_code == 409 and "just left the row" in reply.text


def test_entering_the_row_goes_on_to_the_next_gap_and_offers_only_free_planets(api, client):
    table = api.start(KEY)
    api.do(table, "deal", slot=3, planet="Gort")
    api.do(table, "colonize", player=0, slot=0, planet="Nibiru")
    page = client.get(f"/t/{table}/do/deal?slot=3").text
    assert "Which is planet 1?" in page
    assert re.findall(r"disabled\s*>\s*(\w+)", page) == ["Gort", "Nibiru"]


def test_the_base_game_shows_nothing_of_the_expansion(api, client):
    for record in ("all", "little"):
        table = api.start(KEY, record=record)
        for page in ("", "/pad?seat=0", "/do/correct", "/more"):
            assert not re.search("satellite|weapon", text(client, f"/t/{table}{page}"), re.IGNORECASE)


def test_a_sheet_that_the_game_has_no_use_for_is_refused(api, client):
    table = api.start(KEY)
    for sheet in ("rogue", "track", "weapon", "exploit", "destroy", "satellites", "planet?slot=5"):
        assert client.get(f"/t/{table}/do/{sheet}").status_code in (409, 422), sheet


def test_who_still_has_a_turn_is_said_once_and_again_when_play_goes_on(api, client):
    table = api.start(KEY)
    api.do(table, "correct", player=0, counts={"unnamed": {"vp_7": 3}})
    assert text(client, f"/t/{table}").count("Still to play") == 1
    api.do(table, "finish")
    api.answer(table, choice="no")
    assert text(client, f"/t/{table}").count("Still to play") == 1


def test_what_the_rogue_costs_the_player_is_asked_of_them_once(api, client):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table")
    api.do(table, "end_turn", turn=1)
    api.answer(table, face="colony")
    assert 'id="latest"' in client.get(f"/t/{table}").text
    api.answer(table, face="energy")
    assert 'id="latest"' not in client.get(f"/t/{table}").text


def test_a_mat_that_the_owner_ran_by_hand_fills_in_its_question(api, client):
    client.patch(f"/api/boxes/{KEY}", json={"rogues": {"hades": {"points": {"level_2": 11}}}})
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue="Hades")
    assert re.search(r'name="mat.points.1"\s+value="11"', client.get(f"/t/{table}").text)


def _rogues_turn(api, *faces, level=1, die_by_die=False, **options):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", **options)
    if options:
        api.answer(table, mat={"dice": [5] * 5, "points": [0, 1, 2, 3, 4], "maximum": 6})
    api.do(table, "deal", slot=0, planet="Gort")
    api.do(table, "correct", player=1, counts={"level": level})
    api.do(table, "end_turn", turn=1, die_by_die=die_by_die)
    for face in faces:
        api.answer(table, face=face)
    return table


def test_the_dice_of_a_long_turn_keep_their_words_face_by_face(api, client):
    # Level 4 has six dice. Three ships at home give 3 culture twice, and so three dice more.
    faces = ("move", "culture", "culture", "diplomacy", "colony", "economy", "economy", "colony")
    page = text(client, f"/t/{_rogues_turn(api, *faces, level=4)}")
    for words in ("2 × Culture +6", "Diplomacy Unusable", "2 × Economy +2", "3 dice (extra)"):
        assert words in page
    assert "2 × Colony 2 × One of your ships goes back 1" in page


def test_the_die_that_zendica_takes_is_missing_from_the_players_next_turn_only(api, client):
    table = _rogues_turn(api, "colony", *["economy"] * 4, level=4, rogue="Zendica")
    assert "3 dice, 2 ships" in text(client, f"/t/{table}")
    api.do(table, "end_turn", turn=3)
    assert "4 dice, 2 ships" in text(client, f"/t/{table}")


def test_a_follower_sees_which_die_and_is_promised_none_after_the_last(api, client):
    table = _rogues_turn(api, *["economy"] * 4, "move", die_by_die=True)
    api.answer(table, choice="follow")
    page = text(client, f"/t/{table}")
    assert "Move a Ship Pay 1 culture, and follow" in page and "Next die" not in page


@pytest.mark.parametrize(("dice", "field"), [("55 55", "mat.dice"), ("     ", "mat")])
def test_what_a_mat_lacks_is_said_at_full_width(api, client, dice, field):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue="Hades")
    form = {"_form": "answer", "type": "answer", "question": api.state(table)["questions"][0]["id"]}
    form |= {f"mat.dice.{at}": each for at, each in enumerate(dice)}
    reply = client.post(f"/t/{table}", data=form, headers={"Origin": "http://localhost"})
    assert re.findall(r'data-field="(.*?)"', reply.text) == [field]
