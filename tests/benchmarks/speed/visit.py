"""A game's page in Chromium with an empty cache, on a slow network and a slow processor."""

import gzip
import re
from contextlib import closing
from statistics import median

from referee.web.network.live import AFTER
from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms
from tests.benchmarks.speed.stage import admitted, bare_running, chromium, demos, filling, table_before
from tests.support.server import Server

VISITS = 3
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
ONE_LINE = '<!doctype html><link rel="stylesheet" href="page.css"><p>Here.'
UNCOUNTED = re.compile(r"icon|manifest")
# Painted, and whole, so that its links and forms work.
USABLE = """() => new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  const [page] = performance.getEntriesByType('navigation');
  if (paint) done(Math.max(paint.startTime, page.responseEnd) / 1000);
}).observe({ type: 'paint', buffered: true }))"""


def first_visit(folder, games):
    with filling(folder / "data", games) as tables:
        pages = {name: table_before(tables, game, demo, left=0)[0] for name, game, demo in demos(games)}
    with Server(folder / "data") as server, bare_running(folder) as bare, chromium() as browser:
        for name, table in pages.items():
            _save_one_line(Client(server).join(table), table, bare.folder)
            urls = f"{server.url}/t/{table.id}", f"{bare.url}/files/line.html"
            visits = [[_visit(admitted(browser, server, table), url) for url in urls] for _ in range(VISITS)]
            ours, plain = (median(took for took, _ in each) for each in zip(*visits, strict=True))
            sizes = max((sizes for (_, sizes), _ in visits), key=sum)
            what, measured = f"First visit, transferred: {name}", _transferred(sizes)
            yield Figure(what, measured, "", "at most 50 kB", sum(sizes) <= 50_000)
            what, measured = f"First visit, usable: {name}", f"{ms(ours)}, {ours / plain:.2f}×"
            yield Figure(what, measured, f"{ms(plain)}, one line", "at most 1×", ours <= plain)


def _save_one_line(phone, table, folder):
    """With the same stylesheet, compressed ahead of time."""
    styles = re.search("<style>(.*?)</style>", phone.fetch(f"/t/{table.id}", fragment=False), re.DOTALL)[1]
    for name, text in {"page.css": styles, "line.html": ONE_LINE}.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode()))


def _visit(context, url):
    """Seconds until the page is usable, and the bytes of each request, headers included."""
    with closing(context):
        page = context.new_page()
        tools, requests, sizes = context.new_cdp_session(page), {}, {}
        tools.on("Network.requestWillBeSent", lambda e: requests.update({e["requestId"]: e["request"]}))
        tools.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        if not page.goto(url).ok:
            raise RuntimeError(f"{url} was refused")
        usable = page.evaluate(USABLE)
        # Long enough for anything that the scripts fetch late.
        page.wait_for_timeout(1500)
        return usable, [sizes.get(each, 0) for each, request in requests.items() if _counts(request)]


def _counts(request):
    return not UNCOUNTED.search(request["url"]) and AFTER not in request["headers"]


def _transferred(sizes):
    return f"{sum(sizes) / 1000:.1f} kB, {len(sizes)} requests"
