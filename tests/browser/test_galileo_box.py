"""Teaching the box, during a game and on its own page; and the advice and calculators."""

import json

from playwright.sync_api import expect


def box(server):
    return server.call("/api/boxes/galileo")[1]


def solo(server, **options):
    game = server.new_game(players=["Ada"], **options)
    server.do(game["id"], "lay_out", row=[1, 2, 3, 4, 5, 6] if options.get("luna") else [1, 2, 3, 4, 5])
    return game


def test_a_face_entered_wrong_is_fixed_by_undo_edit_and_going_on(host, server):
    host.go(f"/t/{solo(server)['id']}").main("End turn").tap(1, "#tray")
    host.tap("Add: Bottom row: he does").tap("VP", ".palette").main("Save 2A").shows("score", [0, 1])
    host.tap("Undo", ".dock").sees("VP 1", "#tray").tap("More: VP").tap("More: VP").main("Save 2A")
    host.shows("score", [0, 3])
    assert box(server)["faces"]["2A"] == {"rows": [{"do": [{"points": 3}]}]}

    host.press(host.page.locator("#his-row")).tap("Edit").tap("More: VP").main("Save in my box")
    host.shows("score", [0, 3]).tap("Undo Tycho’s whole turn").shows("score", [0, 0])
    host.main("End turn").tap(1, "#tray").shows("score", [0, 4])


def test_a_face_with_other_parts_asks_and_tells(host, server):
    host.go(f"/t/{solo(server)['id']}").main("End turn").tap(1, "#tray")
    for slot, words in (("Top row: if", "<i>a red sun"), ("Top row: he does", "swap two cards")):
        host.tap(f"Add: {slot}").tap("Other", ".palette").page.keyboard.type(words)
    host.main("Save 2A").sees("The bottom row must have no condition")
    host.tap("Add: Bottom row: he does").tap("Die", ".palette").main("Save 2A")
    host.sees("Does Tycho meet this: “<i>a red sun”?").tap("Yes").sees("For Tycho: swap two cards")


def test_a_guests_answer_stays_in_the_game_until_the_host_keeps_it(host, phones, server):
    game = solo(server)
    guest = phones().join(game).main("End turn").tap(1, "#tray")
    guest.tap("Add: Bottom row: he does").tap("VP", ".palette").main("Save 2A")
    guest.main("End turn").tap(5, "#tray").shows("score", [0, 2])
    assert box(server)["faces"] == {}
    host.go(f"/t/{game['id']}/table").sees("He gains 1 VP").tap("Keep these in my box")
    assert list(box(server)["faces"]) == ["2A"]


def test_six_flips_are_saved_and_the_app_then_draws_and_forecasts(host, server):
    faces = {f"{tile}{side}": {"rows": [{"do": [{"points": 1}]}]} for tile in range(1, 6) for side in "AB"}
    server.call("/api/boxes/galileo", {"faces": faces}, "PATCH")
    host.go(f"/t/{solo(server)['id']}")
    for tile in (1, 1, 2, 2, 2, "Upgrade"):
        host.main("End turn").tap(tile, "#tray")
    # He stands on tile 4, just upgraded: three of the six tiles take him two on, to tile 1.
    host.sees("3 in 6\t1A").type("Name of this difficulty", "Easy").tap("Save the six tiles")
    assert box(server)["difficulties"] == {"Easy": [1, 2, 3, 4, 5, 6]}
    host.main("End turn").shows("score", [0, 7])

    telescope = host.page.locator("#latest").get_by_text("Tycho +1", exact=True).locator("visible=true")
    expect(telescope).to_have_count(0)
    host.tap("I move his real pieces too").tap("Hide the chances")
    expect(telescope).to_have_count(1)
    expect(host.page.locator(".forecast")).to_be_hidden()


