"""What a player enters is what is kept, and Back goes one screen back."""

import csv
import io
import json
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.clumsy import NUMBERS


@pytest.fixture
def pad(host, server):
    """The final counts of a game that was not followed."""
    table = server.new_game(record="little")["id"]
    server.do(table, "finish")
    return host.go("/").follow(f"/t/{table}")


def score(phone, seat=0):
    return phone.server.state(phone.table)["players"][seat]["score"]


@pytest.mark.parametrize(
    ("game", "command", "step"),
    [
        ("galileo", "finish", "score"),
        ("luna-capital", "end_play", "other"),
    ],
)
def test_a_2_that_is_corrected_to_a_7_is_a_7(host, server, game, command, step):
    table = server.new_game(game)["id"]
    server.do(table, command)
    field = host.go(f"/t/{table}?step={step}").page.locator(NUMBERS).first
    host.press(field).keys("2", "done").press(field).page.keyboard.press("End")
    host.page.keyboard.press("Backspace")
    server.do(
        table, "correct", player=1, **({"counts": {"score": 5}} if step == "score" else {"tie_break": 1})
    )
    host.page.wait_for_selector("#live[data-changes='4']", state="attached")
    expect(field).to_have_value("")
    host.page.keyboard.press("7")
    host.keys("done").go(host.page.url)
    expect(field).to_have_value("7")


def test_a_typed_digit_replaces_the_old_number_wherever_the_tap_left_the_caret(pad):
    field = pad.page.locator(NUMBERS).first
    pad.press(field).keys("2", "done").press(field)
    field.evaluate("(input) => input.setSelectionRange(1, 1)")
    pad.page.keyboard.press("7")
    pad.keys("done").go(pad.page.url)
    expect(field).to_have_value("7")


def test_the_keypad_has_a_minus_and_goes_on_to_the_next_player(pad):
    pad.press(pad.page.locator(NUMBERS).first).keys("−", "7", "next", "4", "9", "⌫", "2", "done")
    assert (score(pad), score(pad, 1)) == (-7, 42)


def test_the_first_key_replaces_the_old_number_also_a_minus_and_after_a_second_tap(pad):
    field = pad.page.locator(NUMBERS).first
    pad.press(field).keys("−", "2", "done").press(field).keys("−", "3", "done")
    assert score(pad) == -3
    pad.press(field).keys("4").press(field).keys("5", "done")
    assert score(pad) == 5


def test_the_keypad_adds_up(pad):
    pad.press(pad.page.locator(NUMBERS).first).keys(*"6+7+9", "next", *"20+−5", "done")
    assert (score(pad), score(pad, 1)) == (22, 15)


def test_a_number_in_the_making_outlasts_the_end_of_its_screen(pad, server):
    pad.press(pad.page.locator(NUMBERS).first).keys("6")
    server.do(pad.table, "correct", player=1, counts={"score": 9})
    server.do(pad.table, "answer", question=server.state(pad.table)["asked"])
    pad.page.wait_for_timeout(300)
    pad.keys("4", "done").sees("Ada wins")
    assert score(pad) == 64


def test_back_goes_through_the_pad_and_keeps_what_was_being_typed(pad):
    pad.enter("Score track", 23, "#counts-score-0").main("Next").main("Next").sees("Cellar", "h1")
    pad.back().sees("Reputation", "h1").tap("Back", ".top").sees("Score track", "h1")
    pad.press(pad.page.locator(NUMBERS).nth(1)).keys("5", "1").back().sees("Table Referee", "h1")
    pad.press(pad.page.locator(".row").first)
    assert (score(pad), score(pad, 1)) == (23, 51)


def test_back_never_returns_to_a_step_that_is_done(host):
    host.go("/").tap("Play").choose("Players", 2).tap("More options").tap("Record every").main("Start").main(
        "Play"
    )
    host.tap("Points").tap(3, "main").press(host.page.locator("#seat-0")).enter("Comets", 2).main("Save")
    host.back().sees("Table Referee", "h1")


def test_a_half_filled_sheet_outlasts_other_phones_changes_and_a_reload(host, server):
    table = server.new_game()["id"]
    host.go(f"/t/{table}/do/correct").enter("Comets", 3)
    field = host.page.locator(NUMBERS.replace("[data-auto]", "")).last
    host.press(field).keys("1")
    scrolled = host.page.evaluate("scrollY")
    server.do(table, "add_points", player=0, points=5)
    # What she has not touched follows the table.
    expect(host.page.locator("[name='counts.score']")).to_have_value("5")
    expect(field).to_be_focused()
    assert host.page.evaluate("scrollY") == scrolled > 0
    name = host.keys("2").page.evaluate("document.activeElement.name").removeprefix("counts.")
    host.go(host.page.url).main("Save")
    ada = server.state(table)["players"][0]
    assert (ada[name], ada["comets"], ada["score"]) == (12, 3, 5)


def test_a_refusal_offers_the_correction_on_the_spot(host, server):
    table = server.new_game()["id"]
    server.do(table, "correct", player=0, counts={"comets": 7})
    host.go(f"/t/{table}").tap("Comet").sees("7", "#refusal")
    server.do(table, "add_points", player=1, points=1)
    host.shows("score", [0, 1]).tap("Correct it").enter("Comets", 5).main("Save").tap("Comet").sees(
        "spotted 6"
    )


