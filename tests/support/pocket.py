"""The pocket edition on a static host, and a browser that keeps its profile when it is killed."""

import hashlib
import json
import shutil
import subprocess
import threading
from base64 import b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import psutil
from babel.messages import mofile, pofile

from tests.support.phone import ARGUMENTS, Phone, find_chromium
from tests.support.server import REFEREE, ROOT

RELEASE = "aac1a11"
PATH = "/games/referee/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/missing")

    def send_head(self):
        """As GitHub Pages does, it answers an unknown address with the site's own 404.html."""
        if self.host.missing and self.host.missing in self.path:
            return self.send_error(503)
        if (
            Path(self.translate_path(self.path)).exists()
            or not (page := self.host.folder / "404.html").exists()
        ):
            return super().send_head()
        self.send_response(404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return page.open("rb")

    @property
    def host(self):
        return self.server.host

    def log_message(self, *_):
        self.host.asked.append(self.path)


class StaticHost:
    """On loopback, which browsers trust as they do https. It can stop, and start again in its place."""

    def __init__(self, folder):
        self.folder, self.port, self.asked, self._server = folder, 0, [], None
        # Files with this in their names do not arrive.
        self.missing = None

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, directory=self.folder))
        self._server.host, self.port = self, self._server.server_port
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


def build_release(source, site):
    """Builds the last release's edition, from the project's git history."""
    source.mkdir()
    subprocess.run(["git", "archive", "-o", source / "source.tar", RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(source / "source.tar", source)
    for catalogue in source.glob("referee/locales/*/*/*.po"):
        with catalogue.open("rb") as text, catalogue.with_suffix(".mo").open("wb") as compiled:
            mofile.write_mo(compiled, pofile.read_po(text))
    subprocess.run([*REFEREE, "pocket", site], cwd=source, check=True, capture_output=True)


def next_edition(folder, letter):
    """Publishes the same app as another edition, and returns its name."""
    listing, index = folder / "edition.json", folder / "index.html"
    old, new = json.loads(listing.read_text())["edition"], f"edition-{letter * 10}"
    (folder / old).rename(folder / new)
    index.write_text(index.read_text("utf-8").replace(old, new), "utf-8")
    listed = json.loads(listing.read_text().replace(old, new))
    digest = b64encode(hashlib.sha256(index.read_bytes()).digest()).decode()
    listed["files"]["index.html"]["integrity"] = f"sha256-{digest}"
    listing.write_text(json.dumps(listed))
    return new


class PocketPhone(Phone):
    """A browser of its own, started on `profile`."""

    def __init__(self, playwright, profile, host, arguments=(), **options):
        def launch(**given):
            settings = {"executable_path": find_chromium(), "args": [*ARGUMENTS, *arguments]} | given
            return playwright.chromium.launch_persistent_context(profile, **settings)

        self._profile = f"--user-data-dir={profile}"
        super().__init__(SimpleNamespace(new_context=launch), host, **options)
        self.context.set_default_timeout(60_000)

    def open(self, address="./", *, settled=True):
        self.page.goto(address)
        self.page.wait_for_selector("#page, #splash button:visible")
        assert self.page.locator("#page").count(), (self.page.inner_text("#splash"), self.errors)
        return self.settle() if settled else self

    def kill(self):
        """As a phone does when it needs the memory: with no chance to tidy up."""
        ours = psutil.Process().children(recursive=True)
        browser = next(each for each in ours if self._profile in each.cmdline())
        processes = [browser, *browser.children(recursive=True)]
        for each in processes:
            each.kill()
        psutil.wait_procs([browser], 10)
