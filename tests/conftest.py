import gc
import os
import shutil
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from referee.store.database import Store
from referee.store.secret import host_secret
from referee.tables.service import Tables
from referee.web import create_app
from referee.web.app import create_pages
from referee.web.hosting import Hosting
from referee.web.network.hosting import Network
from referee.web.network.proxies import ProxyWatch
from tests.birdwatch import view as birdwatch
from tests.stargazer.view import SCREENS
from tests.support.api import Api
from tests.support.devices import Device
from tests.support.routes import site_of, unsynced

# Seeded, so that a failure comes back on the next run.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Those that start other processes, or play many games.
SLOW = ("browser/", "process/", "random_games", "test_malformed", "test_twice")
# It builds the pocket edition. With it first, no other worker waits for that.
FIRST = "test_what_the_last_release_stored_opens"


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.name.startswith(FIRST))
    for item in items:
        if any(part in item.nodeid for part in SLOW):
            item.add_marker("slow")
    # All that has been imported stays, so the collector need not walk it again and again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(os.environ.get("SEED", "1")).getrandbits)


@pytest.fixture(scope="session")
def one_app(tmp_path_factory):
    app = create_app(folder := tmp_path_factory.mktemp("app"))
    app.config["EMPTY_FOLDER"] = folder
    site_of(app).tables.store.close()
    app.testing = True
    # A page carries its styles, whose words would pass for its text.
    app.jinja_env.globals["styles"] = str
    return app


@pytest.fixture
def app(one_app, tmp_path):
    """On a data folder of its own. Its routes and templates are the same for all tests, and slow to build."""
    site = site_of(one_app)
    store = unsynced(Store(shutil.copytree(one_app.config["EMPTY_FOLDER"], tmp_path / "data")))
    tables, network = (
        Tables(store, site.tables.games),
        Network(host_secret(store), None, ProxyWatch(store.path.parent)),
    )
    tables.on_change = network.waiting.wake
    one_app.extensions["referee"] = replace(site, tables=tables, hosting=network)
    yield one_app
    store.close()


@pytest.fixture
def star(tmp_path, one_app):
    """The API of the pages alone, with the made-up games. Its `client` gets pages from its `tables`."""
    app = create_pages(
        unsynced(Store(tmp_path / "star")), Hosting(), {"stargazer": SCREENS, "birdwatch": birdwatch.SCREENS}
    )
    app.testing, app.secret_key, app.jinja_env.bytecode_cache = (
        True,
        "for tests",
        one_app.jinja_env.bytecode_cache,
    )
    api = Api(app.test_client(), "stargazer")
    api.tables = app.extensions["referee"].tables
    yield api
    api.tables.store.close()


@pytest.fixture
def client(app):
    """The host machine."""
    return app.test_client()


@pytest.fixture
def stranger(app):
    """Another machine on the network. Its address is only a label on the request: nothing is sent."""
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    return client


@pytest.fixture
def api(client):
    return Api(client)


@pytest.fixture
def devices(app, tmp_path):
    made = [Device(app, tmp_path / name) for name in ("phone", "computer")]
    yield made
    for each in made:
        each.tables.store.close()