def test_bad_input_is_named_beside_its_field_and_kept(host):
    host.go("/").tap("Play").choose("Players", 2).type("Player 1", "Ada").type("Player 2", "B" * 41).main(
        "Start"
    )
    expect(host.page.locator(".field:has([name='players.1'])")).to_contain_text("at most 40")
    expect(host.page.get_by_label("Player 1", exact=True)).to_have_value("Ada")
    host.type("Player 2", "Ada").main("Start").sees("twice")
    host.go("/history").sees("appear here once you start one")


def test_known_names_are_offered_and_two_colours_swap(host, server):
    server.new_game(players=["Cy", "Di", "Ed"])
    server.new_game(players=["Ada"])
    host.go("/new/galileo").tap("+ Di").tap("+ Ed").page.get_by_label("Colour: Player 1").select_option(
        "green"
    )
    host.main("Start").main("Play").more("Names and colours")
    assert [each.input_value() for each in host.page.locator("[type=text]").all()] == ["Ada", "Di", "Ed"]
    colours = [each.input_value() for each in host.page.locator("select").all()]
    assert colours == ["green", "orange", "blue"]


def test_a_cut_off_file_is_named_and_changes_nothing(host, server):
    table = server.new_game()["id"]
    whole = json.dumps(server.call(f"/api/games/{table}/export")[1]).encode()
    for address, content in (("/import", whole[:-40]), ("/box/galileo/import", b'{"moon_points": {"I": 2')):
        file = {"name": "cut.json", "mimeType": "application/json", "buffer": content}
        host.go(address).page.locator("#file").set_input_files(file)
        host.main().sees("cut off")
    expect(host.go("/history").page.locator(".row[href^='/t/']")).to_have_count(1)
    assert server.call("/api/boxes/galileo")[1]["moon_points"] == {}


def test_any_name_is_exact_and_inert(host, server):
    names = ["O’Neil", "李雷", "<b>{name}", "=1+1"]
    host.go("/new/galileo").choose("Players", 4)
    for seat, name in enumerate(names):
        host.type(f"Player {seat + 1}", name)
    table = host.main("Start the game").table
    for seat in range(4):
        server.do(table, "add_points", player=seat, points=seat + 1)
    server.do(table, "finish", confirmed=True)
    for page in (
        "/history",
        "/history/galileo",
        "/people",
        *(f"/t/{table}{end}" for end in ("/history", "/pad", "")),
    ):
        shown = host.follow(page).page.locator("#page").inner_text()
        assert all(name in shown for name in names), page
    link = host.page.get_by_role("link", name="BG Stats").get_attribute("href")
    assert [each["name"] for each in json.loads(unquote(link.split("=", 1)[1]))["players"]] == names
    sheet = host.page.evaluate("async () => (await fetch('/results.csv')).text()")
    assert [row["player"] for row in csv.DictReader(io.StringIO(sheet))] == [*names[:3], "'=1+1"]


def test_it_works_without_request_submit_as_on_ios_15(host, server):
    host.context.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    ticked = host.go("/").tap("Setup").page.locator(".checklist :checked")
    host.press(host.page.locator(".routine .tick").last)
    host.tap("Players and options").tap("Luna expansion").main("Done")
    expect(ticked).to_have_count(1)
    host.main("Go on into a game").more("Setup")
    expect(ticked).to_have_count(1)


def test_it_works_by_keyboard_and_announces_changes(phones, server):
    game = server.new_game()
    page = phones().join(game, "Ada").page
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent.trim()") == "Comet":
            break
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("spotted 1")
    page.keyboard.press("Space")
    expect(page.locator("#announcer")).to_contain_text("spotted 2")
    server.do(game["id"], "add_points", player=1, points=3)
    expect(page.locator("#announcer")).to_have_text("Bo scores 3 VP")


def test_links_and_forms_work_before_the_script_has_arrived(phones, hosts_cookie, server):
    page = phones(storage_state=hosts_cookie, java_script_enabled=False).page
    page.goto(f"/t/{server.new_game()['id']}")
    page.get_by_role("button", name="Comet").click()
    page.get_by_role("link", name="Points").click()
    page.get_by_role("button", name="3", exact=True).click()
    expect(page.locator("#score-0")).to_have_text("3")


def test_a_sheet_keeps_one_draft_for_each_player_and_forgets_them_all_when_it_is_sent(host, server):
    def add_an_inquisitor():
        return host.press(host.page.locator("[data-to=space_1]:not([data-from])").first)

    def seat(number):
        return host.press(host.page.locator(f"#seat-{number}"))

    host.go(f"/t/{server.new_game(luna=True, record='little')['id']}").main("Interrogate")
    add_an_inquisitor()
    seat(1)
    seat(0).sees("= −4")
    seat(1)
    add_an_inquisitor().main("Interrogate").follow(f"/t/{host.table}/do/interrogate?for=0")
    expect(host.page.locator("main")).not_to_contain_text("= −4")


@pytest.mark.parametrize("away", [["Rules"], ["More"], ["More", "Invite other phones"]])
def test_during_setup_the_way_back_leads_to_the_checklist(host, away):
    host.go("/new/galileo").choose("Players", 2).main("Start")
    for words in away:
        host.tap(words)
    host.main("Back to the game").sees("Setup", "h1")
