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
    for sheet in (
        "rogue",
        "rogue-options",
        "track",
        "weapon",
        "exploit",
        "destroy",
        "satellites",
        "planet?slot=5",
    ):
        assert client.get(f"/t/{table}/do/{sheet}").status_code in (409, 422), sheet


def test_who_still_has_a_turn_is_said_once_and_again_when_play_goes_on(api, client):
    table = api.start(KEY)
    api.do(table, "correct", player=0, counts={"unnamed": {"vp_7": 3}})
    assert text(client, f"/t/{table}").count("The last turns go to") == 1
    api.do(table, "finish")
    api.answer(table, choice="no")
    assert text(client, f"/t/{table}").count("The last turns go to") == 1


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
    for words in ("2 × Culture Gained 6", "Diplomacy Unusable", "2 × Economy Advanced 2", "3 extra dice"):
        assert words in page
    assert "Move one of your ships back 1" in page


def test_the_die_that_zendica_takes_is_missing_from_the_players_next_turn_only(api, client):
    table = _rogues_turn(api, "colony", *["economy"] * 4, level=4, rogue="Zendica")
    assert "3 dice, 2 ships" in text(client, f"/t/{table}")
    api.do(table, "end_turn", turn=3)
    assert "4 dice, 2 ships" in text(client, f"/t/{table}")


def test_a_follower_sees_which_die_and_is_promised_none_after_the_last(api, client):
    table = _rogues_turn(api, *["economy"] * 4, "move", die_by_die=True)
    api.answer(table, choice="follow")
    page = text(client, f"/t/{table}")
    assert "Move a Ship Pay 1 culture" in page and "next die" not in page


def test_a_follower_launches_their_satellite_before_the_next_die(api, client):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", expansion=True)
    api.do(table, "end_turn", turn=1, die_by_die=True)
    api.answer(table, face="colony")
    api.answer(table, choice="follow")
    api.do(table, "upgrade", player=0)
    assert "Launch a satellite" in text(client, f"/t/{table}")


@pytest.mark.parametrize("players", [["Ada"], ["Ada", "Bo"]])
def test_an_upgrade_is_not_charged_again_after_its_satellite_is_placed(api, client, players):
    table = api.start(KEY, players, rogue_plays=True, expansion=True, row=[{"planet": "Gort"}])
    api.do(table, "upgrade", player=0)
    assert "pay 2 energy" in text(client, f"/t/{table}")
    api.answer(table, slot=0)
    page = text(client, f"/t/{table}")
    assert "Put the satellite on Gort" in page and "pay 2 energy" not in page


def test_unusable_dice_are_not_counted_among_those_that_it_used(api, client):
    # Its energy is full after two dice, and it has no ship on a track.
    page = text(client, f"/t/{_rogues_turn(api, 'energy', 'energy', 'energy', 'economy')}")
    assert "2 × Energy Gained 6" in page and "2 dice Unusable" in page


def test_an_unusable_real_die_is_rolled_again_and_its_face_cannot_be_tapped_twice(api, client):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue_dice="table", harder=True)
    api.do(table, "end_turn", turn=1)
    api.answer(table, face="economy")
    assert "Unusable: roll it again" in text(client, f"/t/{table}")
    faces, dock = client.get(f"/t/{table}").text.split('class="faces"')[1].split("<footer")
    assert re.findall(r"face&#34;: ?&#34;(\w+)", faces) == [
        "move",
        "energy",
        "culture",
        "diplomacy",
        "colony",
    ]
    assert "It is Economy again" in dock
    api.answer(table, face="economy")
    assert "roll it again" not in text(client, f"/t/{table}")


def test_a_planet_shows_its_action_and_offers_what_it_does_to_the_rogue(api, client):
    table = api.start(KEY, ["Ada"], rogue_plays=True, row=[{"planet": "K-Widow"}, {"planet": "Gort"}])
    api.do(table, "correct_rogue", ships={"slot_0": 0, "slot_1": 2})
    page = text(client, f"/t/{table}/do/planet?slot=0")
    assert "back 1" in page and re.findall(r"Push the Rogue back at (\S+)", page) == ["Gort"]


@pytest.mark.parametrize(
    ("planet", "slots", "steps"),
    [
        ("Jorg", [0], "Pay 2 culture Move the Rogue’s ship at Gort to space 1"),
        ("Gleam-Zanier", [], "Gain 2 energy The Rogue has 1 energy and 0 culture"),
    ],
)
def test_a_planet_used_on_the_rogue_names_the_players_part_too(api, client, planet, slots, steps):
    table = api.start(KEY, ["Ada"], rogue_plays=True, row=[{"planet": "Gort"}])
    api.do(table, "correct_rogue", ships={"slot_0": 3})
    api.do(table, "use_planet", planet=planet, slots=slots)
    assert steps in text(client, f"/t/{table}")


