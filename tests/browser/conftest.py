import os

import pytest
from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, find_chromium, launch
from tests.support.server import Server


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        reason = "No Chromium or Chrome was found. Install one, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server
    if "Traceback" in (said := server.output.read_text()):
        pytest.fail(said[-1500:], pytrace=False)


@pytest.fixture
def phones(browser, server, request):
    """Makes a guest's phone, each with cookies of its own."""
    made = []

    def phone(**options):
        made.append(Phone(browser, server, **options))
        return made[-1]

    yield phone
    for number, each in enumerate(made):
        each.shot(f"last-{request.node.originalname}-{number}")
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def host(phones):
    """The host's phone, on the home page."""
    return phones().as_host()
