"""What is entered is kept, and lands where it was meant to."""

import pytest

from tests.games.galileo.scenes import laid_out
from tests.support.phone import LAPTOP
from tests.support.screen import check_fit
from tests.support.server import ServerApi


@pytest.fixture
def table(host, server):
    """Ada and Bo, who record everything."""
    table = laid_out(ServerApi(server), 2)
    host.go(f"/t/{table}")
    return table


def player(server, table, seat=0):
    return server.state(table)["players"][seat]


def test_a_refused_count_costs_no_other_entry_and_cannot_be_left_behind(host, server, table):
    server.do(table, "finish")
    host.go(f"/t/{table}?seat=0")
    assert host.page.locator("[name='counts.comets']").last.get_attribute("value") == "7"
    host.enter("Major Objects", 88, "#counts-major_objects-0").sees("60", ".error")
    host.tap("×2", "#counts-comets-0").tap("Inquisitor on space 2").main("Next").sees("60", ".error")
    ada = player(server, table)
    assert (ada["university"][1], len(ada["cellar"]), ada["major_objects"]) == (2, 1, 0)


def test_two_astronomers_swap_and_can_be_corrected_later(host, server):
    host.go("/new/galileo").tap(4)
    host.page.get_by_label("Astronomer: Player 1").select_option("Bruno")
    host.main("Start").main("Play")

    def astronomers():
        return [each["astronomer"] for each in server.state(host.table)["players"]]

    assert astronomers() == ["Bruno", "Kepler", "Copernicus", "Galileo"]
    host.more("The table").tap("Astronomers").page.get_by_label("Player 2").select_option("Bruno")
    host.page.get_by_label("Player 3").select_option("")
    host.type("Luna astronomer", "Vera").main("Save")
    assert astronomers() == ["Kepler", "Bruno", "Vera", "Galileo"]


def test_the_main_button_takes_a_moon_tiles_whole_reward(host, server, table):
    host.tap("Moon").tap("I", ".moon").main("Observe").enter("Bo", 3).tap("Record its whole reward")
    host.press(host.page.locator("[data-do=comet]")).main("Pay out")
    host.sees("and this: Spot a comet").shows("paid", ["+2", "+3"]).main("Pay out").shows("score", [2, 3])
    assert server.call("/api/boxes/galileo")[1]["moon_rewards"] == {"I": [{"comet": 1}]}


def test_a_moon_tiles_vp_count_although_its_list_of_rewards_stays_empty(host, table):
    host.tap("Moon").tap("I", ".moon").main("Observe").enter("VP printed", 4)
    host.tap("Record its whole reward").main("Pay out").shows("score", [4, 0])


def test_an_interrogation_that_two_phones_confirm_is_held_once(phones, server):
    """One Inquisitor on −2 takes the token two spaces, from −3 to −7."""
    game = server.new_game(players=["Ada", "Bo"], record="little")
    server.do(game["id"], "correct", player=1, counts={"cellar": {"space_2": 1}})
    ada, bo = (phones().join(game, name).main("Interrogate").tap("Bo") for name in ("Ada", "Bo"))
    bo.main("Interrogate").sees("Bo’s Tribunal token to −7")
    ada.main("Interrogate").sees("Meanwhile another phone", "#refusal")
    assert player(server, game["id"], 1)["reputation"] == -7


def test_an_objective_met_before_tycho_took_it_is_still_the_first(host, server):
    table = laid_out(ServerApi(server), 1, luna=False, tiles="practice")
    server.do(table, "claim", player=1, objective="upgrades")
    host.go(f"/t/{table}/do/claim?for=0").tap("5 upgraded tiles").tap("I was first")
    assert [each["score"] for each in server.state(table)["players"]] == [7, 3]


@pytest.mark.parametrize("sheet", ["Major Object", "Constellation"])
def test_blank_vp_are_asked_for(host, table, sheet):
    host.tap(sheet).main("Record it").sees("needed", ".error")
    host.enter("Another number", 20).main("Record it").shows("score", [20, 0])


def test_a_cleared_count_leaves_the_others_with_their_seats(host):
    host.go("/tools/galileo/scoring-tile?players=4&counts.0=7&counts.1=5&counts.2=1&counts.3=4")
    host.press(host.page.get_by_role("textbox", name="Player 2")).keys("⌫", "done")
    paid = ["Observer +14", "Player 2 +0", "Player 3 +1", "Player 4 +4"]
    assert host.page.locator("#answer .said").all_inner_texts() == paid
    host.go("/tools/galileo/scoring-tile?players=4&counts.0=7&counts.1=&counts.2=1&counts.3=4")
    assert host.page.locator("#answer .said").all_inner_texts() == paid