def test_destroying_and_landing_name_every_step(api, client):
    table = api.start(KEY, record="little", expansion=True)
    api.do(table, "move_ship", player=1, move="land")
    assert "does not give the weapon’s ability" in text(client, f"/t/{table}")
    api.do(table, "destroy", player=0, satellites=2)
    steps = "ships on it home .* flip .* your mat .* announce your total Gain 2 energy .* in the box Turn up"
    assert re.search(steps, text(client, f"/t/{table}"))


def test_the_pad_marks_a_missions_vp_as_unconfirmed_and_shows_none_before_it_is_judged(api, client):
    table = api.start(KEY, record="little")
    api.do(table, "finish")
    api.do(table, "correct", player=0, counts={"mission": "charger"})
    page = text(client, f"/t/{table}?seat=0")
    assert "Secret Mission ?" in page and "Most energy unconfirmed" in page
    for seat, energy in enumerate((5, 2)):
        api.do(table, "correct", player=seat, counts={"energy": energy})
    assert "Secret Mission +3" in text(client, f"/t/{table}?seat=0")


def test_the_race_announces_the_last_round_at_21_without_satellites(api, client):
    table = api.start(KEY, record="little", expansion=True)
    for points in (7, 7, 5):
        api.do(table, "colonize", player=0, points=points, satellites=1)
    page = text(client, f"/t/{table}")
    assert "+3 at the end 19" in page and "last round" not in page
    api.do(table, "destroy", player=0)
    assert "This is the last round" in text(client, f"/t/{table}")


def test_a_switch_to_every_turn_shows_no_score_that_was_not_added_up(api, client):
    table = api.start(KEY, record="little")
    api.do(table, "colonize", player=0, points=7)
    api.do(table, "set_record", record="all")
    api.do(table, "correct", player=1, counts={"level": 3})
    assert re.findall(r'id="score-.*?>(.*?)<', client.get(f"/t/{table}").text) == ["–", "2"]


def test_the_pad_scores_nothing_that_was_not_entered_or_confirmed(api, client):
    table = api.start(KEY, record="little")
    api.do(table, "finish")
    last_page = f"/t/{table}?seat=1"
    for seat in (0, 1):
        for asked, said in (
            ("Enter the mission", {"counts": {"mission_points": 0}}),
            ("Enter: Empire level", {"counts": {"level": 1}}),
            ("These are right" if seat else "Check the numbers", {"confirmed": True}),
        ):
            assert asked in text(client, last_page)
            api.do(table, "correct", player=seat, **said)
    assert "Score the game" in text(client, last_page)


@pytest.mark.parametrize(("dice", "field"), [("55 55", "mat.dice"), ("     ", "mat")])
def test_what_a_mat_lacks_is_said_at_full_width(api, client, dice, field):
    table = api.start(KEY, ["Ada"], rogue_plays=True, rogue="Hades")
    form = {"_form": "answer", "type": "answer", "question": api.state(table)["questions"][0]["id"]}
    form |= {f"mat.dice.{at}": each for at, each in enumerate(dice)}
    reply = client.post(f"/t/{table}", data=form, headers={"Origin": "http://localhost"})
    assert re.findall(r'data-field="(.*?)"', reply.text) == [field]


@pytest.mark.parametrize(("face", "moved"), [("move", True), ("energy", False)])
def test_the_rogues_ships_are_to_be_moved_once_its_turn_is_over(api, client, face, moved):
    row = [{"planet": name} for name in ("Gort", "Maia", "Jorg", "Helios")]
    table = api.start(KEY, ["Ada"], rogue_plays=True, row=row, rogue_rolls=[[face] * 5])
    api.do(table, "end_turn", turn=1)
    assert ("Move its ships to match" in text(client, f"/t/{table}")) == moved
    api.do(table, "upgrade", player=0)
    assert "Move its ships to match" not in text(client, f"/t/{table}")


def test_the_pad_selects_the_vp_of_a_mission_that_the_app_has_judged(api, client):
    table = api.start(KEY)
    api.do(table, "finish")
    for seat, mission in enumerate(("hermit", "charger")):
        api.do(table, "correct", player=seat, counts={"mission": mission})
    page = client.get(f"/t/{table}/pad?step=mission").text
    assert re.findall(r'name="counts.mission_points"\s+value="(\d)" checked', page) == ["2"]
