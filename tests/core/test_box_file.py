"""Box files as people save and edit them."""

import json

import pytest

from referee.core.box_file import read_box, read_document
from referee.core.errors import BadInput
from referee.games.galileo import GAME
from referee.web.games import registered
from tests.support.formats import FIXTURES
from tests.support.savings import BY_EDITORS, BY_HAND

GAMES = {screens.game.key: screens.game for screens in registered()}
SAVINGS = BY_EDITORS | BY_HAND
FILES = sorted(FIXTURES.glob("format-1/*.box.json"))


def read(raw, game=GAME):
    return read_box(read_document(raw), game.key, game.sections)


def sample(file):
    document = json.loads(file.read_bytes())
    entries = {name: section for name, section in document.items() if isinstance(section, dict)}
    return GAMES[document["game"]], document, entries


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_saved_another_way_it_gives_the_same_box(file, saving):
    game, document, entries = sample(file)
    assert read(SAVINGS[saving](document), game) == entries


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_another_letter_case_it_gives_the_same_box(file, case):
    """Only the owner's own names and notes keep the case that they were typed in."""
    game, _, entries = sample(file)
    text = case(file.read_text("utf-8"))
    for word in ("true", "false", "null"):
        text = text.replace(f": {word.upper()}", f": {word}")
    found = read(text, game)
    assert json.dumps(found, ensure_ascii=False).lower() == json.dumps(entries, ensure_ascii=False).lower()
    assert all(
        found[each.name].keys() <= each.keys.keys()
        for each in game.sections
        if each.keys and each.name in found
    )


@pytest.mark.parametrize("saving", BY_HAND)
def test_a_note_is_the_same_note_however_it_was_typed(saving):
    entries = {"astronomers": {"Émilie du Châtelet": "Two dice, née Breteuil"}}
    assert read(BY_HAND[saving](entries)) == entries


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ('{"moon_points": {"IV": 1, "iv": 2}}', "moon_points.IV: this entry stands twice"),
        ('{"moon_points": {"IV": "n/a"}}', 'moon_points.IV: must be a whole number (found "n/a")'),
        ('{"moon_points": {"IV": null}}', "moon_points.IV: must be a whole number (found null)"),
        ('{"moon_points": {"X": 1}}', "moon_points: there is no entry “X”"),
        ('{"astronomers": {"Ada": "a\\tb"}}', "astronomers.Ada: must be one line of text"),
        ('{"faces": {"1A": {"rows": [{"do": [{"dye": 1}]}]}}}', "faces.1A.rows.0.do.0.dye: there is no such"),
        ('{"moon_points": {"\\u001b[2J": 1}}', "moon_points: there is no entry “\\x1b[2J”"),
        ('{"\\u001b[2J": {}}', "\\x1b[2j: a box has no such section"),
        ('{"face": {}}', "face: a box has no such section"),
        ('{"format": 2}', "format: this file has format 2, from a newer"),
        ('{"format": "n/a"}', "format: must be a whole number"),
        ('{"game": "galileo."}', "game: this box file is for “galileo.”"),
    ],
)
def test_anything_else_is_named_by_place_and_cause(raw, message):
    with pytest.raises(BadInput) as refusal:
        read(raw)
    assert str(refusal.value).lower().startswith(message.lower())
