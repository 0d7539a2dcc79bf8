"""A group's evening with little recorded, and how many taps it takes."""

import pytest

from tests.games.galileo.scenes import laid_out
from tests.games.galileo.tables import COLUMNS, NAMES, SUBJECTS
from tests.support.screen import check_fit
from tests.support.server import ServerApi

DOUBLE_TAP = """(button) => {
  for (window.hurried of [false, true]) {
    button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    button.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
    button.click();
  }
  window.hurried = false;
}"""


@pytest.fixture
def table(host, server):
    table = laid_out(ServerApi(server), record="little")
    host.go(f"/t/{table}")
    return table


def test_a_payout_for_four_takes_seven_taps(host, table):
    host.sees("5", "#moon-cost").tap("I", ".moon").tap("Bo").sees("?", "#paid-0")
    for name, count in zip(NAMES, (3, 4, 5, 0), strict=True):
        host.enter(name, count)
    host.shows("paid", ["+3", "+8", "+5", "+0"]).main("Pay out").sees("6", "#moon-cost")
    assert host.taps == 7
    assert host.page.locator(".moon .lit i").all_inner_texts() == ["I"]
    assert host.page.locator("#latest .seats b").all_inner_texts() == ["+3", "+8", "+5", "+0"]


def test_high_counts_are_one_tap_too(host, server, table):
    server.do(table, "dividing_tile", tiles=COLUMNS[1])
    host.sees("Lectures").tap("V", ".moon").tap("Ada")
    for name, count in zip(NAMES, (11, 9, 12, 4), strict=True):
        host.enter(name, count)
    host.shows("paid", ["+11", "+4", "+6", "+2"]).main("Pay out")
    assert host.taps == 7


def test_inquisitor_steps_are_counted_from_the_tapped_cellars(host, server, table):
    for column in COLUMNS[1:]:
        server.do(table, "dividing_tile", tiles=column)
    host.sees("Inquisitor steps").tap("III", ".moon").tap("Ada")
    for space in (1, 3, 4):
        host.tap(f"Inquisitor on space {space}")
    host.sees("+5", "#paid-0").main("Pay out").tap("Bo", "#latest").enter("Inquisitor steps", 5).main(
        "Pay out"
    )
    assert host.page.locator("#latest .seats b").all_inner_texts() == ["+5", "+2"]


def test_an_interrogation_takes_three_taps_besides_the_figures(host, server, table):
    host.main("Interrogate").tap("Bo").sees("No Inquisitors")
    for space in (2, 3, 4, 4):
        host.tap(f"Add: Inquisitor on space {space}")
    host.sees("= −1", "#outcome").sees("token to −5").main("Interrogate").sees("Bo’s Tribunal token to −5")
    assert host.taps == 3 + 4

    host.main("Interrogate").tap("Bo").tap("Inquisitor on space 2")
    host.find("Add: Grand Inquisitor on space 3").evaluate(DOUBLE_TAP)
    host.sees("−1 × 2", "#outcome").sees("= −2", "#outcome").sees("token to −10").main("Interrogate")
    assert server.state(table)["players"][1]["reputation"] == -10


def test_a_grand_inquisitor_that_leaves_shows_the_bonus_board(host, server, table):
    server.do(table, "correct", player=2, counts={"cellar": {"grand_3": 1, "space_3": 1}})
    host.go(f"/t/{table}").main("Interrogate").tap("Cy").tap("Grand Inquisitor on space 3")
    host.sees("Bonus Board", "h1").sees("two dice of any colours, showing 2").tap(4).sees(
        "Bonus space 4. Persuade 3 times."
    )
    host.tap("Inquisitor on space 3").sees("token to −2").main("Interrogate").sees(
        "Cy’s Tribunal token to −2"
    )
    assert host.taps == 4 + 2
    assert server.state(table)["bonus_board"] == [4]


