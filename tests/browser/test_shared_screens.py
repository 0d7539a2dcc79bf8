"""The screens that the games share, the result, and this phone's switches."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import LAPTOP
from tests.support.screen import check_screen


@pytest.fixture
def scored(server):
    """Ada has 20 − 3 − 4 for an Inquisitor on space 2, and Bo 18 − 3."""
    table = server.new_game(record="little")["id"]
    server.do(table, "finish")
    unchanged = {"reputation": -3, "rows": dict.fromkeys(server.state(table)["subjects"], 0)}
    server.do(table, "correct", player=0, counts={"score": 20, **unchanged, "cellar": {"space_2": 1}})
    server.do(table, "correct", player=1, counts={"score": 18, **unchanged, "cellar": {"space_1": 0}})
    return table


def test_the_checklist(host):
    check_screen(host.go("/").tap("Setup"), "checklist")


def test_a_guests_pages(phones, server):
    guest = phones()
    for name, path in {"guest-home": "/", "not-invited": "/history"}.items():
        check_screen(guest.go(path), name)


def test_a_laptop_shows_the_join_code_and_can_be_the_tables_display(phones, server):
    game = server.new_game(players=["Ada", "Bo", "Cy"], luna=True)
    laptop = phones(viewport=LAPTOP).join(game).sees(game["code"])
    laptop.more("Use it as the table’s display").main("Back").sees(game["code"])
    expect(laptop.page.locator(".dock")).to_be_hidden()


def test_the_check_of_a_screen_notices_faint_text(host):
    host.go("/").page.locator("main > small").evaluate("(text) => { text.style.color = 'var(--edge)'; }")
    with pytest.raises(AssertionError, match="color-contrast"):
        check_screen(host, "faint")


def test_the_result_can_be_revealed_line_by_line(host, scored):
    host.go(f"/t/{scored}?seat=1").tap("Reveal the result").main("Score the game")
    totals = host.page.locator("[data-total]")
    for running in (["0", "0"], ["20", "18"], ["16", "18"], ["13", "15"]):
        expect(totals).to_have_text(running)
        expect(
            host.page.get_by_text("Bo wins").locator("visible=true").and_(host.page.locator("h2"))
        ).to_have_count(0)
        host.tap("Next", ".dock")
    host.sees("Bo wins", "main")


def test_the_results_first_screen_leads_to_sharing_as_text_and_picture_over_plain_http(host, server, scored):
    server.do(scored, "answer", question=server.state(scored)["asked"])
    host.go(f"/t/{scored}")
    for words in ("BG Stats", "Share", "Rematch"):
        expect(host.find(words)).to_be_in_viewport(ratio=1)
    assert host.page.evaluate("isSecureContext") is False
    host.tap("Share").tap("Copy").sees("Copied")
    assert host.page.locator("#as-text").input_value().splitlines()[1:] == [
        "Bo wins",
        "1. Bo: 15",
        "2. Ada: 13",
    ]
    with host.page.expect_download() as saved:
        host.tap("Save the picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_players_differ_by_more_than_colour(host, server):
    host.go(f"/t/{server.new_game(players=['Ada', 'Bo', 'Cy', 'Di'])['id']}")
    assert len({each.get_attribute("d") for each in host.page.locator(".seats .mark path").all()}) == 4


def test_reduced_motion_stops_the_animations(phones, server):
    game = server.new_game()
    server.do(game["id"], "comet", player=0)
    lively, calm = (phones(reduced_motion=wish).join(game) for wish in ("no-preference", "reduce"))
    moving = "getComputedStyle(document.querySelector('.to-do li')).animationName"
    assert (lively.page.evaluate(moving), calm.page.evaluate(moving)) == ("arrive", "none")


WAKE_LOCK = """navigator.wakeLock = { request: async () => {
  if (!window.allowed) throw new DOMException('It needs a tap', 'NotAllowedError');
  return (window.lock = { released: false, release() { this.released = true; } });
} }"""


def test_the_screen_stays_awake_in_a_game_and_a_lost_lock_is_asked_for_at_the_next_tap(host, server):
    settings = f"/t/{server.new_game()['id']}/more/phone"
    host.go(settings).sees("Auto-Lock")
    assert not host.find("Keep the screen awake").count()
    host.context.add_init_script(WAKE_LOCK)
    page = host.go(settings).page
    for loss in ("window.allowed = true", "lock.release()"):
        page.evaluate(loss)
        page.locator("h1").click()
        assert page.evaluate("lock.released") is False
    assert host.tap("Keep the screen awake").page.evaluate("lock.released")


def test_on_the_home_network_it_opens_in_the_browser_and_no_field_makes_an_iphone_zoom(host, server):
    assert server.call("/static/app/manifest.json")[1]["display"] == "browser"
    sizes = "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    for address in ("/new/galileo", "/box/galileo/import", "/box/galileo/edit/astronomers"):
        assert (
            min(host.follow(address).page.locator("[type=text], select, textarea").evaluate_all(sizes)) >= 16
        )


def test_on_its_side_the_page_keeps_clear_of_the_notch(host):
    host.go("/").page.set_viewport_size({"width": 844, "height": 340})
    insets = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    host.context.new_cdp_session(host.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    box = host.page.locator("main").bounding_box()
    assert box["x"] >= 47 and box["x"] + box["width"] <= 844 - 47
