import subprocess

import pytest

from tests.support.server import Server


@pytest.fixture
def servers(tmp_path):
    """Makes servers on one data folder, not yet started. None outlives the test or prints a traceback."""
    made = []

    def server(**options):
        made.append(Server(tmp_path / "data", public=False, **options))
        made[-1].output = tmp_path / f"server-{len(made)}.log"
        return made[-1]

    yield server
    launched = [each for each in made if hasattr(each, "process")]
    for each in launched:
        each.stop()
    for each in launched:
        assert "Traceback" not in each.output.read_text(errors="replace")


@pytest.fixture
def last_words():
    """What a server that must not start says before it ends."""

    def words(server):
        try:
            assert server.launch().process.wait(30) == 1
        except subprocess.TimeoutExpired:
            pytest.fail("The server started.")
        return server.output.read_text(errors="replace")

    return words


@pytest.fixture
def saved_game(app, api):
    """The id of a game with 3 points in it, in the servers' data folder, which nothing holds open."""
    table = api.start()
    api.do(table, "add_points", player=0, points=3)
    app.extensions["referee"].tables.store.close()
    return table
