"""The pocket edition: built, served under a path, and used as a phone does, often with that host stopped."""

import gzip
import json
import os
import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee import __version__
from referee.cli import main
from referee.core.share_code import BOX, share_code
from referee.tables.import_file import READ_WHOLE_BYTES
from tests.support.pocket import PATH, RELEASE, PocketPhone, build_release, next_edition
from tests.support.routes import finished, played_demo, scored, site_of
from tests.support.screen import check_screen
from tests.support.server import ROOT, ServerApi
from tests.support.table_model import known_box

# These visits are too short to repay optimising Python's WebAssembly.
BRIEF = ["--js-flags=--liftoff-only"]
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.4 Mobile/15E148 Safari/604.1"
)


@pytest.fixture
def pocket(playwright, browser, static_host, tmp_path):
    """Starts the phone's browser, each time with what it had stored."""
    made, fetched = [], set()

    def start(**options):
        made.append(
            PocketPhone(
                playwright, tmp_path / "profile", static_host, BRIEF, painted="SHOTS" in os.environ, **options
            )
        )
        made[-1].context.on("request", lambda request: fetched.add(request.url))
        return made[-1]

    yield start
    made[-1].context.close()
    assert [error for each in made for error in each.errors] == []
    origin = static_host.url.removesuffix(PATH)
    assert [url for url in fetched if not url.removeprefix("blob:").startswith(origin)] == []


def upload(phone, document, size=0):
    content = json.dumps(document).encode().ljust(size)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    phone.tap("History").tap("Import a file").page.locator("#file").set_input_files(file)
    return phone.main("Show what would change")


def download(phone, words):
    with phone.page.expect_download() as saved:
        phone.tap(words)
    return json.loads(saved.value.path().read_bytes())


def new_game(phone):
    """Of two who record everything, so that each tap on Comet is one move."""
    phone.follow(f"{PATH}new/galileo").choose("Players", 2).tap("More options").tap("Record every")
    return phone.main("Start").main("Play")


def comets(phone):
    """As Python has stored them."""
    stored = download(phone.tap("More", ".top").tap("This game"), "Export this game")["version"] - 1
    phone.main("Back")
    return stored


def solo_taps(phone, turns):
    """Gives the first answer to whatever he asks, until he has had so many turns."""
    shows = phone.page.locator
    while (ready := shows("#main [form=end-turn]").count()) == 0 or turns:
        assert phone.taps < 200, "The game does not move on."
        turns -= ready
        if not ready and shows("[data-pick][aria-pressed=false]").count():
            phone.press(shows("[data-pick][aria-pressed=false]").first)
        else:
            phone.press(shows("#main > :not(:disabled)").or_(shows("#answer button:not([type])")).last)
    return phone


def moves(export):
    return [{name: entry[name] for name in ("kind", "steps", "command", "events")} for entry in export["log"]]


def test_a_solo_game_outlasts_a_killed_browser_and_equals_the_served_apps(pocket, static_host, host, server):
    table = server.new_game("galileo", ["Ada"], luna=True, record="little", tiles="practice")["id"]
    beginning = server.call(f"/api/games/{table}/export")[1]
    solo_taps(solo_taps(host.go(f"/t/{table}"), 3), 3)
    served = server.call(f"/api/games/{table}/export")[1]

    phone = pocket().open().sees(f"Version {__version__}").sees("Restore a backup")
    static_host.stop()
    assert not phone.find("Join").count() and not phone.page.locator("#home-screen").is_visible()
    address = solo_taps(upload(phone, beginning).main("Import"), 3).page.url
    phone.kill()
    phone = solo_taps(pocket().open(address), 3)
    phone.tap("Rules", ".dock").page.get_by_role("searchbox").fill("can i use a comet on the moon")
    phone.sees("one die of each colour").main("Back")
    assert len(served["log"]) > 6
    assert moves(download(phone.tap("More", ".top").tap("This game"), "Export this game")) == moves(served)


