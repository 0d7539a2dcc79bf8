"""Noticing a reverse proxy on this machine, through which every visitor would seem to be local."""

from contextlib import suppress
from pathlib import Path

from flask import request

FILE_NAME = "behind-a-proxy.txt"
_NOTE = (
    "A browser has reached Table Referee through a proxy. While this file is here, being on this computer\n"
    "makes nobody the host. Start the app with --public-url, or delete this file once the proxy is gone.\n"
)
_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Via")


class ProxyWatch:
    """Tells which requests a proxy has passed on. A bare one adds no header, so it is known by its habits."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self.seen = self.file.exists()

    def relayed(self) -> bool:
        """Whether this request, which came from loopback, may be someone else's."""
        if any(header in request.headers for header in _HEADERS):
            return True
        if not self.seen and _is_relayed_browser():
            # A program that comes the same way cannot be told from a local one, so this is kept for good.
            self.seen = True
            with suppress(OSError):
                self.file.write_text(_NOTE, "utf-8")
        return self.seen or _is_http_1_0()


def _is_http_1_0() -> bool:
    return request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"


def _is_relayed_browser() -> bool:
    """Browsers ask to keep their connection alive, and a proxy replaces or drops that header."""
    headers = request.headers
    if not ("Mozilla/" in headers.get("User-Agent", "") and "Accept-Language" in headers):
        return False
    if "Connection" not in headers:
        return "Upgrade-Insecure-Requests" in headers or "Sec-Fetch-Mode" in headers
    return _is_http_1_0() or headers["Connection"].lower() == "close"
