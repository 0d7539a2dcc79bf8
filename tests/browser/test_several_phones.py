"""One table on several phones: moves at once, missed updates, a lost network, undo and seats."""

import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from playwright.sync_api import expect

from tests.support.server import ServerApi


def miss_updates(phone):
    phone.page.route("**/t/**", lambda route: "after-change" in route.request.headers or route.continue_())
    phone.page.reload()
    return phone.settle()


def test_a_phone_that_missed_an_update_overwrites_nothing(phones, server):
    game = server.new_game()
    ada, bo = phones().join(game, "Ada"), miss_updates(phones().join(game, "Bo"))
    bo.go(f"/t/{game['id']}/do/correct")
    ada.tap("Points").tap(5, "main")
    server.do(game["id"], "comet", player=1)
    bo.enter("Score", 3).main("Save").sees("Bo has spotted 1 comet", "#refusal").tap("OK").main("Save")
    for phone in (ada, bo):
        phone.shows("score", [5, 3])
    assert server.state(game["id"])["players"][1]["comets"] == 1


def test_moves_at_the_same_instant_all_apply(phones, server):
    names = ["Ada", "Bo", "Cy"]
    game = server.new_game(players=names)
    table = [phones().join(game, name).tap("Points") for name in names]
    moment = table[0].page.evaluate("Date.now() + 700")
    for points, phone in enumerate(table, 1):
        tap_then = "(button, at) => { setTimeout(() => button.click(), at - Date.now()); }"
        phone.find(points, "main").evaluate(tap_then, moment)
    for phone in table:
        phone.shows("score", [1, 2, 3])


def test_a_turn_that_two_phones_end_is_ended_once(phones, server):
    game = server.new_game()
    one, other = phones().join(game), miss_updates(phones().join(game))
    one.main("End turn")
    other.main("End turn").sees("That turn has been ended already.", "#refusal")
    assert server.state(game["id"])["turn"] == 2


def test_end_turn_sent_at_the_same_instant_ends_one_turn(server):
    table, together = server.new_game()["id"], Barrier(2)

    def end_turn(phone):
        together.wait()
        return server.call(f"/api/games/{table}/commands", {"id": phone, "type": "end_turn", "turn": 1})[0]

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(end_turn, "ab")) == [200, 409]
    assert server.state(table)["turn"] == 2


def test_offline_two_taps_are_two_and_outlast_the_tab(phones, server):
    game = server.new_game()
    bo = phones().join(game, "Bo")
    bo.context.set_offline(True)
    bo.tap("Inquisitor").tap("Inquisitor").sees("to be sent: 2", "#offline").page.close()
    server.do(game["id"], "add_points", player=0, points=4)
    bo.context.set_offline(False)
    bo.open_tab()
    bo.go(f"/t/{game['id']}").shows("score", [4, 0])
    assert len(server.state(game["id"])["players"][1]["cellar"]) == 2


def test_offline_a_sheet_that_seems_stuck_is_sent_once(phones, server):
    game = server.new_game()
    ada = phones().join(game, "Ada").tap("Points")
    ada.context.set_offline(True)
    ada.tap(9, "main").tap(9, "main").context.set_offline(False)
    ada.shows("score", [9, 0])
    assert ada.settle().page.url.endswith(game["id"]) and server.state(game["id"])["players"][0]["score"] == 9


def test_a_move_whose_reply_is_lost_applies_once(phones, server):
    game = server.new_game()
    ada, sent = phones().join(game, "Ada"), []

    def lose_the_first_reply(route):
        request = route.request
        if request.method == "POST":
            sent.append(request.post_data)
        if request.method != "POST" or len(sent) > 1:
            return route.continue_()
        headers = {
            "Authorization": f"Bearer {game['invitation']}",
            "Content-Type": request.headers["content-type"],
        }
        route.fetch(url=request.url.replace(server.url, server.direct), headers=headers, max_redirects=0)
        return route.abort()

    ada.page.route(f"**/t/{game['id']}", lose_the_first_reply)
    ada.tap("Comet").sees("spotted 1 comet")
    expect(ada.page.locator("#offline")).to_be_hidden()
    assert (len(sent), server.state(game["id"])["players"][0]["comets"]) == (2, 1)


@pytest.mark.parametrize("status", [502, 503, 504])
def test_a_move_is_held_while_a_proxy_answers_for_the_app(phones, server, status):
    game = server.new_game()
    ada = phones().join(game, "Ada")
    ada.page.route(f"**/t/{game['id']}", lambda route: route.fulfill(status=status, body="Unavailable"))
    ada.tap("Comet").sees("to be sent: 1", "#offline").page.unroute_all()
    expect(ada.page.locator("#offline")).to_be_hidden()
    ada.settle().errors.clear()
    assert server.state(game["id"])["players"][0]["comets"] == 1


