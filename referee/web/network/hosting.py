"""Hosting on a network: who the host is, and who was invited."""

import hmac
import ipaddress
from dataclasses import dataclass, field

from flask import request, session

from referee.core.language import _
from referee.store.rows import TableRow
from referee.web import visitor
from referee.web.hosting import Hosting
from referee.web.network.proxies import ProxyWatch
from referee.web.network.throttle import Throttle
from referee.web.network.waiting import WaitingRoom
from referee.web.site import site


@dataclass
class Network(Hosting):
    """`address` is the one in QR codes, if the host has picked one."""

    secret: str
    public_url: str | None
    proxies: ProxyWatch
    address: str | None = None
    only_loopback: bool = False
    guesses: Throttle = field(default_factory=Throttle)
    waiting: WaitingRoom = field(default_factory=WaitingRoom)

    shared = True

    def is_host(self) -> bool:
        return bool(session.get("host")) or same(_bearer(), self.secret) or self._is_local()

    def is_invited(self, row: TableRow) -> bool:
        held = visitor.remembered("invitations").get(row.id, "")
        return same(held, row.invitation) or same(_bearer(), row.invitation)

    def joined_tables(self) -> list[TableRow]:
        rows = [
            site().tables.find("id", table_id) for table_id in reversed(visitor.remembered("invitations"))
        ]
        return [row for row in rows if row and not row.deleted and self.is_invited(row)]

    def advice(self) -> str:
        if self.public_url or not (_from_loopback() and self.proxies.relayed()):
            return ""
        return _(
            "This app is reached through a proxy, so nobody is the host without the host’s link. Start it "
            "with --public-url and the address that phones use, and scan the QR code in its terminal."
        )

    def _is_local(self) -> bool:
        return not self.public_url and _from_loopback() and not self.proxies.relayed()


def _from_loopback() -> bool:
    try:
        return ipaddress.ip_address((request.remote_addr or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def network() -> Network:
    hosting = site().hosting
    assert isinstance(hosting, Network)
    return hosting


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _bearer() -> str:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