# One address of each kind that links lead to from home, and the status of its page.
CRAWL = """async () => {
  const { src } = document.querySelector('script[type=module]');
  const { network } = await import(src.replace('pocket/start', 'dom'));
  const found = new Map([['home', { address: './' }]]);
  for (const each of found.values()) {
    const reply = await network.fetch(each.address, { headers: { 'HX-Request': 'true' } });
    each.status = reply.status;
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    for (const link of page.querySelectorAll('a[href^="/"]')) {
      const address = link.getAttribute('href').split('#')[0];
      const { game } = link.closest('[data-game]').dataset;
      const kind = game + address.split('?')[0].replace(/[0-9a-f]{10}/, '');
      if (!found.has(kind)) found.set(kind, { address });
    }
  }
  return [...found.values()];
}"""


def test_every_kind_of_page_of_every_game_works_with_the_modules_that_were_packed(pocket, app, client):
    tables = site_of(app).tables
    for game in tables.games.values():
        finished(tables, played_demo(tables, game, game.demos[-1]))
    phone = upload(pocket().open(), client.get("/everything.json").json, size=READ_WHOLE_BYTES + 1)
    pages = phone.sees("3 games are new").main("Import").page.evaluate(CRAWL)
    assert len(pages) > 60 and [each for each in pages if each["status"] != 200] == []
    # A cellar works only with its game's script.
    phone.follow(f"{PATH}new/galileo").choose("Players", 2).main("Start").main("Play").tap("Final score")
    phone.main("Next").main("Next").press(phone.page.locator("[data-to=space_1]").first).sees(
        "−8", "#points-cellar-0"
    )


def test_a_cold_start_a_second_tab_a_closed_connection_and_a_full_store_lose_nothing(pocket, static_host):
    phone = pocket(locale="de-AT").open(f"./#galileo={share_code(BOX, known_box()).replace(' ', '')}")
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")
    phone.page.reload()
    phone.page.wait_for_selector(".change")
    phone.settle().main().follow(f"{PATH}language").tap("English")
    new_game(phone.follow(f"{PATH}box/galileo").sees("12 / 12").sees("Save a backup"))
    phone.context.close()

    # The last screen is back before Python is, and holds a tap.
    phone = pocket(locale="de-AT").open(settled=False)
    phone.page.wait_for_selector("#keypad", state="attached")
    first = phone.tap("Comet").page
    phone.open_tab()
    second = phone.page
    second.goto("./")
    expect(second.get_by_role("button", name="Go on here")).to_be_visible()
    phone.page = first
    assert comets(phone.open(first.url).tap("Comet")) == 2

    # The first tab is suspended, and so hears of nothing.
    tools = phone.context.new_cdp_session(first)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    phone.page = second
    second.get_by_role("button", name="Go on here").click()
    second.wait_for_selector("#page")
    assert comets(phone.settle().tap("Comet")) == 3
    tools.send("Debugger.disable")
    expect(first.get_by_text("open in another tab")).to_be_visible()
    first.close()

    second.workers[0].evaluate(CLOSE_NEXT_CONNECTION)
    assert comets(phone.tap("Comet")) == 4
    phone.context.close()

    static_host.stop()
    phone = pocket()
    tools, origin = phone.context.new_cdp_session(phone.page), static_host.url.removesuffix(PATH)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.open().tap("Comet").sees("storage is full", "#refusal").tap("OK")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert comets(phone.tap("Comet")) == 5

    # Another has opened the store, and this tab has not been told.
    phone.page.evaluate(OPEN_THE_STORE, static_host.url)
    phone.find("Comet").click()
    expect(phone.page.get_by_text("open in another tab")).to_be_visible()


