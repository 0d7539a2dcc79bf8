"""Copying Tycho's tiles, putting them right, and what the box keeps of it."""

from tests.games.galileo.tables import DECK, KNOWN_DECK, face
from tests.support.tile_keyboard import copy_effects, copy_face, key

FOUR, SIX = face({"points": 4}), face({"points": 6})


def box(server):
    return server.call("/api/boxes/galileo")[1]


def solo(host, server, entries=None, **options):
    """His row reads 1, 2, 3 and so on."""
    server.call("/api/boxes/galileo", entries or {}, "PATCH")
    table = server.new_game("galileo", ["Ada"], record="little", **options)["id"]
    server.do(table, "lay_out", row=[1, 2, 3, 4, 5])
    return host.go(f"/t/{table}")


def his_turn(phone, steps):
    return past_the_example(phone.main("Tycho’s turn").tap(steps, ".his-choices"))


def past_the_example(phone):
    return phone.main("Enter") if phone.page.locator("#legend").count() else phone


def tile(phone):
    return " ".join(phone.page.locator("[data-keyboard] .his-tile").inner_text().split())


def test_undo_takes_a_face_out_of_the_box_and_its_question_returns_filled_in(host, server):
    copy_face(his_turn(solo(host, server), 1), FOUR).main("Save").sees("+4")
    assert box(server)["faces"] == {"2A": FOUR}
    host.tap("Undo")
    assert (box(server)["faces"], tile(host)) == ({}, "Otherwise 4 VP")
    host.tap("Redo").sees("+4")
    assert box(server)["faces"] == {"2A": FOUR}
    his_turn(host.tap("More").tap("Undo the whole turn").main("Undo it"), 1).sees("Face 2A", "h1")
    assert box(server)["faces"] == {}


def test_an_unsaved_face_stays_with_that_face_and_outlasts_the_tab(host, server):
    copy_face(his_turn(solo(host, server), 1), FOUR)
    past_the_example(host.tap("Undo").tap(3, ".his-choices").sees("Face 4A", "h1"))
    assert tile(host) == ""
    past_the_example(host.tap("Undo").tap(1, ".his-choices"))
    address = host.page.url
    host.page.close()
    host.open_tab()
    assert tile(host.go(address)) == "Otherwise 4 VP"


def test_a_face_that_was_fixed_in_the_box_is_not_overwritten_by_the_undone_answer(host, server):
    copy_face(his_turn(solo(host, server), 1), FOUR).main("Save")
    host.press(host.page.locator("a.his-tile")).tap("Face 2A is wrong")
    key(host, "[data-number='6']").main("Save").tap("Leave the game as it is").tap("Undo")
    assert tile(host) == "Otherwise 6 VP"
    host.main("Save").sees("+6")
    assert box(server)["faces"] == {"2A": SIX}


def test_his_turn_goes_on_when_the_face_is_entered_from_his_sheet(host, server):
    his_turn(solo(host, server), 1).more("Tycho’s board")
    copy_face(host.press(host.page.locator("a[href*='key=2A']")).main("Enter 2A"), SIX).main("Save").sees(
        "+6"
    )


def test_a_face_found_wrong_later_is_replayed_with_the_players_entries(host, server):
    faces = {"2A": FOUR, "3A": face({"major_object": 1})}
    his_turn(his_turn(solo(host, server, {"faces": faces}), 1), 1).tap(9, ".his-choices")
    host.tap("I drew the last card")
    host.press(host.page.locator(".his-row")).press(host.page.locator("a[href*='key=2A']"))
    key(host, "[data-number='6']").main("Save").main("Replay from there")
    state = server.state(host.table)
    assert (state["players"][1]["score"], state["round"], state["last_round"]) == (6 + 9, 3, 4)


def test_side_b_starts_from_side_a_and_any_part_can_be_changed(host, server):
    server.call("/api/boxes/galileo", {"faces": {"1A": face({"die": 1}, {"book": 1}, dice=2)}}, "PATCH")
    host.go("/box/galileo/edit/faces?key=1B").tap("Start from 1A")
    key(key(host, "[data-token='0']"), "[data-number='4']")
    key(key(key(host, "[data-token='1']"), "[data-do=die]"), "[data-token='2']").tap("Delete")
    copy_effects(host, [{"points": 13}]).main("Save").sees("does not list", ".error")
    host.tap("It is printed like this")
    assert box(server)["faces"]["1B"] == face({"die": 2}, {"points": 13}, dice=4)


def test_a_face_without_a_bottom_row_is_refused_and_stays_on_the_screen(host, server):
    copy_face(
        host.go("/box/galileo/edit/faces?key=1A&example=0"), {"rows": face({"die": 1}, dice=2)["rows"][:1]}
    )
    host.main("Save").sees("bottom row", ".error")
    assert (tile(host), box(server)["faces"]) == ("2 Dice Die", {})


