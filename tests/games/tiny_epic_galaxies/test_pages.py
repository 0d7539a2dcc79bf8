"""The pages' own logic, and the manual's examples."""

import json
import re
from pathlib import Path

from referee.games.tiny_epic_galaxies import GAME

KEY = GAME.key
MANUAL = Path(__file__).parents[3] / "docs" / f"{KEY}.md"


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


def test_the_manuals_examples_run(api, client):
    blocks = re.findall(r"```json\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    setup, commands, box, calculation = map(json.loads, blocks)
    table = api.start(**setup)
    for command in commands:
        api.do(table, **command)
    assert api.scores(table) == [1, 7, 0]
    assert client.patch(f"/api/boxes/{KEY}", json=box).status_code == 200
    reply = client.post(f"/api/calculators/{KEY}/score", json=calculation).json
    assert (reply["running"], reply["totals"], reply["places"]) == ([21, 20], [21, 22], [2, 1])


def test_the_manual_names_every_command_section_and_ruling():
    commands = GAME.commands.json_schema()["discriminator"]["mapping"]
    names = [*commands, *(each.name for each in GAME.sections), *(each.id for each in GAME.rulings)]
    assert [name for name in names if f"`{name}`" not in MANUAL.read_text("utf-8")] == []
