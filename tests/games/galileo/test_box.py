import json

import pytest

from referee.core.box import Box
from referee.core.box_file import box_document, box_text, read_box
from referee.core.errors import BadInput
from referee.games.galileo import box as boxed
from tests.games.galileo.tables import KNOWN_DECK, face

FULL = KNOWN_DECK | {
    "faces": {"1A": face({"other": "Swap two cards"}, {"die": 2}, dice=2, other="It rains")},
    "moon_rewards": {"I": [{"points": 2}, {"comet": 1}, {"points": 1}], "II": []},
    "moon_points": {"I": 9, "II": 9, "III": 0},
    "icons": {"4B": {"quadrant": 1}},
    "astronomers": {"Zoë": "Two more dice", "李雷": ""},
    "scales": {"multipliers": [1, 1, 2, 3, 4]},
    "library": {"printed_spaces": 2},
    "tycho_comets": {"moves_first": 1},
    "moon": {"columns": ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]},
}


def read(**sections):
    return read_box({"format": 1, **sections}, "galileo", boxed.SECTIONS)


def test_an_empty_box_knows_only_what_is_published_and_says_how_surely():
    box = Box()
    known = {(each.name, key): box.source(each, key) for each in boxed.SECTIONS for key in box.known(each)}
    assert known == {
        ("faces", "6A"): "rulebook",
        ("scales", "multipliers"): "unconfirmed",
        ("library", "printed_spaces"): "unconfirmed",
        ("tycho_comets", "moves_first"): "unconfirmed",
        ("moon", "columns"): "unconfirmed",
    }


def test_it_has_a_place_for_every_printed_piece():
    sections = (boxed.FACES, boxed.MOVEMENTS, boxed.MOON_REWARDS, boxed.ICON_MEANINGS)
    assert [len(Box().keys(each)) for each in sections] == [12, 11, 9, 3]


def test_every_section_survives_its_file_and_can_be_read_aloud():
    box = Box(FULL)
    assert read(**json.loads(box_text(box_document("galileo", boxed.SECTIONS, box)))) == FULL
    for section in boxed.SECTIONS:
        readings = [section.read(value) for value in box.known(section).values()]
        assert readings and all(readings), section.name


def test_a_file_typed_by_hand_gives_the_same_entries():
    typed = read(
        faces={" 1a ": {"Rows": [{"DO": [{"Points ": "3"}]}]}, "6b": "6a"},
        movement_tiles={"1": {"kind": " Stop", "steps": "2"}},
        moon={"columns": [f" {numeral.lower()}" for numeral in FULL["moon"]["columns"]]},
    )
    assert typed["faces"]["1A"] == face({"points": 3})
    assert len(typed["faces"]["6B"]["rows"]) == 3
    assert (typed["movement_tiles"], typed["moon"]) == ({"1": {"kind": "stop", "steps": 2}}, FULL["moon"])


@pytest.mark.parametrize(
    ("section", "key", "value", "cause"),
    [
        ("faces", "7A", face(), "no entry"),
        ("faces", "1A", face({"die": -1}), "faces.1A.rows.0.do.0.die"),
        ("movement_tiles", "12", {"kind": "upgrade"}, "no entry"),
        ("difficulties", "Easy", [1, 2, 3, 4, 5], "at least 6"),
        ("difficulties", "Easy", [1, 2, 3, 4, 5, 6, 7], "at most 6"),
        ("difficulties", "Easy", [1, 2, 3, 4, 5, 5], "twice"),
        ("difficulties", "Easy", [1, 2, 3, 4, 5, 12], "11 or less"),
        ("moon_rewards", "X", [], "no entry"),
        ("moon_rewards", "I", [{"observe_moon": 1}], "no such field"),
        ("icons", "4B", {"7A": 1}, "no such field"),
        ("scales", "multipliers", [], "at least 1"),
        ("moon", "columns", ["I"] * 9, "twice"),
    ],
)
def test_an_entry_that_cannot_be_is_refused(section, key, value, cause):
    with pytest.raises(BadInput, match=cause):
        read(**{section: {key: value}})


def test_a_whole_reward_says_more_than_its_points_alone():
    assert [boxed.moon_tile_points(Box(FULL), each) for each in ("I", "II", "III", "IV")] == [3, 0, 0, None]


def test_a_difficulty_is_ready_once_all_its_tiles_are_known():
    box = Box(KNOWN_DECK).merged({"difficulties": {"Hard": [2, 3, 4, 5, 6, 7]}})
    assert boxed.ready_difficulties(box) == ["Easy"]
    assert boxed.ready_difficulties(box.merged({"movement_tiles": {"7": {"kind": "upgrade"}}})) == [
        "Easy",
        "Hard",
    ]
