"""Checks that an installed `referee` serves a playable game with its styles and translations.

Run it with the Python of the environment to check, from outside the checkout.
"""

import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url: str, body: object = None, language: str = "en") -> bytes:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Accept-Language": language}
    with OPENER.open(urllib.request.Request(url, data, headers), timeout=30) as reply:
        return bytes(reply.read())


def play(site: str) -> None:
    for game in ("luna-capital", "tiny-epic-galaxies", "galileo"):
        table = json.loads(fetch(f"{site}/api/games", {"game": game, "players": ["Ada", "Bo"]}))["id"]
        assert b"Ada" in fetch(f"{site}/t/{table}")
    fetch(f"{site}/api/games/{table}/commands", {"id": "1", "type": "add_points", "player": 0, "points": 3})
    fetch(f"{site}/api/openapi.json")
    page = fetch(f"{site}/t/{table}").decode()
    assert "galileo" in page.partition("</style>")[0]
    assert b"htmx" in fetch(f"{site}/static/js/dom.js")
    assert json.loads(fetch(f"{site}/api/rules/galileo?q=comet"))["answers"]
    for language in ("de", "es", "fr", "pl", "zh-Hans"):
        assert b"Setup, sums" in fetch(site) and b"Setup, sums" not in fetch(site, language=language)
    assert fetch(f"{site}/static/app/icon-192.png").startswith(b"\x89PNG")


def main() -> None:
    referee = Path(sys.executable).with_name("referee")
    with tempfile.TemporaryDirectory() as folder:
        options = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data-dir", folder]
        with subprocess.Popen([referee, *options], stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                play(server.stdout.readline().split()[-1])
            finally:
                server.terminate()
    print(f"{referee} serves a playable game.")


if __name__ == "__main__":
    main()
