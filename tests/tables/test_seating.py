"""Who enters whose final counts, and who scores."""

import pytest


@pytest.fixture
def pad(app, api):
    """Four seats. Gives each phone's next step, after seating phones and marking seats as done."""
    tables, table_id = app.extensions["referee"].tables, api.start(players=("Ada", "Bo", "Cy", "Di"))

    def step(own, shown, seated=(), done=()):
        for seat in seated:
            tables.reseat(table_id, lambda seating, seat=seat: seating.with_phone(f"phone-{seat}", seat))
        for seat in done:
            tables.reseat(table_id, lambda seating, seat=seat: seating.with_done(seat))
        return tables.get(table_id).seating.next_step(shown, 4, own)

    step.table = table_id
    return step


def test_a_phone_without_a_seat_goes_through_them_all(pad):
    steps = [pad(None, shown) for shown in range(4)]
    assert steps == [("next", 1), ("next", 2), ("next", 3), ("score", 3)]


def test_whoever_is_done_last_scores(pad):
    assert pad(3, 3, seated=range(4)) == ("done", 3)
    assert pad(3, 1) == ("next", 3)
    assert pad(3, 3, done=[3, 0]) == ("wait", 1)
    assert pad(2, 2, done=[1]) == ("score", 2)


def test_seats_without_a_phone_are_not_forgotten(pad):
    assert pad(1, 1, seated=[1, 2], done=[2]) == ("next", 0)
    assert [pad(1, 0), pad(1, 3), pad(1, 2)] == [("next", 3), ("score", 3), ("next", 0)]


@pytest.mark.parametrize("undone", [False, True])
def test_done_lapses_when_scoring_begins_anew(pad, api, undone):
    api.do(pad.table, "finish")
    assert pad(0, 0, seated=[0, 1], done=[0]) == ("wait", 1)
    assert api.undo(pad.table) if undone else api.answer(pad.table, choice="no")
    api.do(pad.table, "finish")
    assert pad(0, 0) == ("done", 0)


def test_a_seat_shows_as_taken_until_its_phone_moves(api, app, client):
    table, other = api.start(), app.test_client()
    other.post(f"/t/{table}/seat", data={"seat": "1"})
    client.post(f"/t/{table}/ticks", data={"_clear": "1"})
    assert client.get(f"/t/{table}/seat").text.partition("Bo</bdi>")[2].count("on another phone") == 1
    other.post(f"/t/{table}/seat")
    assert "on another phone" not in client.get(f"/t/{table}/seat").text


def test_a_seat_stays_taken_while_a_second_phone_has_it(api, app):
    table, phones = api.start(), (app.test_client(), app.test_client())
    for phone in phones:
        phone.post(f"/t/{table}/seat", data={"seat": "1"})
    phones[0].post(f"/t/{table}/seat", data={"seat": "0"})
    assert app.extensions["referee"].tables.get(table).seating.taken == [0, 1]


def test_an_export_names_no_phone_as_seated(pad, client):
    pad(0, 0, seated=[0, 1], done=[0])
    assert client.get(f"/api/games/{pad.table}/export").json["ticks"] == []


def test_a_guest_waits_for_the_seat_that_the_host_is_entering(pad, api):
    api.do(pad.table, "finish")
    api.do(pad.table, "correct", player=0, counts={"score": 5})
    assert pad(1, 1, seated=[1], done=[1]) == ("wait", 0)
    api.client.post(f"/t/{pad.table}/seat", data={"seat": "0"})
    api.client.post(f"/t/{pad.table}/done")
    assert pad(1, 1) == ("next", 2)


def test_a_rematch_keeps_the_phones_seat(pad, client):
    client.post(f"/t/{pad.table}/seat", data={"seat": "2"})
    rematch = client.post(f"/t/{pad.table}/rematch").location.removesuffix("/setup")
    assert "<small>Cy</small>" in client.get(f"{rematch}/more/phone").text
