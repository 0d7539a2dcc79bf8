"""A game's page in Chromium with an empty cache, on a slow network and a slow processor."""

import gzip
import re
import time
from contextlib import closing
from statistics import median

from referee.web.live import AFTER
from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms
from tests.benchmarks.speed.moves import WARMING_SECONDS
from tests.benchmarks.speed.stage import admitted, bare_running, chromium, demos, filling, table_before
from tests.support.server import Server

VISITS = 3
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
ONE_LINE = '<!doctype html><link rel="stylesheet" href="page.css"><p>Here.'
UNCOUNTED = re.compile(r"icon|manifest")
# Painted, and its scripts have run.
USABLE = """() => new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName('first-contentful-paint');
  const [page] = performance.getEntriesByType('navigation');
  if (paint) done(Math.max(paint.startTime, page.domContentLoadedEventEnd) / 1000);
}).observe({ type: 'paint', buffered: true }))"""


def first_visit(folder, games):
    with filling(folder / "data", games) as tables:
        pages = {name: table_before(tables, game, demo, left=0)[0] for name, game, demo in demos(games)}
    with Server(folder / "data") as server, bare_running(folder) as bare, chromium() as browser:
        time.sleep(WARMING_SECONDS)
        for name, table in pages.items():
            _save_as_static(Client(server).join(table), table, bare.folder)
            urls = f"{server.url}/t/{table.id}", f"{bare.url}/files/page.html"
            visits = [[_visit(admitted(browser, server, table), url) for url in urls] for _ in range(VISITS)]
            (ours, sizes), (static, static_sizes) = (
                (median(took for took, _ in each), max((sizes for _, sizes in each), key=sum))
                for each in zip(*visits, strict=True)
            )
            yield Figure(
                f"First visit, transferred: {name}",
                _transferred(sizes),
                f"{_transferred(static_sizes)}, static",
                "45 kB, 5 requests",
                sum(sizes) <= 45_000 and len(sizes) <= 5,
            )
            yield Figure(
                f"First visit, usable: {name}",
                f"{ms(ours)}, {ours / static:.2f}×",
                f"{ms(static)}, static",
                "at most 1.5×",
                ours <= 1.5 * static,
            )
        plain = median(_visit(browser.new_context(), f"{bare.url}/files/line.html")[0] for _ in range(VISITS))
        yield Figure("For scale, usable: a static page of one line, with the same stylesheet", ms(plain))


def _save_as_static(phone, table, folder):
    """The same page with its one stylesheet and no script, compressed ahead of time."""
    page = re.sub(r"<script.*?</script>", "", phone.fetch(f"/t/{table.id}", htmx=False))
    sheet = re.search(r'rel="stylesheet" href="(.*?)"', page)[1]
    files = {
        "page.html": page.replace(sheet, "page.css"),
        "page.css": phone.fetch(sheet),
        "line.html": ONE_LINE,
    }
    for name, text in files.items():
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
        page.wait_for_timeout(300)
        return usable, [sizes.get(each, 0) for each, request in requests.items() if _counts(request)]


def _counts(request):
    return not UNCOUNTED.search(request["url"]) and AFTER not in request["headers"]


def _transferred(sizes):
    return f"{sum(sizes) / 1000:.1f} kB, {len(sizes)} requests"
