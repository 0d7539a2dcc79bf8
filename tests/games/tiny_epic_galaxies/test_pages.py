"""The pages' own logic, and the manual's examples."""

import re

from referee.games.tiny_epic_galaxies import GAME

KEY = GAME.key


def test_a_sheet_about_a_planet_that_has_left_says_so(api, client):
    table = api.start(KEY)
    api.do(table, "colonize", player=0, slot=1, points=3)
    reply = client.get(f"/t/{table}/do/planet?slot=1&card=0")
    assert reply.status_code == 409 and "just left the row" in reply.text


def test_entering_the_row_goes_on_to_the_next_empty_slot_and_offers_only_free_planets(api, client):
    table = api.start(KEY)
    api.do(table, "deal", slot=3, planet="Gort")
    api.do(table, "colonize", player=0, slot=0, planet="Nibiru")
    page = client.get(f"/t/{table}/do/deal?slot=3").text
    offered = page[page.index('id="picking"') :]
    assert "Which is planet 1?" in page
    assert "Gyore" in offered and "Gort" not in offered and "Nibiru" not in offered


def test_the_base_game_shows_nothing_of_the_expansion(api, client):
    table = api.start(KEY, expansion=False)
    for page in ("", "/pad", "/do/correct"):
        assert not re.search("satellite|weapon", client.get(f"/t/{table}{page}").text, re.IGNORECASE)


def test_the_banner_of_the_end_is_back_when_play_goes_on(api, client):
    table = api.start(KEY)
    api.do(table, "correct", player=0, counts={"unnamed": {"vp_7": 3}})
    assert "has triggered the end" not in client.get(f"/t/{table}").text
    api.do(table, "finish")
    api.answer(table, choice="no")
    assert "has triggered the end" in client.get(f"/t/{table}").text
