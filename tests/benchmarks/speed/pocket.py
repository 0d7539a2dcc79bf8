"""The pocket edition in Chromium, beside Pyodide as it comes and beside the served app."""

import gzip
import time
from contextlib import closing
from statistics import median

from playwright.sync_api import sync_playwright

from referee.pocket.build import build
from referee.pocket.fetching import fetch_runtime
from tests.benchmarks.speed.figures import Figure, ms
from tests.support.phone import Phone, launch
from tests.support.pocket import PocketPhone, StaticHost
from tests.support.server import Server

STARTS, MOVES = 5, 30
BARE_WORKER = """import { loadPyodide } from './pyodide.mjs';
loadPyodide().then((python) => postMessage(python.runPython('1')));"""
BARE_START = """() => new Promise((done) => {
  new Worker('worker.js', { type: 'module' }).onmessage = () => done(performance.now() / 1000);
})"""
# In seconds from the start of the page: when its main button can be tapped, and when that tap is answered.
COME_BACK = """window.times = new Promise((done) => addEventListener('DOMContentLoaded', async () => {
  while (!document.getElementById('keypad')) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const shown = performance.now() / 1000;
  document.querySelector('#main > button')?.click();
  document.addEventListener('outbox:empty', () => done([shown, performance.now() / 1000]));
}))"""
MOVE = """() => new Promise((done) => {
  const began = performance.now();
  document.addEventListener('outbox:empty', () => done((performance.now() - began) / 1000), { once: true });
  const buttons = [...document.querySelectorAll('#actions button')];
  buttons.find((each) => each.value.includes(window.odd ? 'farewell' : 'inquisitor')).click();
  window.odd = !window.odd;
})"""


def pocket_edition(folder, games):
    build(folder / "site")
    files = [file.read_bytes() for file in (folder / "site").rglob("*") if file.is_file()]
    size = sum(min(len(each), len(gzip.compress(each))) for each in files)
    yield Figure(
        "Pocket: the download, compressed", f"{size / 1e6:.1f} MB", "", "at most 10 MB", size <= 10e6
    )
    list(fetch_runtime(folder))
    (folder / "pyodide" / "worker.js").write_text(BARE_WORKER)
    (folder / "pyodide" / "index.html").write_text("<!doctype html>")
    ours, bare = StaticHost(folder / "site").start(), StaticHost(folder / "pyodide").start()
    with (
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
        Server(folder / "data") as server,
    ):
        phone = PocketPhone(playwright, folder / "profile", ours).open()
        ours.stop()
        both = [_group_game(phone), _group_game(Phone(browser, server).as_host())]
        moves = [[each.page.evaluate(MOVE) for each in both] for _ in range(MOVES)]
        phone.tap("Home").tap("Play").choose("Players", "Solo").tap("Record everything").tap(
            "The practice set"
        )
        phone.main("Start").main("Play").context.close()
        starts = [
            (*_come_back(playwright, folder, ours), _bare_start(playwright, folder, bare))
            for _ in range(STARTS)
        ]
    bare.stop()
    shown, answered, baseline = map(median, zip(*starts, strict=True))
    yield Figure("Pocket: the last screen is back, and holds a tap", ms(shown), "", "under 1 s", shown < 1)
    ratio, beside = answered / baseline, f"{ms(baseline)}, bare Pyodide"
    yield Figure(
        "Pocket: that tap is answered", f"{ms(answered)}, {ratio:.2f}×", beside, "at most 2.5×", ratio <= 2.5
    )
    move, served = map(median, zip(*moves, strict=True))
    measured, beside = f"{ms(move)}, {move / served:.2f}×", f"{ms(served)}, served"
    yield Figure("Pocket: a move, stored and drawn", measured, beside, "at most 5×", move <= 5 * served)


def _group_game(phone):
    return phone.tap("Play").choose("Players", 2).tap("Record everything").main("Start").main("Play")


def _come_back(playwright, folder, host):
    """A new browser, offline, with Tycho's turn as the tap. It is undone again for the next time."""
    phone = PocketPhone(playwright, folder / "profile", host)
    time.sleep(1)
    phone.page.add_init_script(COME_BACK)
    phone.page.goto("./")
    times = phone.page.evaluate("() => window.times")
    phone.tap("Undo", ".dock").context.close()
    return times


def _bare_start(playwright, folder, host):
    phone = PocketPhone(playwright, folder / "bare profile", host)
    with closing(phone.context):
        time.sleep(1)
        phone.page.goto("./")
        return phone.page.evaluate(BARE_START)
