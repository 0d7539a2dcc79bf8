"""The pages' own logic."""

import re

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