def test_a_held_tap_expires_with_the_drafts(phones, server):
    game = server.new_game()
    bo = phones().join(game, "Bo")
    bo.context.set_offline(True)
    bo.tap("Comet").page.close()
    bo.context.set_offline(False)
    bo.context.add_init_script("{ const { now } = Date; Date.now = () => now() + 4 * 24 * 3600 * 1000; }")
    bo.open_tab()
    bo.go(f"/t/{game['id']}")
    assert server.state(game["id"])["players"][1]["comets"] == 0


def test_a_question_outlasts_a_restart(host, server):
    host.go("/").tap("Play").main("Start the game").main("Play").main("Tycho’s turn")
    server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    host.sees("Offline", "#offline")
    server.start()
    expect(host.page.locator("#offline")).to_be_hidden()
    host.go(host.page.url).sees("Turn over his next Movement tile")


def test_undoing_another_phones_move_asks_first_and_can_be_redone(phones, server):
    game = server.new_game()
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    ada.tap("Points").tap(4, "main")
    bo.shows("score", [4, 0]).tap("Undo", ".dock").sees("another phone’s move").sees("Ada scores 4 VP")
    assert server.state(game["id"])["players"][0]["score"] == 4
    bo.main("Undo it")
    ada.shows("score", [0, 0]).tap("Redo").shows("score", [4, 0]).tap("Undo", ".dock").shows("score", [0, 0])


def test_a_checklist_is_ticked_off_together_and_prints_cleanly(phones, server):
    game = server.new_game()
    both = [phones().join(game).more("Setup") for _ in range(2)]
    for at, phone in enumerate(both):
        phone.press(phone.page.locator(".checklist .tick").nth(at))
    for phone in both:
        expect(phone.page.locator(".checklist :checked")).to_have_count(2)
    page = both[0].page
    page.emulate_media(media="print")
    expect(page.locator("button, a").locator("visible=true")).to_have_count(0)
    expect(page.locator(".checklist .tick").first).to_be_visible()


def test_each_scores_on_their_own_phone_and_the_last_one_ends_it(phones, server):
    game = server.new_game(record="little")
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    server.do(game["id"], "finish")

    def count(phone, score):
        phone.sees("Final score", "h1").enter("Score track", score).main("Enter the reputation")
        phone.press(phone.page.locator("[name='counts.reputation'][value='-3']")).tap("It is empty")
        return phone.press(phone.page.locator("#settle button"))

    count(ada, 30).main("I’m done").sees("Waiting for Bo")
    count(bo, 50).main("Score the game")
    ada.sees("Bo wins").shows("total", [30 - 3, 50 - 3])


def test_each_phone_is_asked_for_its_count_when_the_moon_is_observed(phones, server):
    game = server.new_game(luna=True, record="little", layout="table")
    subjects, column = ["comets", "library", "upgrades", "inquisitors"], ["comets", "books", "lectures"]
    for answer in ({"subjects": subjects}, {"tiles": column}, {"bonus_side": "A"}):
        ServerApi(server).answer(game["id"], **answer)
    bo = phones().join(game, "Bo")
    server.do(game["id"], "observe_moon", player=0, tile="I")
    assert bo.sees("?", "#paid-1").enter("Bo", 0).shows("paid", ["?", "+0"])


def test_guests_follow_a_game_that_is_deleted_and_brought_back(host, phones, server):
    guest = phones().join(game := server.new_game(), "Ada")
    host.go(f"/t/{game['id']}").more("Delete this game")
    guest.sees("This game was deleted")
    host.tap("Bring back")
    guest.sees("End turn")


def test_a_control_that_another_phone_has_just_changed_ignores_the_tap_on_its_way(phones, server):
    game = server.new_game()
    phone = phones().join(game).hurry()
    phone.page.evaluate("() => { const at = performance.now() + 5000; performance.now = () => at; }")
    server.do(game["id"], "end_turn", turn=1)
    phone.sees("Bo", "#main").tap("Comet")
    assert [player["comets"] for player in server.state(game["id"])["players"]] == [0, 0]


def test_a_phone_is_told_when_another_answers_the_question_that_it_had_begun_on(phones, server):
    game = server.new_game("luna-capital")
    server.do(game["id"], "end_phase", phase="A")
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    bo.tap("Bo", "#concession-1")
    ada.main("Next phase").sees("Phase B", "h1")
    bo.sees("what you had entered here was not saved", "#refusal")
    assert not ada.page.locator("#refusal").count()
