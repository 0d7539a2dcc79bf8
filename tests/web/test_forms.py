"""From a form's flat fields to a command."""

import re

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
        ([("a.0", "7"), ("a.1", ""), ("a.2", "1"), ("a.3", "")], {"a": ["7", "", "1"]}),
        ([("a.b.0", ""), ("a.b.1", " ")], {}),
        ([("name", ""), ("~name", "Ada"), ("note", ""), ("~note", "")], {"name": ""}),
        (
            [("_fields", '{"a": 1, "b": 1}'), ("b", "2"), ("c", "2"), ("_with", '{"c": 3}')],
            {"a": 1, "b": "2", "c": 3},
        ),
    ],
)
def test_decoding(fields, data):
    assert decode(MultiDict(fields)) == data


def test_fields_that_clash_are_refused_by_name():
    with pytest.raises(BadInput, match=r"a\.b: This field clashes"):
        decode(MultiDict([("a", "1"), ("a.b", "2")]))


def post_a_point(client, table, **headers):
    form = {"_id": "once", "_fields": '{"type": "add_points", "player": 0, "points": 1}'}
    return client.post(f"/t/{table}", data=form, headers=headers)


def test_a_plain_form_is_redirected_so_that_a_reload_posts_nothing(api, client):
    table = api.start()
    reply = post_a_point(client, table)
    assert (reply.status_code, reply.location) == (303, f"/t/{table}")


def test_htmx_gets_the_new_page_at_once_with_an_unused_id_on_each_form(api, client):
    table = api.start()
    reply = post_a_point(client, table, **{"HX-Request": "true"})
    assert (reply.status_code, api.scores(table)[0]) == (200, 1)
    assert 'data-changes="2"' in reply.text
    ids = re.findall(r'name="_id" value="(.*?)"', reply.text + client.get(f"/t/{table}").text)
    assert len(set(ids)) == len(ids) > 1
