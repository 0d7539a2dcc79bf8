"""The commands that do not serve. tests/process has those that do."""

import json

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.core import limits

BOX = {"format": 1, "game": "galileo", "moon_points": {"IV": 3}}
PLAYER = {"player": {"cellar": [{"space": 1}]}}


@pytest.fixture
def referee(app, tmp_path, monkeypatch):
    """Runs the command in `tmp_path`, on the data folder of `app`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments, input=None, status=0):
        result = CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return run


def test_calc_prints_what_the_api_answers(referee, client, tmp_path):
    answer = client.post("/api/calculators/galileo/interrogation", json=PLAYER).json
    (tmp_path / "in.json").write_text(json.dumps(PLAYER), "utf-16")
    assert json.loads(referee("calc", "galileo/interrogation", "in.json")) == answer
    assert json.loads(referee("calc", "galileo/interrogation", "-", input=json.dumps(PLAYER))) == answer


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("galileo/interrogation", '{"player": {"komets": 1}}', "player.komets: There is no such field"),
        ("galileo/interrogation", '{"player": ', "cut off"),
        ("galileo/interrogation", " " * limits.BODY_BYTES + "{}", "at most 256 kB"),
        ("interrogation", "{}", "galileo/interrogation"),
    ],
    ids=["field", "cut off", "too much", "name"],
)
def test_calc_refuses_in_a_sentence(referee, name, given, cause):
    assert cause in referee("calc", name, "-", input=given, status=1)


def test_a_game_goes_to_a_file_and_comes_back_as_a_new_one(referee, api, client, tmp_path):
    table = api.start(players=["Zoë", "李雷"])
    api.do(table, "add_points", player=1, points=5)
    assert f"{table}  Galileo Galilei: Zoë, 李雷" in referee("export")
    referee("export", table, "game.json")
    document = client.get(f"/api/games/{table}/export").json
    assert (
        json.loads((tmp_path / "game.json").read_bytes()) == json.loads(referee("export", table)) == document
    )
    copy = referee("import", "game.json").split()[-1].rstrip(".")
    assert copy != table and api.state(copy) == api.state(table)


def test_a_box_is_shown_first_and_taken_only_when_agreed(referee, tmp_path):
    (tmp_path / "box.json").write_text(json.dumps(BOX))
    assert "Moon tile IV: 3 VP" in referee("import", "box.json", "--dry-run")
    referee("import", "box.json", input="n\n", status=1)
    assert json.loads(referee("export", "galileo"))["moon_points"] == {}
    referee("import", "box.json", input="y\n")
    assert json.loads(referee("export", "galileo"))["moon_points"] == {"IV": 3}
    assert "already holds" in referee("import", "box.json")


def test_a_box_that_names_no_game_is_known_by_its_sections(referee, client):
    referee("import", "-", "--yes", input='{"moon_points": {"II": 1}}')
    assert client.get("/api/boxes/galileo").json["moon_points"] == {"II": 1}
    assert "--game" in referee("import", "-", input='{"format": 1}', status=1)


def test_a_failed_export_keeps_the_file_that_was_there(referee, tmp_path):
    (tmp_path / "game.json").write_text("precious")
    assert "no such game" in referee("export", "nothing", "game.json", status=1)
    assert (tmp_path / "game.json").read_text() == "precious"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("backup", "nowhere/backup.db"), "Check that its folder exists"),
        (("export", "galileo", "nowhere/box.json"), "could not be read or written"),
        (("backup", "backup.db", "--data-dir", "nowhere"), "There is no database"),
        (("export", "--data-dir", "nowhere"), "There is no database"),
    ],
)
def test_a_wrong_path_is_said_and_nothing_is_made(referee, tmp_path, arguments, cause):
    assert cause in referee(*arguments, status=1)
    assert [each.name for each in tmp_path.iterdir()] == ["data"]


@pytest.mark.parametrize(
    "url", ["referee.example", "https://referee.example/games", "http://[", "http://a:b"]
)
def test_a_public_url_must_be_an_origin(referee, url):
    assert "a scheme and a host" in referee("--host", "127.0.0.1", "--public-url", url, status=2)
