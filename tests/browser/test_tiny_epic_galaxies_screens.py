"""Tiny Epic Galaxies' screens meet the bar in tests/support/screen.py."""

from tests.games.tiny_epic_galaxies.scenes import KEY, scenes
from tests.support.screen import check_fit, check_screen
from tests.support.server import ServerApi

# One of each kind of screen gets the slow check.
KINDS = {
    *("new", "little", "little-correct", "deal", "ask-satellite", "board", "track", "planet", "pad-own"),
    *("rogue", "rogue-die", "rogue-long", "ask-mat", "ask-theft", "box-rogue_colonies"),
}


def test_frequent_screens_are_whole_and_each_kind_is_accessible(host, server):
    for name, address, frequent in scenes(ServerApi(server)):
        if frequent:
            check_fit(host.follow(address), name)
        if name.removeprefix("teg-") in KINDS:
            check_screen(host if frequent else host.follow(address), name)


def test_five_long_names_can_be_told_apart(host, server):
    names = ["Alexandra", "Alexander", "Bartholomew Longname", "李雷", "<b>x"]
    for record, shown in (("all", ".seats bdi"), ("little", ".holdings bdi")):
        table = server.new_game(KEY, names, expansion=True, record=record)["id"]
        check_fit(host.follow(f"/t/{table}"), f"teg-names-{record}")
        assert len(set(host.page.locator(shown).all_inner_texts())) == 5
