"""What one running app holds, and how views reach it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from flask import current_app
from flask_htmx import HTMX

from referee.core.checking import clipped
from referee.core.errors import NotFound
from referee.pages.screens import Screens
from referee.tables.tables import Tables
from referee.web.right_of_way import RightOfWay
from referee.web.throttle import Throttle

htmx = HTMX()


@dataclass
class Site:
    """`address` is the one in QR codes, if the host has picked one."""

    tables: Tables
    screens: Mapping[str, Screens]
    secret: str
    public_url: str | None
    address: str | None = None
    only_loopback: bool = False
    guesses: Throttle = field(default_factory=Throttle)
    right_of_way: RightOfWay = field(default_factory=RightOfWay)


def site() -> Site:
    found: Site = current_app.extensions["referee"]
    return found


def screens_of(game: str) -> Screens:
    if game not in site().screens:
        raise NotFound(f"There is no game “{clipped(game)}”. The games are {', '.join(site().screens)}.")
    return site().screens[game]
