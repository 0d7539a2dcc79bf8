"""The slips of editing JSON by hand, each named by its place and its cause."""

import pytest

from referee.core.box_file import read_document
from referee.core.errors import BadInput


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"", "cut off"),
        (b"[]", "must be an object"),
        (b'{"a": {},\n}', "Remove the comma"),
        (b'{"a": 1\n "b": 2}', "line 2, column 2"),
        (b'{\n// mine\n"a": {}}', "line 2, column 1. JSON has no comments"),
        (b'```json\n{"a": {}}\n```', "line 1, column 1. Remove the ```"),
        ("{“a”: {}}".encode(), "column 2. Text needs straight double quotes"),
        (b'{"a": {"b": tr', "cut off"),
        (b'{"a": {"b', "cut off"),
        ('{"a":\n{"Zoë": ""}}'.encode("cp1252"), "not UTF-8"),
        (b'{"a": [1, NaN]}', "not finite"),
        (b'{"a": {"b": 1e999}}', "not finite"),
        (b'{"a": {"b": 1, "c": 2, "c": 3}}', "c: This field stands twice"),
        (b'{"a": ["\\ud800"]}', "not UTF-8"),
    ],
)
def test_a_slip_is_named(raw, words):
    with pytest.raises(BadInput) as refusal:
        read_document(raw)
    assert words in str(refusal.value)
