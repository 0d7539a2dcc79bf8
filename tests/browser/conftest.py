import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from referee.pocket.build import build
from tests.support.phone import Phone, find_chromium, launch
from tests.support.pocket import StaticHost
from tests.support.server import Server, missing


@pytest.fixture(scope="session")
def playwright():
    if not find_chromium():
        missing("No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture(scope="session")
def one_server(tmp_path_factory):
    program = (sys.executable, "-m", "tests.support.seeded")
    with Server(tmp_path_factory.mktemp("browser") / "data", program=program) as server:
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


@pytest.fixture(scope="session")
def edition(tmp_path_factory, worker_id):
    """The pocket edition, built once for all of pytest's workers."""
    if not (shutil.which("node") and shutil.which("npm")):
        missing("The pocket edition is built with Node.js.")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "pocket"
    with FileLock(f"{folder}.lock"):
        if not (folder / "edition.json").exists():
            build(folder)
    return folder


@pytest.fixture
def static_host(edition, tmp_path):
    host = StaticHost(shutil.copytree(edition, tmp_path / "site")).start()
    yield host
    host.stop()
