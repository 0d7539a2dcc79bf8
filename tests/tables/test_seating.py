"""Who enters whose final counts, and who scores."""

import pytest

from referee.tables import seating


@pytest.fixture
def pad(app, api):
    """Four seats. Gives each phone's next step, after seating phones and marking seats as done."""
    tables, table_id = app.extensions["referee"].tables, api.start(players=("Ada", "Bo", "Cy", "Di"))

    def step(own, shown, seated=(), done=()):
        for seat in seated:
            tables.tick(table_id, seating.moving(None, seat))
        for seat in done:
            tables.tick(table_id, seating.finishing(tables.get(table_id), seat))
        return seating.next_step(tables.get(table_id), shown, 4, own)

    step.table = table_id
    return step


@pytest.mark.parametrize("own", [None, 1])
def test_one_phone_goes_through_every_seat(pad, own):
    steps = [pad(own, shown, seated=[1]) for shown in range(4)]
    assert steps == [("next", 1), ("next", 2), ("next", 3), ("score", 3)]


def test_whoever_is_done_last_scores(pad):
    assert pad(3, 3, seated=range(4)) == ("done", 3)
    assert pad(3, 3, done=[3, 0]) == ("wait", 1)
    assert pad(2, 2, done=[1]) == ("score", 2)


def test_seats_without_a_phone_are_not_forgotten(pad):
    assert pad(1, 1, seated=[1, 2], done=[2]) == ("next", 0)
    assert [pad(1, 0), pad(1, 3)] == [("next", 3), ("score", 3)]


def test_done_lapses_when_scoring_begins_anew(pad, api):
    api.do(pad.table, "finish")
    assert pad(0, 0, seated=[0, 1], done=[0]) == ("wait", 1)
    api.answer(pad.table, choice="no")
    api.do(pad.table, "finish")
    assert pad(0, 0) == ("done", 0)


def test_a_seat_shows_as_taken_until_its_phone_moves(api, app, client):
    table, other = api.start(), app.test_client()
    other.post(f"/t/{table}/seat", data={"seat": "1"})
    client.post(f"/t/{table}/ticks", data={"_clear": "1"})
    assert "Bo</bdi> <small>on another phone" in client.get(f"/t/{table}/seat").text
    other.post(f"/t/{table}/seat")
    assert "on another phone" not in client.get(f"/t/{table}/seat").text