def test_the_other_calculators_follow_each_tap(host):
    host.go("/tools/galileo/paying").tap("red die 3").tap("yellow die 1").sees("No way to pay 5")
    host.tap("blue die 1").sees("Pay: blue die 1, red die 3 and yellow die 1")
    host.go("/tools/galileo/interrogation").tap("Add: Inquisitor on space 4").sees("token to −2")
    host.tap("Bruno’s cellar").sees("token to −5").tap("Inquisitor on space 4").sees("token to −2")


def test_rows_stay_with_their_subjects_when_one_is_replaced(host, server, table):
    rows = {"major_objects": 1, "comets": 2, "constellations": 3, "library": 4}
    server.do(table, "correct", player=0, counts={"rows": rows, "constellations": 2, "book": 1})
    server.do(table, "finish", confirmed=True)
    host.go(f"/t/{table}").shows("total", [7, -3]).more("The table").tap("University")
    host.page.get_by_label("Scale 2").select_option("upgrades")
    host.page.get_by_label("Scale 3").select_option("library")
    host.main("Save").shows("total", [7, -3])
    assert server.state(table)["subjects"] == ["major_objects", "upgrades", "library", "constellations"]


def test_a_correction_passes_through_a_tie(host, server, table):
    server.do(table, "add_points", player=1, points=5)
    server.do(table, "finish", confirmed=True)
    host.go(f"/t/{table}").tap("Correct").enter("Score", 5, "#counts-score-0").sees("Score track", "h1")
    host.enter("Score", 6, "#counts-score-0").tap("See the result").shows("total", [3, 2])


def test_a_tie_is_broken_by_pips(host, server, table):
    server.do(table, "finish", confirmed=True)
    host.go(f"/t/{table}").enter("Pips", 4, "#tie-1").main("Break the tie").sees("Bo", ".winner")


def test_the_preview_follows_a_cellar_that_is_corrected_in_the_question(host, server, table):
    host.tap("Inquisitor").tap("Persuade").tap("Inquisitor on space 1").main("Done").main("End turn")
    host.sees("token to −7").tap("Inquisitor on space 2").sees("token to −5")
    host.enter("The Tribunal", 0).sees("token to −1").main("Interrogate")
    assert player(server, table)["reputation"] == -1


def test_a_persuade_that_frees_a_grand_inquisitor_goes_on_to_the_bonus_board(host, server, table):
    server.do(table, "correct", player=0, counts={"cellar": {"grand_2": 1}})
    host.tap("Persuade").tap("Grand Inquisitor on space 2").tap("Grand Inquisitor on space 3")
    host.tap(9).shows("score", [4, 0])


def test_a_sheet_keeps_its_seat_when_another_phone_ends_the_turn(host, server, table):
    host.tap("Major Object")
    server.do(table, "end_turn", turn=1)
    host.page.reload()
    host.settle().tap(9).shows("score", [9, 0])


def test_a_double_tap_does_not_reach_the_board_beneath(host, server, table):
    box = host.tap("Major Object").find(13).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    version = server.call(f"/api/games/{table}")[1]["version"]
    # The second tap is sent the moment that the board is drawn, however slow this machine is.
    host.page.evaluate(
        """([x, y]) => document.addEventListener('page:drawn', () => {
          window.hurried = true;
          window.beneath = document.elementFromPoint(x, y).closest('a, button');
          beneath.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
          beneath.click();
        }, { once: true })""",
        spot,
    )
    host.tap(13).shows("score", [13, 0])
    assert host.page.evaluate("beneath.textContent.trim()") in ("Comet", "Inquisitor")
    assert server.call(f"/api/games/{table}")[1]["version"] == version + 1


def test_another_players_question_leaves_the_main_button_alone(phones, server):
    game = server.new_game(players=["Ada", "Bo"])
    bo = phones().join(game, "Bo")
    server.do(game["id"], "correct", player=0, counts={"major_objects": 2, "constellations": 2, "comets": 2})
    server.do(game["id"], "end_turn", turn=1)
    bo.sees("A question is open for Ada").main("End turn").shows("score", [0, 0])


def test_back_from_a_sheet_is_the_board_and_forgets_the_choice(host, table):
    host.tap("Moon").tap("IV", ".moon").back().sees("End turn")
    host.tap("Major Object").tap("It brings an Inquisitor").back().tap("Major Object")
    assert not host.page.get_by_label("It brings an Inquisitor").is_checked()


def test_a_laptop_shows_the_whole_table(phones, table):
    laptop = phones(viewport=LAPTOP).as_host().go(f"/t/{table}")
    laptop.sees("Reputation", ".panels").sees("Phase 2", ".panels").sees("2 Moon observations", ".panels")
    check_fit(laptop, "laptop")
