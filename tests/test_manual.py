"""The games' pages of the manual: their examples run, and nothing that they list is out of date."""

import json
import re

import pytest

from referee.core.box import Box
from referee.games.luna_capital import box as luna_box
from referee.web.games import registered
from tests.support.rulings_page import PAGE, rulings_page
from tests.support.server import ROOT

GAMES = [screens.game for screens in registered() if screens.game.demos]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(name):
    """A page, followed by its reference if it has one."""
    pages = (ROOT / "docs" / folder / f"{name}.md" for folder in ("", "reference"))
    return "".join(page.read_text("utf-8") for page in pages if page.exists())


def examples(name):
    return [json.loads(block) for block in re.findall(r"```json\n(.*?)```", text_of(name), re.DOTALL)]


def box_example(name):
    return next(each for each in examples(name) if "format" in each)


@pytest.mark.parametrize(
    ("game", "scores"), [("galileo", [4, 3]), ("luna-capital", [6, 6]), ("tiny-epic-galaxies", [1, 7, 0])]
)
def test_the_example_game(api, game, scores):
    setup, commands, *_ = examples(game)
    table = api.start(**setup)
    for command in commands:
        api.do(table, **command)
    assert api.scores(table) == scores


@pytest.mark.parametrize(
    ("game", "reply"),
    [
        ("luna-capital", {"totals": [3 + 6]}),
        (
            "tiny-epic-galaxies",
            {"running": [21, 20], "end_triggered": True, "totals": [21, 22], "places": [2, 1]},
        ),
    ],
)
def test_the_example_calculation(client, game, reply):
    given = next(each for each in examples(game) if list(each) == ["players"])
    assert client.post(f"/api/calculators/{game}/score", json=given).json.items() >= reply.items()


@pytest.mark.parametrize(("page", "game"), [("box", "galileo"), *((game.key, game.key) for game in GAMES)])
def test_the_example_box_file_is_taken_over(client, page, game):
    given = box_example(page)
    kept = client.patch(f"/api/boxes/{game}", json=given).json
    assert all(kept[name].keys() == given[name].keys() for name in given.keys() - {"format", "game"})


def test_luna_capitals_example_holds_the_defaults():
    shown = Box(box_example("luna-capital"))
    assert luna_box.values(shown) == luna_box.values(Box())
    assert luna_box.buildings(shown) == luna_box.buildings(Box())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_every_command_and_box_section_is_listed(game):
    types = game.commands.json_schema()["discriminator"]["mapping"]
    names = [*types, *(section.name for section in game.sections)]
    assert [name for name in names if f"`{name}`" not in text_of(game.key) + text_of("api")] == []


def test_the_rulings_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == rulings_page(), "Run: python -m tests.support.rulings_page"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(
        r'(?:\]\(|src=")([^)":]+)[)"]', re.sub("(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    ):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                link
            )


def test_the_architectures_examples_are_the_made_up_games_own_code():
    files = [file for game in ("birdwatch", "stargazer") for file in (ROOT / "tests" / game).rglob("*.*")]
    sources = [file.read_text("utf-8") for file in files if file.suffix in (".py", ".toml")]
    shown = re.findall(r"```(?:python|toml)\n(.*?)```", text_of("architecture"), re.DOTALL)
    assert [any(code in source for source in sources) for code in shown] == [True] * 5
