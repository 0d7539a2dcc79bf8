import os
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support.phone import Phone, find_chromium, launch
from tests.support.server import Server


@pytest.fixture(scope="session")
def playwright():
    if not find_chromium():
        reason = "No Chromium or Chrome was found. Install one, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def one_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "data") as server:
        yield server


@pytest.fixture
def server(one_server):
    """With no games and an empty box. Emptying it is much quicker than starting another."""
    server = one_server if one_server.process.poll() is None else one_server.start()
    with closing(sqlite3.connect(server.folder / "referee.db")) as database, database:
        for table in ("tables", "log", "box", "box_changes", "aliases", "edits"):
            database.execute(f"DELETE FROM {table}")
    before = server.output.read_text()
    yield server
    if "Traceback" in (said := server.output.read_text().removeprefix(before)):
        pytest.fail(said[-1500:], pytrace=False)


@pytest.fixture
def phones(browser, server, request):
    """Makes a guest's phone, each with cookies of its own."""
    made = []

    def phone(**options):
        made.append(Phone(browser, server, painted="SHOTS" in os.environ, **options))
        return made[-1]

    yield phone
    for number, each in enumerate(made):
        each.shot(f"last-{request.node.originalname}-{number}")
        each.context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture(scope="session")
def hosts_cookie(browser, one_server):
    with Phone(browser, one_server).as_host().context as context:
        return {"cookies": context.cookies()}


@pytest.fixture
def host(phones, hosts_cookie):
    """The host's phone, with no page open yet."""
    return phones(storage_state=hosts_cookie)