def test_every_kind_of_entry_is_edited_confirmed_and_reset(host, server):
    host.tap("My box").tap("Tile 1").choose("It shows", "A number and stop").choose("Steps", 3).main("Save")
    host.tap("Moon tile II", "#moon_rewards").main("Save")
    host.tap("Bonus space 4").choose("The icon means", "Quadrant").main("Save")
    host.tap("Bonus space 7").choose("The icon means", "Something else").type("In your words", "a hat").main(
        "Save"
    )
    host.tap("Add one", "#astronomers").type("Name", "Maria").type("Your note", "two dice").main("Save")
    host.tap("Multipliers").step("Lectures to reach the top", 5).step("After Lecture 5", 6).main("Save")
    host.tap("Confirm", "#library").sees("yours", "#library").shot("box-filled", whole=True)
    kept = box(server)
    assert kept["movement_tiles"] == {"1": {"kind": "stop", "steps": 3}}
    assert kept["moon_rewards"] == {"II": []}
    assert kept["icons"] == {"4B": {"quadrant": 1}, "7A": {"other": "a hat"}}
    assert (kept["astronomers"], kept["library"]) == ({"Maria": "two dice"}, {"printed_spaces": 1})
    assert kept["scales"] == {"multipliers": [1, 2, 3, 4, 6]}
    host.tap("Multipliers").tap("Reset to the published value").sees("unconfirmed", "#scales")
    host.tap("Add one", "#difficulties").type("Name", "Hard").tap("1: Move 3, stop").main("Save").sees(
        "at least 6"
    )


def test_a_luna_astronomer_is_a_name_and_a_note(host, server):
    host.tap("New game").page.get_by_label("Astronomer").first.select_option(label="One from Luna…")
    host.type("Their name", "Maria").type("Your note", "Take two dice").main("Start the game")
    host.sees("Player 1, as Maria").sees("Take two dice")
    expect(host.go("/new/galileo").page.get_by_label("Astronomer").first).to_have_value("Maria")


def test_a_box_file_is_previewed_and_then_taken_over(host, server):
    server.call("/api/boxes/galileo", {"moon_points": {"I": 1, "II": 2}}, "PATCH")
    content = json.dumps({"Format": "1", "Moon_Points": {" i": "3"}, "astronomers": {"<b>x": "=1+1"}})
    file = {"name": "box.json", "mimeType": "application/json", "buffer": content.encode("utf-16")}
    host.go("/box/galileo/import").page.locator("#file").set_input_files(file)
    host.main("Show what would change").sees("2 entries would change").sees("Now: 1 VP").shot("box-preview")
    assert box(server)["moon_points"] == {"I": 1, "II": 2}
    host.main("Take these").sees("<b>x")
    assert box(server)["moon_points"] == {"I": 3, "II": 2}


def test_the_quick_calculators_need_no_game_and_no_invitation(phones):
    phone = (
        phones().go("/").tap("Calculators").tap("red 1").tap("yellow 1").sees("lacks a blue die", "#answer")
    )
    phone.tap("blue 1").tap("Comet 2").sees("Pay blue 1, red 1, yellow 1 and a “2” comet", "#answer")
    phone.shot("tool-paying").page.reload()
    phone.tap("Take back: Comet 2").sees("It lacks 2 pips", "#answer")
    phone.tap("Scoring tile").choose("Scoring tile", "Books").step("The observer", 2).step("Player 2", 3)
    phone.sees("The observer +8").sees("Player 2 +6")
    phone.tap("Interrogation").step("Grand, on space 3", 1).step("On space 4", 1).sees("Tribunal token to −5")


def test_advice_and_a_checked_payment(phones, server):
    game = server.new_game(luna=True)
    server.do(game["id"], "correct", player=0, counts={"cellar": {"space_1": 2}, "reputation": 10})
    ada = phones().join(game, "Ada").tap("Advice").sees("If the game ended now")
    # One Persuade saves 4 at the end, but −2 − 4 takes her token from 10 to 1.
    ada.tap("Persuading").step("Persuades to spend", 1).sees("Persuading now loses points").sees(
        "Final score −5"
    )
    ada.tap("Moon").sees("it is worth −8").tap("Paying").tap("red 6").sees("a yellow die and a blue die")
    ada.go(f"/t/{game['id']}/do/moon?tile=I").tap("Check the payment").tap("red 6").main("Observe tile I")
    ada.sees("does not pay the Moon’s cost of 5").tap("yellow 1").tap("blue 1").main("Observe tile I")
    ada.sees("Before the payout")
