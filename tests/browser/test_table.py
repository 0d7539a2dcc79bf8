"""A table across phones: ticks, undo, seats, the score pad, and keyboard and screen readers."""

from playwright.sync_api import expect


def test_a_checklist_is_ticked_off_together_and_prints_cleanly(phones, server):
    game = server.new_game()
    a, b = (phones().join(game).tap("Setup") for _ in range(2))
    a.tap("Lay out the board")
    b.tap("Score tokens on 0")
    for phone in (a, b):
        phone.sees("2 of")
    a.page.emulate_media(media="print")
    expect(a.page.locator("button, a").locator("visible=true")).to_have_count(0)
    expect(a.page.get_by_text("Lay out the board")).to_be_visible()


def test_undoing_another_phones_move_asks_first_and_can_be_redone(phones, server):
    game = server.new_game()
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    ada.tap("Points", "#tray").tap("+4", "main")
    bo.sees("Ada +4", ".dock").tap("Undo", ".dock").sees("entered on Ada’s phone")
    assert server.state(game["id"])["players"][0]["score"] == 4
    bo.main("Undo it")
    ada.shows("score", [0, 0]).tap("Redo").shows("score", [4, 0]).tap("Undo", ".dock").shows("score", [0, 0])
    ada.tap("Redo").tap("Log").sees("on Ada’s phone")


def test_a_refusal_offers_the_correction_on_the_spot(phones, server):
    game = server.new_game()
    server.do(game["id"], "correct", player=0, counts={"comets": 7})
    ada = phones().join(game, "Ada").tap("Comet", "#tray").sees("Ada has only 7 comets.", "#refusal")
    server.do(game["id"], "add_points", player=1, points=1)
    ada.shows("score", [0, 1]).shot("refusal").tap("Correct it").step("Comets", 5).main("Save")
    ada.tap("Comet", "#tray").sees("6 so far")


def test_bad_input_is_named_beside_its_field_and_kept(host):
    host.tap("New game").choose("Players", 2).type("Player 1", "Ada").type("Player 2", "B" * 41).main("Start")
    expect(host.page.locator(".field", has=host.page.get_by_label("Player 2"))).to_contain_text("at most 40")
    expect(host.page.get_by_label("Player 1")).to_have_value("Ada")
    host.type("Player 2", "Ada").main("Start").sees("twice")
    host.go("/history").sees("appear here once you start one")


def test_a_score_pad_is_filled_in_on_two_phones_and_kept(host, phones):
    host.tap("Score pad").choose("Players", 2).type("Player 1", "Ada").type("Player 2", "Bo").main("Open")
    assert host.taps == 3
    for subject in ("Comets", "Library", "Upgrades", "Inquisitors"):
        host.tap(subject, ".picks")
    code = host.tap("Table").page.locator("#code").inner_text()
    bo = phones().go("/join").type("The game’s code", code).main("Join").tap("Bo")
    host.tap("Scores").main("Who are you?").tap("Ada")
    host.step("Score on the track", 30).choose("Comets Scale", "×3").step("Comets", 4).main("I’m done")
    bo.step("Score on the track", 50).step("On space 2", 1).main("Confirm and score")
    # Ada: 30 + 3 × 4 − 3. Bo: 50 − 4 − 3.
    host.sees("Bo wins").shows("total", [39, 43]).tap("Ada’s working").tap("Comets", "#result-0").sees(
        "3 × 4 comets"
    )
    host.tap("Correct an entry").step("Comets", 6).main("See the result").shows("total", [45, 43])
    host.go("/history").sees("Ada wins").tap("Delete").sees("was deleted").tap("Bring it back").sees(
        "Ada wins"
    )


def test_the_rules_are_searched_as_you_type_and_explanations_link_to_them(phones, server):
    game = server.new_game(luna=True)
    server.do(game["id"], "deck_empty")
    phone = phones().go("/rules/galileo").type("Search the rules", "appendix pages")
    expect(phone.page.locator(".topic").locator("visible=true")).to_have_count(1)
    phone.type("Search the rules", "zzz").sees("Nothing here has those words")
    phone.join(game).tap("The deck is empty: finish", "#latest").tap("Rule", "#latest")
    expect(phone.page.locator("#end")).to_be_in_viewport()


def test_it_works_by_keyboard_and_announces_changes(phones, server):
    game = server.new_game()
    phone = phones().join(game, "Ada")
    page = phone.page
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent.trim()") == "Comet":
            break
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Ada spots a comet (1 so far)")
    page.keyboard.press("Space")
    expect(page.locator("#announcer")).to_contain_text("2 so far")
    server.do(game["id"], "add_points", player=1, points=3)
    expect(page.locator("#announcer")).to_have_text("Bo +3")


def test_reduced_motion_stops_every_animation(phones, server):
    game = server.new_game()
    lively, calm = (phones(reduced_motion=wish).join(game) for wish in ("no-preference", "reduce"))
    moving = "getComputedStyle(document.querySelector('.latest li')).animationName"
    assert (lively.page.evaluate(moving), calm.page.evaluate(moving)) == ("arrive", "none")


def test_the_screen_is_kept_awake_over_plain_http(phones, server):
    phone = phones().join(server.new_game()).tap("Table")
    assert phone.page.evaluate("isSecureContext") is False
    phone.tap("Keep the screen awake").page.reload()
    expect(phone.page.locator("video")).to_have_js_property("paused", False)
    phone.tap("Keep the screen awake")
    expect(phone.page.locator("video")).to_have_count(0)