def test_an_evening_from_the_new_game_to_the_result(host, server):
    host.go("/new/galileo").tap(2).type("Player 1", "Ada").type("Player 2", "Bo").tap("More options").tap(
        "We shuffle"
    )
    host.main("Start").main("Play")
    for tile in ("Major Objects", "Comets", "Constellations", "Inquisitors", "Comets", "Books", "Upgrades"):
        host.tap(tile)
    host.tap("Side B").tap("I", ".moon").tap("Ada").enter("Ada", 3).enter("Bo", 2).main("Pay out")
    host.tap("Next phase").tap("Lectures").tap("Inquisitors").tap("Achievements").sees("Moon phase 2")
    host.tap("Final score")
    assert host.page.locator("#counts-score-0-counts\\.score").input_value() == ""

    host.enter("Score", 50, "#counts-score-0").main("Next").enter("The Tribunal", 3, "#counts-reputation-0")
    host.enter("The Tribunal", -3, "#counts-reputation-1").main("Next")
    for space in (2, 3, 4, 4, 4):
        host.tap(f"Inquisitor on space {space}", "#counts-cellar-0")
    host.sees("−3", "#points-cellar-0").main("Next")
    host.tap("×3", "#counts-major_objects-0").tap(5, "#counts-major_objects-0").main("Next")
    host.tap("×1", "#counts-comets-0").tap(4, "#counts-comets-0").main("Next").main("Next")
    host.tap("×2", "#counts-inquisitors-0").main("Enter the score").enter("Score", 60, "#counts-score-1")
    host.main("Enter the cellar").tap("It is empty").tap("The blank Scales").tap("The blank Scales")
    host.main("Score the game").shows("total", [50 + 3 - 3 + 15 + 4 + 10, 60 - 3])


def test_the_pad_scores_nothing_that_it_does_not_show(host, server):
    table = laid_out(ServerApi(server), 2, record="little")
    server.do(table, "observe_moon", player=0, tile="I")
    host.go(f"/t/{table}").enter("Ada", 3).main("Pay out").tap("Final score").tap("One player at a time")
    assert not host.find("Score now").count()
    assert not host.page.locator("#counts-cellar-0 [data-holds]:visible").count()
    host.enter("Score", 50).enter("The Tribunal", -3).sees("47", "#now-0").main("Next").enter("Score", 60)
    host.main("Enter the cellar").tap("It is empty").tap("The blank Scales").main("Enter the reputation")
    host.enter("The Tribunal", 0).tap("It is empty").tap("×3", "#counts-comets-1").tap("The blank Scales")
    host.sees("?", "#points-comets-1").main("Finish the Scale").tap(2, "#counts-comets-1")
    host.tap(4, "#counts-constellations-1").main("Score the game").shows("total", [50 - 3, 60 + 3 * 2])


def test_the_pad_leads_to_each_blank_score_and_opens_the_keypad(host, server):
    table = server.new_game(record="little")["id"]
    server.do(table, "finish")
    host.go(f"/t/{table}?step=score&gap=1").main("Ada").keys(*"40", "done")
    host.sees("Enter the score", "#main").main("Bo").keys(*"44", "done").sees("Enter the reputation", "#main")
    assert [each["score"] for each in server.state(table)["players"]] == [40, 44]


def test_an_interrogations_sum_is_that_of_the_player_shown(host, server, table):
    server.do(table, "correct", player=1, counts={"cellar": {"space_2": 1}})
    host.main("Interrogate").sees("Make the arches match", "h1").tap("Add: Inquisitor on space 4")
    host.sees("= +1", "#outcome").tap("Bo").sees("= −2", "#outcome").sees("token to −7")
    # What was not sent yet stays, so Ada's arches and her sum both come back.
    host.tap("Ada").sees("= +1", "#outcome")
    assert host.page.locator("[data-holds]:visible").count() == 1
    host.back().main("Interrogate").sees("No Inquisitors", "#outcome")
    assert not host.page.locator("[data-holds]:visible").count()


def test_the_tallest_screens_are_whole_on_a_small_phone(phones, server):
    small = phones(viewport={"width": 375, "height": 629}).as_host()
    api = ServerApi(server)
    table = laid_out(api, record="little")
    api.do(table, "observe_moon", player=0, tile="I")
    check_fit(small.go(f"/t/{table}"), "payout-small")
    api.answer(table)
    api.do(table, "finish")
    for step in ("reputation", "cellar", *SUBJECTS):
        check_fit(small.follow(f"/t/{table}?step={step}"), f"pad-{step}-small")


def test_a_switch_to_recording_everything_asks_for_the_numbers_first(host, server):
    host.go(f"/t/{laid_out(ServerApi(server), 2, record='little')}")
    host.more("How much to record").tap("Record every turn").main("Save")
    host.enter("Score", 12).enter("Comets", 2).main("These are right").enter("Score", 9).main(
        "These are right"
    )
    host.enter("Cards in the deck", 11).main("Play on").tap("Comet").sees("Ada has spotted 3 comets")
    host.shows("score", [12, 9]).sees("11 cards left")
