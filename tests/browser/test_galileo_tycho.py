"""Tycho's screens: whole on a small phone, and true to what is tapped."""

from tests.games.galileo.tycho_scenes import landing
from tests.support.screen import check_fit
from tests.support.server import ServerApi


def test_the_keyboard_is_whole_on_a_small_phone(phones):
    small = phones(viewport={"width": 375, "height": 629}).as_host()
    check_fit(small.go("/box/galileo/edit/faces?key=6A"), "keyboard-small")


def test_the_moon_is_put_right_by_taps_and_a_forgotten_observation_is_paid(host, server):
    server.call("/api/boxes/galileo", {"moon_points": {"IV": 0}}, "PATCH")
    table = landing(ServerApi(server), 6, counts={"comets": 3, "upgrades": 1})
    host.go(f"/t/{table}").sees("5", "#moon-cost").press(host.page.locator("[name='gone[]'][value='0']"))
    host.sees("6", "#moon-cost").tap(1, ".his-bonus").main("Yes, it does")
    host.sees("Tycho scores 3 VP for your Moon tile I").sees("Flip Moon tile IV").sees("Bonus space 2")
    host.sees(str(3 + 2 + 10), "#score-1").sees("+12", "#his-gain")


def test_his_last_turn_is_shown_before_the_final_score(host, server):
    table = server.new_game("galileo", ["Ada"], record="little", tiles="practice")["id"]
    server.do(table, "correct_table", last_round=1)
    server.do(table, "correct", player=1, tycho={"dice": 0})
    host.go(f"/t/{table}").main("Last round").sees("Tycho", "h1").main("Final score")
    assert host.page.url.endswith("/pad")


def test_a_player_who_records_all_sees_his_turn_and_then_their_own_board(host, server):
    table = server.new_game("galileo", ["Ada"], record="all", tiles="practice")["id"]
    server.do(table, "correct", player=1, tycho={"dice": 0})
    host.go(f"/t/{table}").main("Tycho’s turn")
    assert host.page.locator(".his-strip.taken").count()
    host.tap("Record my turn").tap("Comet")
    assert server.state(table)["players"][0]["comets"] == 1
