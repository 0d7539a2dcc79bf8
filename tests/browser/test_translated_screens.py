"""The frequent screens fit in every language, with whole words. `ONLY=de,pl` checks just those."""

import os

import pytest

from referee.pages.languages import LANGUAGES
from tests.support.scenes import SCENES
from tests.support.screen import misfits
from tests.support.server import ServerApi

TAGS = os.environ.get("ONLY", ",".join(tag for tag in LANGUAGES if tag != "en")).split(",")


@pytest.mark.parametrize("scenes", SCENES)
def test_they_fit(host, server, scenes):
    faults = []
    for name, address, frequent in SCENES[scenes](ServerApi(server)):
        for tag in TAGS if frequent else ():
            host.page.set_extra_http_headers({"Accept-Language": tag})
            host.follow(address).shot(f"{tag}-{name}")
            assert host.page.get_attribute("html", "lang") == tag
            faults += [f"{tag}-{name}: {fault}" for fault in misfits(host)]
    assert not faults, "\n".join(faults)
