"""The pocket edition: built, served under a path, and then used with that server stopped."""

import json
import os
import re
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee.cli import main
from referee.core.box_code import box_code
from tests.support.pocket import PATH, PocketPhone, StaticHost
from tests.support.table_model import known_box

# On one worker, so that it is built once.
pytestmark = pytest.mark.xdist_group("pocket")
# These visits are too short to repay optimising Python's WebAssembly.
BRIEF = ["--js-flags=--liftoff-only"]


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    if not (shutil.which("node") and shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The pocket edition is built with Node.js.")
    folder = tmp_path_factory.mktemp("pocket")
    built = CliRunner().invoke(main, ["pocket", str(folder)])
    assert built.exit_code == 0, built.output
    return folder


@pytest.fixture
def static_host(edition, tmp_path):
    host = StaticHost(shutil.copytree(edition, tmp_path / "site")).start()
    yield host
    host.stop()


@pytest.fixture
def pocket(playwright, browser, static_host, tmp_path):
    """Starts the phone's browser, each time with what it had stored."""
    made, fetched = [], set()

    def start(**options):
        made.append(
            PocketPhone(playwright, tmp_path / "profile", static_host, BRIEF, painted=False, **options)
        )
        made[-1].context.on("request", lambda request: fetched.add(request.url))
        return made[-1]

    yield start
    made[-1].context.close()
    assert [error for each in made for error in each.errors] == []
    assert [
        url for url in fetched if not url.removeprefix("blob:").startswith(static_host.url[: -len(PATH)])
    ] == []


def upload(phone, document):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
    phone.tap("History").tap("Import a file").page.locator("#file").set_input_files(file)
    return phone.main("Import")


def download(phone, words):
    with phone.page.expect_download() as saved:
        phone.tap(words)
    return json.loads(saved.value.path().read_bytes())


def solo_taps(phone, turns, last=True):
    """Whatever he asks, the first answer. It ends after so many turns, or with the `last` at the result."""
    shows = phone.page.locator
    while not shows("#total-0").count():
        assert phone.taps < 200, "The game does not move on."
        if shows("#end-turn").count() and shows("#main [form=end-turn]").count():
            if not turns and not last:
                break
            if turns == 1 and last:
                phone.tap("Deck empty")
            turns -= 1
            phone.main()
        elif shows("#counts-score-0 input[value='']").count():
            phone.enter("Score track", 64).tap("Empty").main()
        elif shows("[data-pick][aria-pressed=false]").count():
            phone.press(shows("[data-pick][aria-pressed=false]").first)
        else:
            phone.press(shows("#main > :not(:disabled)").or_(shows("#answer button:not([type])")).last)
    return phone


def without_moments(export):
    log = [{name: entry[name] for name in ("kind", "steps", "command", "events")} for entry in export["log"]]
    return export | {"log": log, "ended": None}


def test_a_whole_solo_game_outlasts_a_killed_browser_and_equals_the_served_apps(
    pocket, static_host, host, server
):
    table = server.new_game("galileo", ["Ada"], luna=True, record="little", tiles="practice")["id"]
    beginning = server.call(f"/api/games/{table}/export")[1]
    solo_taps(solo_taps(host.go(f"/t/{table}"), 4, last=False), 5)
    served = server.call(f"/api/games/{table}/export")[1]

    phone = pocket().open()
    static_host.stop()
    assert not phone.page.get_by_text("Join with a code").count()
    address = solo_taps(upload(phone, beginning), 4, last=False).page.url
    phone.kill()
    phone = solo_taps(pocket().open(address), 5)
    assert len(served["log"]) > 10
    assert without_moments(download(phone.tap("More", ".top"), "Export this game")) == without_moments(served)

    everything = download(phone.main("Back").tap("Home", ".top").tap("History"), "Export everything")
    upload(host.go("/"), everything).sees("went on differently: 1")
    upload(phone.back(), server.call("/everything.json")[1]).sees("here already: 1")


def test_nothing_is_lost_to_a_cold_start_a_second_tab_a_full_store_or_an_update(pocket, static_host):
    def comets(phone):
        """As they are stored: each is one move."""
        return download(phone.tap("More", ".top"), "Export this game")["version"] - 1

    phone = pocket(locale="de-AT").open(f"./#galileo={box_code(known_box()).replace(' ', '')}")
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")
    phone.page.wait_for_selector(".change")
    phone.main().follow(f"{PATH}language").tap("English")
    phone.follow(f"{PATH}box/galileo").sees("12 / 12")
    phone.follow(f"{PATH}new/galileo").choose("Players", 2).tap("Record everything").main("Start").main(
        "Play"
    )
    phone.context.close()

    # Half of a new edition is on the host. The last screen is back before Python is, and holds a tap.
    worker = static_host.folder / "service-worker.js"
    worker.write_text(re.sub(r'"version": "\w+"', '"version": "new"', worker.read_text("utf-8")), "utf-8")
    runtime = static_host.folder / "runtime" / "app.zip.packed"
    whole = runtime.read_bytes()
    runtime.write_bytes(whole[:1000])
    phone = pocket().open(settled=False)
    phone.page.wait_for_selector("#keypad", state="attached")
    phone.tap("Comet")
    first = phone.page

    phone.open_tab()
    phone.page.goto("./")
    phone.page.get_by_role("button", name="Go on here").click()
    expect(first.get_by_text("open in another tab")).to_be_visible()
    first.close()
    phone.page.wait_for_selector("#page")
    phone.settle()

    assert comets(phone.tap("Comet")) == 2

    runtime.write_bytes(whole)
    phone.page.evaluate(UPDATE)
    assert len(phone.page.evaluate("caches.keys()")) == 2
    assert comets(phone.main("Back").tap("Comet")) == 3
    phone.context.close()
    static_host.stop()
    phone = pocket()
    tools, origin = phone.context.new_cdp_session(phone.page), static_host.url[: -len(PATH)]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.open().main("Back").tap("Comet").sees("storage is full", "#refusal").tap("OK")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert comets(phone.tap("Comet")) == 4
    assert phone.page.evaluate("caches.keys()") == [f"{static_host.url} new"]


UPDATE = """async () => {
  const known = await navigator.serviceWorker.ready;
  while (!known.waiting) {
    if (!known.installing) await known.update();
    await new Promise((go) => setTimeout(go, 100));
  }
}"""


def test_it_is_small_and_carries_its_licences(edition):
    assert sum(file.stat().st_size for file in edition.rglob("*") if file.is_file()) <= 10_000_000
    licences = (edition / "licences.txt").read_text("utf-8").lower()
    assert all(
        name in licences for name in ("mozilla public license", "pydantic_core", "markupsafe", "flask")
    )


def test_without_node_it_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = CliRunner().invoke(main, ["pocket", str(tmp_path / "out")])
    assert refused.exit_code == 1 and "Install Node" in refused.output and not (tmp_path / "out").exists()