CLOSE_NEXT_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
}"""
OPEN_THE_STORE = """async (name) => {
  const script = document.querySelector('script[type=module]').src.replace('start', 'storage');
  await (await import(script)).openStorage(name);
}"""
DROP_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"


def test_a_slow_download_a_lost_cache_and_updates_in_any_order_end_with_the_games_whole(pocket, static_host):
    (static_host.folder / "notes.txt").write_text("A neighbour")
    static_host.missing = "python_stdlib.zip.02"
    phone = pocket()
    phone.page.goto("./history")
    retry = phone.page.get_by_role("button", name="Try again")
    retry.wait_for()
    phone.errors.clear()
    static_host.missing, static_host.asked[:] = None, []
    retry.click()
    phone.page.wait_for_selector("#page")
    assert phone.page.url.endswith(f"{PATH}history")
    assert not [path for path in static_host.asked if "app.zip" in path]
    game = new_game(phone.settle()).tap("Comet").page.url

    # One edition has come whole, and of the one after it only a part.
    second = next_edition(static_host.folder, "b")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_selector(".has-update", state="attached")
    assert not phone.find("Update").count() and comets(phone.tap("Comet")) == 2
    third, static_host.missing = next_edition(static_host.folder, "c"), "app.zip.01"
    with phone.page.expect_navigation():
        phone.tap("Home", ".top").find("Update").click()
    phone.page.wait_for_selector(f"script[src^='{second}']", state="attached")
    phone.page.wait_for_function("async (name) => caches.has(name)", arg=f"{static_host.url} {third}")
    phone.kill()
    static_host.stop()
    phone.errors.clear()
    phone = pocket().open(game)
    assert comets(phone.tap("Comet")) == 3

    static_host.start().missing = None
    phone.page.evaluate(DROP_CACHES)
    assert comets(phone.open(game)) == 3
    assert phone.page.evaluate("caches.keys()") == [f"{static_host.url} {third}"]
    assert phone.page.goto("./notes.txt").text() == "A neighbour"


SHARE_SHEET = """{
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => { window.shared = await file.text(); };
  Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
}"""


def test_an_iphone_is_led_to_the_home_screen_and_backs_up_in_one_tap(pocket, server):
    table = scored(ServerApi(server), {"Ada": 90, "Tycho": 40}, tiles="practice")
    phone = pocket(user_agent=IPHONE)
    phone.context.add_init_script(SHARE_SHEET)
    phone.open().sees("Add to Home Screen")
    assert phone.page.workers[0].evaluate("navigator.maxTouchPoints") == 5
    check_screen(phone, "pocket-home")
    upload(phone, server.call(f"/api/games/{table}/export")[1]).main("Import").tap("Save a backup")
    phone.page.wait_for_function("() => window.shared")
    assert len(json.loads(phone.page.evaluate("shared"))["games"]) == 1

    link = phone.tap("Challenge a friend").page.locator("#as-link").input_value()
    phone.page.goto(link)
    phone.sees("You did equally well")
    phone.follow(PATH).sees("The last was saved on").sees("tap “Restore a backup”")


def test_what_the_last_release_stored_opens_after_the_update(pocket, static_host, edition, tmp_path):
    if subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=ROOT, capture_output=True).returncode:
        pytest.skip("This needs the project's git history.")
    shutil.rmtree(static_host.folder)
    build_release(tmp_path / "release", static_host.folder)

    phone = pocket()
    page = phone.page
    page.goto("./")
    page.locator("[href$='new/galileo']").click()
    page.get_by_role("radio", name="2", exact=True).click()
    page.get_by_text("Record everything").click()
    for words in ("Start", "Play", "Comet"):
        page.wait_for_timeout(450)
        page.get_by_role("button", name=re.compile(f"^{words}")).last.click()
    page.get_by_role("button", name="Undo", disabled=False).wait_for()
    game = page.url

    shutil.copytree(edition, static_host.folder, dirs_exist_ok=True, copy_function=shutil.copy)
    assert page.evaluate(UPDATE)
    phone.context.close()
    assert comets(pocket().open(game).tap("Comet")) == 2


UPDATE = """async () => {
  const known = await navigator.serviceWorker.ready;
  await known.update();
  for (let tries = 0; !known.waiting && tries < 200; tries++) await new Promise((go) => setTimeout(go, 50));
  return Boolean(known.waiting);
}"""


def test_it_is_small_carries_its_licences_and_keeps_the_guard_for_ios(edition):
    assert sum(file.stat().st_size for file in edition.rglob("*") if file.is_file()) <= 10_000_000
    licences = (edition / "licences.txt").read_text("utf-8").lower()
    assert all(name in licences for name in ("mozilla public license", "pydantic_core", "htmx", "flask"))
    (runtime,) = edition.glob("*/runtime/pyodide.asm.mjs.*")
    guard = rb"/iPad\|iPhone\|iPod/.{0,200}maxTouchPoints>1\);if\(isIOS\)\{return 0\}"
    assert re.search(guard, gzip.decompress(runtime.read_bytes()))


def test_without_node_it_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = CliRunner().invoke(main, ["pocket", str(tmp_path / "out")])
    assert refused.exit_code == 1 and "Install Node" in refused.output and not (tmp_path / "out").exists()
