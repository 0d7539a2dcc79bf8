"""LUNA Capital's frequent screens are whole on a phone, and each kind of screen is accessible."""

from tests.games.luna_capital.scenes import scenes
from tests.support.screen import check_fit, check_screen
from tests.support.server import ServerApi

# One of each kind: the rest are made of the same parts.
KINDS = {
    "calculator",
    "check",
    "base-game",
    "setup",
    "astroburger",
    "board",
    "concessions",
    "pad-other",
    "pad-grid-player",
    "delivered",
    "grid",
    "points",
    "taxis-grid",
    "table",
}


def test_every_screen(host, server):
    for name, address, frequent in scenes(ServerApi(server)):
        if frequent:
            check_fit(host.follow(address), name)
        if name.removeprefix("luna-") in KINDS:
            check_screen(host if frequent else host.follow(address), name)
