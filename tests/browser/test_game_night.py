"""What goes wrong on a game night with other companion apps, one test for each fault."""

import csv
import io
import json
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.support.phone import UNGUARDED


def add_points(phone, points):
    phone.tap("Points", "#tray").tap(f"+{points}", "main")


def miss_updates(phone):
    phone.page.route("**/t/**", lambda route: "after-pulse" in route.request.headers or route.continue_())
    phone.page.reload()


def test_a_phone_that_missed_an_update_overwrites_nothing(phones, server):
    game = server.new_game()
    a, b = phones().join(game, "Ada"), phones().join(game, "Bo")
    miss_updates(b)
    b.go(f"/t/{game['id']}/do/correct")
    add_points(a, 5)
    server.do(game["id"], "comet", player=1)
    b.step("Score on the track", 3).main("Save")
    for phone in (a, b):
        phone.shows("score", [5, 3])
    assert server.state(game["id"])["players"][1]["comets"] == 1


def test_moves_at_the_same_instant_all_apply_and_a_clash_is_explained(phones, server):
    names = ["Ada", "Bo", "Cy", "Di"]
    game = server.new_game(players=names, luna=True)
    table = [phones().join(game, name).tap("Points", "#tray") for name in names]
    moment = table[0].page.evaluate("Date.now() + 1500")
    for points, phone in enumerate(table, 1):
        tap_then = "(button, at) => { setTimeout(() => button.click(), at - Date.now()); }"
        phone.find(f"+{points}").evaluate(tap_then, moment)
    for phone in table:
        phone.shows("score", [1, 2, 3, 4])

    for phone in table[:2]:
        phone.go(f"/t/{game['id']}/do/moon?tile=I")
    miss_updates(table[1])
    table[0].main("Observe tile I")
    table[1].main("Observe tile I").sees("Moon tile I has been observed already.", "#refusal")
    assert server.state(game["id"])["observations"] == 1


def test_end_turn_pressed_twice_ends_one_turn(phones, server):
    game = server.new_game(players=["Ada"], tiles="practice")
    # With no dice, he asks nothing in his first turn.
    server.do(game["id"], "correct", player=1, tycho={"dice": 0})
    a, b = phones().join(game), phones().join(game)
    miss_updates(b)
    a.main("End turn")
    b.main("End turn").sees("That turn has been ended already.", "#refusal")
    assert len(server.state(game["id"])["tycho"]["turned"]) == 1

    server.do(game["id"], "correct", player=1, tycho={"dice": 0})
    a.sees("Corrected")
    a.page.locator("#main button").evaluate(UNGUARDED)
    a.page.evaluate("""async () => {
      const tap = () => document.querySelector('#main button').click();
      tap();
      await new Promise((go) => setTimeout(go, 200));
      tap();
    }""")
    a.settle()
    state = server.state(game["id"])
    assert (state["turn"], len(state["tycho"]["turned"])) == (3, 2)


def test_end_turn_sent_at_the_same_instant_ends_one_turn(server):
    table, together = server.new_game()["id"], Barrier(2)

    def end_turn(phone):
        together.wait()
        return server.call(f"/api/games/{table}/commands", {"id": phone, "type": "end_turn", "turn": 1})[0]

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(end_turn, "ab")) == [200, 409]
    assert server.state(table)["turn"] == 2


def test_a_half_filled_form_outlasts_other_phones_changes(phones, server):
    game = server.new_game()
    a = phones().join(game, "Ada").go(f"/t/{game['id']}/do/correct")
    a.step("Comets", 3).choose("Under the Tribunal token", 4)
    name = a.page.get_by_label("Name", exact=True)
    name.fill("Ada L")
    scrolled = a.page.evaluate("scrollY")
    assert scrolled > 0
    for _ in range(5):
        server.do(game["id"], "add_points", player=0, points=1)
    # What she has not touched follows the table.
    expect(a.page.get_by_role("textbox", name="Score on the track")).to_have_value("5")
    expect(name).to_be_focused()
    assert a.page.evaluate("scrollY") == scrolled
    a.page.keyboard.type("ove")
    a.main("Save")
    ada = server.state(game["id"])["players"][0]
    assert (ada["name"], ada["comets"], ada["reputation"], ada["score"]) == ("Ada Love", 3, 4, 5)


def test_a_phone_that_loses_the_network_says_so_loses_nothing_and_catches_up(phones, server):
    game = server.new_game()
    bo = phones().join(game, "Bo")
    bo.page.clock.install()
    bo.context.set_offline(True)
    bo.tap("Comet", "#tray").tap("Upgrade", "#tray").sees("Offline. 2 entries kept", "#offline").shot(
        "offline"
    )
    server.do(game["id"], "add_points", player=0, points=4)
    bo.page.clock.run_for(60_000)
    bo.context.set_offline(False)
    bo.shows("score", [4, 0])
    expect(bo.page.locator("#offline")).to_be_hidden()
    expect(bo.page.locator("#upgrades-1")).to_have_text("1")
    expect(bo.page.locator(".seats [aria-current]")).to_contain_text("Bo")
    assert server.state(game["id"])["players"][1]["comets"] == 1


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
        assert server.state(game["id"])["players"][0]["comets"] == 1
        return route.abort()

    ada.page.route(f"**/t/{game['id']}", lose_the_first_reply)
    ada.tap("Comet", "#tray").sees("Ada spots a comet")
    expect(ada.page.locator("#offline")).to_be_hidden()
    assert len(sent) == 2
    assert server.state(game["id"])["players"][0]["comets"] == 1