def test_a_face_in_the_owners_own_words_asks_and_tells(host, server):
    his_turn(solo(host, server), 1).tap("Other").type("What it shows", "<b>Rain</b>").tap("Begin a row")
    host.tap("Other").type("What it shows", "Sing").tap("Add").tap("Otherwise").tap("Die")
    host.tap("Other").type("What it shows", "Half a thought").main("Save").sees("Face 2A", "h1")
    host.tap("Cancel").main("Save")
    host.sees("the condition “<b>Rain</b>”?").tap("Yes").sees("for Tycho: Sing")


def test_a_turn_by_hand_teaches_nothing(host, server):
    his_turn(solo(host, server), 1).tap("Enter just this turn").sees("3", ".his-counts").enter(
        "Dice he pays", 2
    )
    copy_effects(host, [{"points": 5}]).main("Play this row").sees("+5")
    assert server.state(host.table)["tycho"]["dice"] == 1
    assert box(server)["faces"] == {}


def test_the_guided_run_leads_through_tiles_and_rewards_to_the_new_game(host, server):
    host.go("/").tap("Play", "[data-game=galileo]").tap("Solo").tap("Enter Tycho’s tiles").tap(
        "Skip", ".dock"
    )
    host.sees("Face 1B", "h1").tap("Skip all")
    for each in DECK:
        host.tap(
            {"move": "{steps}", "stop": "{steps} stop", "upgrade": "Upgrade"}[each["kind"]].format(**each)
        )
    copy_effects(host.tap("It also shows a bonus"), [{"die": 2}]).tap(5, ".his-choices").tap("Skip all")
    for number in range(1, 7):
        host.tap(f"{number}:")
    copy_effects(host.main("Save, and go on"), [{"points": 2}, {"lecture": 1}]).main("Save, and go on")
    host.main("Save, and go on").tap("Skip all").sees("New game", "h1")
    seventh = {"kind": "move", "steps": 5, "bonus": [{"die": 2}]}
    assert box(server)["movement_tiles"] == KNOWN_DECK["movement_tiles"] | {"7": seventh}
    assert box(server)["difficulties"] == {"Standard": [1, 2, 3, 4, 5, 6]}
    assert box(server)["moon_rewards"] == {"I": [{"points": 2}, {"lecture": 1}], "II": []}


def test_six_real_tiles_are_saved_and_the_next_game_draws_them(host, server):
    solo(host, server, {"faces": {f"{tile}{side}": FOUR for tile in range(1, 6) for side in "AB"}})
    for steps in range(1, 7):
        his_turn(host, steps)
    host.main("Tycho’s turn").tap("Let the app draw").main("Save").sees("28", "#score-1")
    first = host.table
    host.go("/").press(host.page.locator(".game[data-game=galileo] > a")).tap("Play again")
    assert (host.table != first, server.state(host.table)["tycho"]["difficulty"]) == (True, "Standard")


def test_a_difficulty_of_the_same_name_is_replaced_only_when_asked(host, server):
    server.call("/api/boxes/galileo", KNOWN_DECK, "PATCH")
    host.go("/box/galileo/edit/difficulties").type("Name", "easy").tap("1:").tap("7:").main("Save")
    assert box(server)["difficulties"] == KNOWN_DECK["difficulties"]
    host.sees("in the box already").tap("Replace")
    assert box(server)["difficulties"] == {"Easy": [2, 3, 4, 5, 6, 7]}


def test_a_guest_is_not_told_that_their_box_remembers(phones, server):
    guest = phones().join(server.new_game("galileo", ["Ada"], record="little"))
    copy_face(his_turn(guest, 1).sees("It is kept for this game."), FOUR).main("Save").sees("+4")
    assert box(server)["faces"] == {}


def test_the_other_entries_are_edited(host, server):
    def edit(section, name):
        return host.go(f"/box/galileo/edit/{section}?key={name}")

    edit("icons", "4B").tap("Quadrant").main("Save")
    edit("icons", "7A").tap("Other").type("What it shows", "A star").main("Save")
    edit("scales", "multipliers").enter("Lectures to reach", 5).enter("After Lecture 5", 6).main("Save")
    edit("tycho_comets", "moves_first").tap("A “1”").main("Save")
    edit("moon_points", "IV").enter("Moon tile IV", 3).main("Save")
    edit("astronomers", "").type("Name", "Vera").main("Save")
    found = box(server)
    assert found["icons"] == {"4B": {"quadrant": 1}, "7A": {"other": "A star"}}
    assert (found["scales"], found["tycho_comets"]) == ({"multipliers": [1, 2, 3, 4, 6]}, {"moves_first": 1})
    assert (found["moon_points"], found["astronomers"]) == ({"IV": 3}, {"Vera": ""})


def test_undoing_his_whole_turn_says_that_what_was_recorded_meanwhile_goes_too(host, server):
    his_turn(solo(host, server), 1)
    server.do(host.table, "major_object", player=0, points=9)
    copy_face(host.go(f"/t/{host.table}?example=0"), FOUR).main("Save").more("Undo the whole turn")
    host.sees("goes too", ".notice").sees("score 9 VP", ".notice")
