"""Several phones at one table, whose owners record little."""

from playwright.sync_api import expect

from tests.support.phone import LAPTOP
from tests.support.screen import check_screen


def test_a_payout_takes_the_counts_of_every_phone(phones, server):
    game = server.new_game(luna=True)
    server.do(game["id"], "correct_table", scoring=["major_objects", "inquisitors", "comets"])
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    ada.go(f"/t/{game['id']}/do/moon?tile=I").main("Observe tile I")
    bo.step("Bo", 3)
    expect(ada.page.get_by_role("textbox", name="Bo")).to_have_value("3")
    # 2 for each of the observer's Major Objects, and 1 for each of anyone else's.
    bo.step("VP printed on tile I", 4)
    expect(ada.page.get_by_role("textbox", name="VP printed")).to_have_value("4")
    ada.step("Ada", 1).main("Confirm").shows("score", [4 + 2, 3]).shot("payout")
    expect(bo.page.locator("#latest [data-say]")).to_contain_text("Payout: Ada +2, Bo +3")


def test_confirming_while_offline_waits_for_the_latest_count(phones, server):
    game = server.new_game(luna=True)
    server.do(game["id"], "correct_table", scoring=["major_objects", "inquisitors", "comets"])
    server.do(game["id"], "observe_moon", player=0, tile="I")
    ada = phones().join(game, "Ada")
    ada.context.set_offline(True)
    ada.step("Ada", 1).sees("1 entry kept", "#offline").step("Ada", 3).main("Confirm")
    ada.context.set_offline(False)
    ada.shows("score", [2 * 3, 0])


def test_end_turn_is_for_whoever_has_just_acted_on_this_phone(phones, server):
    game = server.new_game(players=["Ada", "Bo", "Cy"])
    bo = phones().join(game, "Bo").sees("Ada’s turn", "#main")
    bo.tap("Comet", "#tray").main("Bo’s turn").sees("Cy to play")
    bo.press(bo.page.locator("#seat-1")).sees("Correct the numbers")


def test_nobody_is_scored_while_still_counting(phones, server):
    game = server.new_game()
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    server.do(game["id"], "finish")
    bo.step("Score on the track", 10).main("I’m done").sees("Waiting for Ada", "#main")
    bo.sees("Ada is not done")
    ada.step("Score on the track", 20).main("Confirm and score")
    # Each stands on −3 Reputation.
    bo.shows("total", [17, 7])


def test_a_count_tapped_just_before_another_phone_scores_still_counts(phones, server):
    game = server.new_game()
    server.do(game["id"], "add_points", player=0, points=20)
    server.do(game["id"], "finish")
    ada = phones().join(game, "Ada")
    # The entry then stays on the phone, as it does for a moment after each tap.
    ada.page.evaluate("() => { sendSoon = () => {}; }")
    ada.page.get_by_role("button", name="On space 1: more").click()
    server.do(game["id"], "finish", confirmed=True)
    ada.shows("total", [20 - 8 - 3, -3])


def test_a_tie_is_broken_by_what_each_entered_on_their_own_phone(phones, server):
    game = server.new_game()
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    server.do(game["id"], "finish", confirmed=True)
    ada.sees("A tie for Ada and Bo").shows("now", [-3, -3]).step("Ada: pips", 3)
    expect(bo.page.get_by_role("textbox", name="Ada: pips")).to_have_value("3")
    bo.step("Bo: pips", 2).main("Break the tie").sees("Ada wins")


def test_the_last_claim_shows_above_the_final_counts(phones, server):
    game = server.new_game()
    server.do(game["id"], "correct", player=0, counts={"major_objects": 2, "constellations": 2, "comets": 2})
    ada = phones().join(game, "Ada").tap("Finish the game").sees("The game is over")
    ada.main("Claim +7").sees("What does Ada have at the end?").sees("Ada +7", "main").shot("last-claim")


def test_the_hosts_display_stays_one_through_a_tie_and_follows_into_the_rematch(host, phones, server):
    table = server.new_game()["id"]
    laptop = phones(viewport=LAPTOP).as_host().go(f"/t/{table}/table").tap("Use it as").tap("Play")
    server.do(table, "finish", confirmed=True)
    laptop.shows("now", [-3, -3])
    expect(laptop.page.locator("#tray")).to_be_hidden()
    host.go(f"/t/{table}").main("Break the tie")
    laptop.sees("share the win")
    expect(laptop.page).to_have_url(f"/t/{host.main('Rematch').table}")


def test_a_laptop_becomes_the_tables_display(phones, server):
    game = server.new_game(players=["Ada", "Bo", "Cy", "Di"], luna=True)
    laptop = phones(viewport=LAPTOP).join(game).tap("Table").tap("Use it as the table’s display").tap("Play")
    for part in ("#player-0", "#player-3", ".moon", "#code"):
        expect(laptop.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(laptop.page.locator("#actions")).to_be_hidden()
    check_screen(laptop, "display")
    phones().join(game, "Bo").tap("Finish the game")
    laptop.sees("Still counting: Bo").shot("display-scoring")
    expect(laptop.page.get_by_label("Score on the track", exact=True)).to_be_hidden()
