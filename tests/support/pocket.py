"""The pocket edition on a static host, and a browser that keeps its profile when it is killed."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import psutil

from tests.support.phone import ARGUMENTS, Phone, find_chromium

PATH = "/games/referee/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/missing")

    def log_message(self, *_):
        self.server.asked.append(self.path)


class StaticHost:
    """On loopback, which browsers trust as they do https. It can stop, and start again in its place."""

    def __init__(self, folder):
        self.folder, self.port, self.asked, self._server = folder, 0, [], None

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, directory=self.folder))
        self._server.asked, self.port = self.asked, self._server.server_port
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


class PocketPhone(Phone):
    """A browser of its own, started on `profile`."""

    def __init__(self, playwright, profile, host, arguments=(), **options):
        def launch(**given):
            settings = {"executable_path": find_chromium(), "args": [*ARGUMENTS, *arguments]} | given
            return playwright.chromium.launch_persistent_context(profile, **settings)

        self._profile = f"--user-data-dir={profile}"
        super().__init__(SimpleNamespace(new_context=launch), host, **options)
        self.context.set_default_timeout(90_000)

    def open(self, address="./", *, settled=True):
        self.page.goto(address)
        self.page.wait_for_selector("#page")
        return self.settle() if settled else self

    def kill(self):
        """As a phone does when it needs the memory: with no chance to tidy up."""
        ours = psutil.Process().children(recursive=True)
        browser = next(each for each in ours if self._profile in each.cmdline())
        processes = [browser, *browser.children(recursive=True)]
        for each in processes:
            each.kill()
        psutil.wait_procs([browser], 10)
