"""The slips of editing JSON by hand, each named by its place and its cause."""

import pytest

from referee.core.errors import BadInput
from referee.core.reading import read_object


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"", "the input is empty"),
        (b"[]", "must be an object"),
        (b'{"a": {},\n}', "line 1, column 9: remove the comma"),
        (b'{"a": 1\n "b": 2}', "line 2, column 2: expecting ','"),
        (b'{\n// mine\n"a": {}}', "line 2, column 1: JSON has no comments"),
        (b'```json\n{"a": {}}\n```', "line 1, column 1: remove the ```"),
        ("{“a”: {}}".encode(), "column 2: text needs straight double quotes"),
        (b'{"a": {"b": tr', "cut off"),
        (b'{"a": {"b', "cut off"),
        ('{"a":\n{"Zoë": ""}}'.encode("cp1252"), "Line 2 is not UTF-8"),
        (b'{"a": [1, NaN]}', "a.1: NaN is not a number"),
        (b'{"a": {"b": -Infinity}}', "a.b: -Infinity is not a number"),
        (b'{"a": {"b": 1e999}}', "a.b: 1e999 is not a number"),
        (b'{"a": {"b": 1, "c": 2, "c": 3}}', "a.c: this field stands twice"),
        (b'{"a": ["\\ud800"]}', "a.0: this holds half of a Unicode character"),
        (b'{"a": {"\\ud800": 1}}', "a: this holds half of a Unicode character"),
    ],
)
def test_a_slip_is_named(raw, words):
    with pytest.raises(BadInput) as refusal:
        read_object(raw)
    assert words in refusal.value.message
