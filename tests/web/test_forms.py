"""From a form's flat fields to a command."""

import pytest
from werkzeug.datastructures import MultiDict

from referee.core.errors import BadInput
from referee.web.forms import decode


@pytest.mark.parametrize(
    ("fields", "data"),
    [
        ([("a.b", "1"), ("a.c", "2")], {"a": {"b": "1", "c": "2"}}),
        ([("a.10", "z"), ("a.2", "y")], {"a": ["y", "z"]}),
        ([("a[]", "x"), ("a[]", "y")], {"a": ["x", "y"]}),
        ([("a:json", '[{"n": 1}]')], {"a": [{"n": 1}]}),
        ([("a", " "), ("_id", "x")], {}),
        ([("on", "false"), ("on", "true")], {"on": "true"}),
        ([("a", "1"), ("~a", "1"), ("b", "2"), ("~b", "1")], {"b": "2"}),
        ([("a[]", "y"), ("a[]", "x"), ("~a[]", "x\ty")], {}),
        ([("~a[]", "x")], {"a": []}),
        (
            [("_fields", '{"a": 1, "b": 1}'), ("b", "2"), ("c", "2"), ("_with", '{"c": 3}')],
            {"a": 1, "b": "2", "c": 3},
        ),
    ],
)
def test_decoding(fields, data):
    assert decode(MultiDict(fields)) == data


def test_fields_that_clash_are_refused_by_name():
    with pytest.raises(BadInput, match=r"“a\.b” clashes"):
        decode(MultiDict([("a", "1"), ("a.b", "2")]))
