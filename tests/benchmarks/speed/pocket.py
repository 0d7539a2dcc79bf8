"""The pocket edition in Chromium, beside Pyodide as it comes and beside the last release."""

import gzip
import time
from contextlib import closing
from statistics import median

from playwright.sync_api import sync_playwright

from referee.pocket.build import build
from referee.pocket.fetching import fetch_runtime
from tests.benchmarks.speed.answers import addresses
from tests.benchmarks.speed.figures import Figure, mb, ms, p95
from tests.support.phone import launch
from tests.support.pocket import RELEASE, PocketPhone, StaticHost, build_release

STARTS = 5
BARE_WORKER = """import { loadPyodide } from './pyodide.mjs';
loadPyodide().then((python) => postMessage(python.runPython('1')));"""
BARE_START = """() => new Promise((done) => {
  new Worker('worker.js', { type: 'module' }).onmessage = () => done(performance.now() / 1000);
})"""
# In seconds from the start of the page: when its main button can be tapped, and when that tap is answered.
COME_BACK = """window.times = new Promise((done) => addEventListener('DOMContentLoaded', async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const asking = () => document.querySelector('#main > [form=end-turn]');
  while (!document.getElementById('keypad') || !asking()) await frame();
  await frame();
  const shown = performance.now() / 1000;
  asking().click();
  while (!document.querySelector('form#undo')) await frame();
  done([shown, performance.now() / 1000]);
}))"""
ANSWERS = """async (addresses) => {
  const { src } = document.querySelector('script[type=module]');
  const { network } = await import(src.replace('pocket/start', 'dom'));
  const seconds = [];
  for (const address of addresses) {
    const began = performance.now();
    await (await network.fetch(address, { headers: { 'HX-Request': 'true' } })).text();
    seconds.push((performance.now() - began) / 1000);
  }
  return seconds;
}"""


def pocket_edition(folder, games):
    build(folder / "site")
    build_release(folder / "release", folder / "old site")
    size, old_size = (_download(folder / name) for name in ("site", "old site"))
    yield Figure(
        "Pocket: the download", mb(size), f"{mb(old_size)}, {RELEASE}", "no larger", size <= old_size
    )
    list(fetch_runtime(folder))
    (folder / "pyodide" / "worker.js").write_text(BARE_WORKER)
    (folder / "pyodide" / "index.html").write_text("<!doctype html>")
    hosts = [StaticHost(folder / name).start() for name in ("site", "old site", "pyodide")]
    with sync_playwright() as playwright, closing(launch(playwright)):
        for host in hosts[:2]:
            _start_a_solo_game(playwright, host)
        starts = [
            (
                *_come_back(playwright, hosts[0]),
                _come_back(playwright, hosts[1])[1],
                _bare_start(playwright, folder, hosts[2]),
            )
            for _ in range(STARTS)
        ]
        phone = _phone(playwright, hosts[0]).open()
        answer = p95(phone.page.evaluate(ANSWERS, addresses()))
        phone.context.close()
    hosts[2].stop()
    shown, answered, old, bare = map(median, zip(*starts, strict=True))
    yield Figure("Pocket: the last screen is back, and holds a tap", ms(shown))
    for baseline, name in ((old, RELEASE), (bare, "bare Pyodide")):
        measured = f"{ms(answered)}, {answered / baseline:.2f}×"
        yield Figure(
            "Pocket: that tap is answered",
            measured,
            f"{ms(baseline)}, {name}",
            "at most 1×",
            answered <= baseline,
        )
    yield Figure("Pocket: a rules answer, p95", ms(answer), "", "under 150 ms", answer < 0.15)


def _download(site):
    files = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
    return sum(min(len(each), len(gzip.compress(each))) for each in files)


def _phone(playwright, host):
    return PocketPhone(playwright, host.folder.with_suffix(".profile"), host)


def _start_a_solo_game(playwright, host):
    """By words that both editions have. The host then stops."""
    phone = _phone(playwright, host)
    phone.page.goto("./")
    phone.page.locator("[href$='new/galileo']").click()
    for words in ("The practice set", "Start the game", "Play"):
        phone.page.wait_for_timeout(1500)
        phone.find(words).click()
    phone.page.wait_for_selector("#main > [form=end-turn]")
    phone.context.close()
    host.stop()


def _come_back(playwright, host):
    """A new browser, offline, with Tycho's turn as the tap. It is undone again for the next time."""
    phone = _phone(playwright, host)
    time.sleep(1)
    phone.page.add_init_script(COME_BACK)
    phone.page.goto("./")
    times = phone.page.evaluate("() => window.times")
    phone.page.locator("form#undo button").click()
    phone.page.wait_for_selector("form#redo")
    phone.context.close()
    return times


def _bare_start(playwright, folder, host):
    phone = PocketPhone(playwright, folder / "bare profile", host)
    with closing(phone.context):
        time.sleep(1)
        phone.page.goto("./")
        return phone.page.evaluate(BARE_START)