def test_a_mistake_ten_moves_back_is_corrected_without_undoing_them(phones, server):
    game = server.new_game()
    server.do(game["id"], "comet", player=0)
    for _ in range(10):
        server.do(game["id"], "add_points", player=1, points=1)
    ada = phones().join(game, "Ada")
    ada.press(ada.page.locator("#comets-0")).step("Comets", 0).main("Save").shows("score", [0, 10])
    assert server.state(game["id"])["players"][0]["comets"] == 0


def test_a_question_outlasts_reload_a_new_tab_and_a_restart(host, server):
    host.tap("New game").main("Start the game").main("Play").main("End turn")
    address, question = host.page.url, "Turn over a Movement tile"
    host.page.reload()
    host.sees(question).page.close()
    host.open_tab()
    host.go(address).sees(question)
    server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    host.sees("Offline", "#offline")
    server.start()
    expect(host.page.locator("#offline")).to_be_hidden()
    host.sees(question).tap("Upgrade", "#tray").sees("B show?")
    expect(host.go("/history").page.locator(".row")).to_have_count(1)


def test_a_half_filled_score_pad_outlasts_back_forward_and_reload(host):
    host.tap("Score pad").choose("Players", 2).main("Open the score pad")
    for subject in ("Comets", "Library", "Upgrades", "Inquisitors"):
        host.tap(subject, ".picks")
    host.tap("Log").tap("Scores").step("Score on the track", 23).choose("Comets Scale", "×2")
    # This last entry is still on the phone when Back is pressed.
    host.page.get_by_role("button", name="Comets: more").click()
    for travel in (host.page.go_back, host.page.go_forward, host.page.reload):
        with host.page.expect_event("load"):
            travel()
    # 23 + 2 × 1 − 3.
    host.shows("now", [22, -3])
    expect(host.page.get_by_role("textbox", name="Score on the track")).to_have_value("23")


def test_a_cut_off_file_is_named_and_changes_nothing(host, server):
    table = server.new_game()["id"]
    whole = json.dumps(server.call(f"/api/games/{table}/export")[1]).encode()
    for address, content in (("/import", whole[:-40]), ("/box/galileo/import", b'{"moon_points": {"I": 2')):
        file = {"name": "cut.json", "mimeType": "application/json", "buffer": content}
        host.go(address).page.locator("#file").set_input_files(file)
        host.main().sees("cut off")
    expect(host.go("/history").page.locator(".row")).to_have_count(1)
    assert server.call("/api/boxes/galileo")[1]["moon_points"] == {}


def test_minus_seven_needs_no_keyboard(phones, server):
    ada = phones(has_touch=True).join(server.new_game(), "Ada")
    add_points(ada, 3)
    ada.tap("Points", "#tray").step("Or any number", -7).main("Add").sees("Ada −7").shows("score", [-4, 0])


def test_any_name_is_exact_and_inert(host, server):
    groups = (["O’Neil", "Zoë", "李雷"], ["🦊", "<b>x", "=1+1"])
    tables = []
    for names in groups:
        host.go("/new/galileo").choose("Players", 3)
        for seat, name in enumerate(names):
            host.type(f"Player {seat + 1}", name)
        tables.append(host.main("Start the game").table)
        for seat in range(3):
            server.do(tables[-1], "add_points", player=seat, points=seat + 1)
        server.do(tables[-1], "finish", confirmed=True)
    server.stop()
    server.start()
    for table, names in zip(tables, groups, strict=True):
        for page in ("/history", "/history/galileo", f"/t/{table}/history", f"/t/{table}/pad", f"/t/{table}"):
            for name in names:
                host.go(page).sees(name)
        link = host.page.get_by_role("link", name="Log in BG Stats").get_attribute("href")
        assert [each["name"] for each in json.loads(unquote(link.split("=", 1)[1]))["players"]] == names
        assert server.call(f"/api/games/{table}/export")[1]["setup"]["players"] == names
    sheet = host.page.evaluate("async () => (await fetch('/results.csv')).text()")
    players = {row["player"] for row in csv.DictReader(io.StringIO(sheet))}
    assert players == {"O’Neil", "Zoë", "李雷", "🦊", "<b>x", "'=1+1"}


def test_players_and_dice_differ_by_more_than_colour(phones, server):
    game = server.new_game(players=["Ada", "Bo", "Cy", "Di"], luna=True)
    phone = phones().join(game)
    shapes = phone.page.locator(".seats .mark path").evaluate_all(
        "(all) => all.map((p) => p.getAttribute('d'))"
    )
    assert len(set(shapes)) == 4
    phone.go("/tools/galileo/paying")
    where = """(die) => {
      const dot = getComputedStyle(die, '::after');
      const [left, top] = [parseFloat(dot.left) / die.clientWidth, parseFloat(dot.top) / die.clientHeight];
      return top > 0.7 ? 'below' : left < 0.3 ? 'left' : left > 0.7 ? 'right' : 'middle';
    }"""
    dots = [phone.find(f"{colour} 3").evaluate(where) for colour in ("red", "yellow", "blue")]
    assert dots == ["left", "right", "below"]


def test_an_expansions_steps_come_and_go_and_other_ticks_stay(host):
    def steps():
        return set(
            host.page.locator("[id^=step-]").evaluate_all("(all) => all.map((each) => each.id.slice(5))")
        )

    host.tap("Checklist").choose("Character boards", "Basic side").tap("Lay out the board")
    base = steps()
    host.tap("Luna expansion")
    assert steps() ^ base == {
        *("dividing", "moon", "scoring", "grand", "bonus", "observation"),
        *("moon-objective", "quadrants", "comet-book", "fifth-token"),
    }
    host.tap("Stand a Grand Inquisitor").sees("2 of").tap("Luna expansion").sees("1 of")
    assert steps() == base
    host.go("/").tap("Checklist").sees("1 of").main("Go on into a game").sees("End turn").tap("Setup").sees(
        "1 of"
    )
