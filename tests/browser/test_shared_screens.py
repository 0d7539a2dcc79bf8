"""Every screen that the games share meets the bar in tests/support/screen.py."""

import pytest

from tests.support.phone import LAPTOP
from tests.support.screen import check_screen


def test_the_hosts_pages(host, server):
    table = server.new_game(players=["Ada", "Bartholomew Longname"], luna=True)["id"]
    server.do(table, "add_points", player=0, points=5)
    finished = server.new_game()["id"]
    for player, points in ((0, 9), (1, 4), (1, 12)):
        server.do(finished, "add_points", player=player, points=points)
    server.do(finished, "finish", confirmed=True)
    for name, path in {
        "home": "/",
        "history": "/history",
        "records": "/history/galileo",
        "import": "/import",
        "box-import": "/box/galileo/import",
        "table": f"/t/{table}/table",
        "seat": f"/t/{table}/seat",
        "log": f"/t/{table}/history",
        "undo": f"/t/{table}/undo",
        "result": f"/t/{finished}",
    }.items():
        check_screen(host.follow(path), name)
    check_screen(host.follow("/").tap("Checklist"), "checklist")


def test_a_guests_pages(phones, server):
    guest = phones()
    for name, path in {
        "guest-home": "/",
        "join": "/join",
        "not-invited": "/history",
        "missing": "/nope",
    }.items():
        check_screen(guest.go(path), name)


def test_a_laptop_shows_the_whole_table_and_the_join_code(phones, server):
    game = server.new_game(players=["Ada", "Bo", "Cy"], luna=True)
    laptop = phones(viewport=LAPTOP).join(game).sees(game["code"])
    assert all(laptop.page.locator(f"#player-{seat}").is_visible() for seat in range(3))
    check_screen(laptop, "laptop")


def test_the_check_of_a_screen_notices_faint_text(host):
    host.page.locator(".small-print").evaluate("(text) => { text.style.color = 'var(--edge)'; }")
    with pytest.raises(AssertionError, match="color-contrast"):
        check_screen(host, "faint")
