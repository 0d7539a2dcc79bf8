"""Checks on every request, and headers on every reply, that keep other web sites out."""

import hashlib
import ipaddress
import socket
from base64 import b64encode
from functools import cache, lru_cache
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, request

from referee.core.language import _
from referee.web.assets import styles
from referee.web.network.hosting import network

blueprint = Blueprint("guards", __name__)

POLICY = (
    "default-src 'self'; style-src 'sha256-{styles}'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; object-src 'none'"
)


@blueprint.before_app_request
def refuse_foreigners() -> Response | None:
    # Asked of every request, so that the first browser to come through a proxy is noticed.
    advice = network().advice()
    host = request.headers.get("Host", "")
    public = urlsplit(network().public_url or "")
    if not _is_ours(host, public.hostname):
        cause = _("This Host name is not one of this machine’s. Use its IP address, or set --public-url.")
        if request.path.startswith("/api/"):
            abort(403, cause)
        # A page's styles would be refused too.
        return Response(cause, 403, mimetype="text/plain")
    origin = request.headers.get("Origin")
    ours = {f"http://{host}", f"https://{host}", (network().public_url or f"http://{host}")}
    if origin is not None and origin.lower() not in {each.lower() for each in ours}:
        cause = _("This request has a foreign Origin: it came from another web site, and was refused.")
        abort(403, advice or cause)
    return None


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    # A script obeys the policies of its page, and a first visit fetches many.
    if response.mimetype != "text/javascript":
        response.headers["Content-Security-Policy"] = POLICY.format(styles=_digest(styles()))
        response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


@lru_cache(maxsize=1)
def _digest(text: str) -> str:
    return b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _is_ours(host: str, public: str | None) -> bool:
    """A name that anyone's DNS could point here would let their site read ours."""
    try:
        parts = urlsplit(f"//{host}")
        name = parts.hostname or ""
        if name not in ("localhost", public, *_own_names()):
            ipaddress.ip_address(name)
        return parts.port != 0 and parts.netloc == host and "@" not in host
    except ValueError:
        return False


@cache
def _own_names() -> tuple[str, ...]:
    """A router may have added its own domain, which the machine's name on the network lacks."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return name, short, f"{short}.local"
