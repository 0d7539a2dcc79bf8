"""A phone without a browser: it sends the requests that the page's scripts send, and draws nothing."""

import gzip
import json
import re
import secrets
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from referee.web.network.live import AFTER


class Client:
    """One kept-alive connection. `cookie` is another client's, for a second connection of the same phone."""

    def __init__(self, server, cookie=""):
        self.connection, self.cookie = HTTPConnection("127.0.0.1", server.port, timeout=40), cookie

    def fetch(self, path, form=None, *, fragment=True, after=None):
        """The text at the end of any redirects. A refusal is an error."""
        headers = {"Accept-Encoding": "gzip", "Cookie": self.cookie, "User-Agent": "Mobile"}
        headers |= {"HX-Request": "true"} if fragment else {}
        headers |= {} if after is None else {AFTER: str(after)}
        if form is None:
            self.connection.request("GET", path, headers=headers)
        else:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            self.connection.request("POST", path, urlencode(form).encode(), headers)
        reply = self.connection.getresponse()
        body = reply.read()
        self.cookie = reply.getheader("Set-Cookie", self.cookie).partition(";")[0]
        if pause := reply.getheader("Retry-After"):
            time.sleep(int(pause))
        if reply.status == 303:
            return self.fetch(reply.getheader("Location"), fragment=fragment)
        text = (gzip.decompress(body) if reply.getheader("Content-Encoding") else body).decode()
        if reply.status >= 400:
            raise RuntimeError(f"{reply.status} from {path} for {form}")
        return text

    def first_reply(self, path):
        """Knocks until the server, just launched, answers."""
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.fetch(path, fragment=False)
            except ConnectionRefusedError:
                if time.monotonic() > deadline:
                    raise
                self.connection.close()
                time.sleep(0.005)

    def join(self, table):
        self.fetch(f"/j/{table.row.invitation}")
        self.fetch(f"/t/{table.id}/seat", {})
        return self

    def look(self, table):
        """Gives the change count of the page."""
        return _changes(self.fetch(f"/t/{table.id}"))

    def move(self, table, command):
        """Gives the change count of the page that comes back."""
        return _changes(self.post(f"/t/{table.id}", command, then="turn"))

    def post(self, path, command, then):
        return self.fetch(path, {"_id": secrets.token_hex(6), "_fields": json.dumps(command), "_then": then})

    def wait(self, table, changes):
        """The change count of the page that comes when the table changes, or None if none comes."""
        page = self.fetch(f"/t/{table.id}", after=changes)
        return _changes(page) if page else None


def _changes(page):
    return int(re.search(r'data-changes="(\d+)"', page)[1])
