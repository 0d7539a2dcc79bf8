import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from referee.pages.hosting import Hosting
from referee.store.database import Store
from referee.web import create_app
from tests.stargazer.screens import stargazer_pages
from tests.support.api import Api

# Seeded, so that a failure comes back on the next run.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Shared by all the apps of a test run, so that each template is compiled once."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(tmp_path, compiled_templates):
    app = create_app(tmp_path / "data")
    app.testing = True
    app.jinja_env.bytecode_cache = compiled_templates
    yield app
    app.extensions["referee"].tables.store.close()


@pytest.fixture
def star(tmp_path, compiled_templates):
    """The API of the pages alone, with the tiny game. Its `client` gets pages, and `tables` lie behind."""
    app = stargazer_pages(Store(tmp_path / "star"), Hosting())
    app.testing, app.secret_key, app.jinja_env.bytecode_cache = True, "for tests", compiled_templates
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
