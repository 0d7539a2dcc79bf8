import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.web.network import live


@pytest.fixture
def table(app, api, stranger):
    """With the stranger admitted to it."""
    table = api.start(record="all")
    stranger.get(f"/j/{app.extensions['referee'].tables.get(table).row.invitation}")
    with stranger.session_transaction() as session:
        session["seats"] = [[table, None]]
    stranger.get(f"/t/{table}")
    return table


@pytest.fixture
def follow(app, table, monkeypatch):
    """Begins a phone's wait for the table's second change, and returns once it is in the waiting room."""
    room = app.extensions["referee"].hosting.waiting
    wait, inside = room.wait, threading.Event()

    def noting(table_id, phone, changed, seconds):
        return wait(table_id, phone, lambda: changed() or inside.set(), seconds)

    def follow(phone):
        reply = pool.submit(phone.get, f"/t/{table}", headers={"After-Change": "1"})
        assert inside.wait(10)
        return reply

    monkeypatch.setattr(room, "wait", noting)
    with ThreadPoolExecutor() as pool:
        yield follow
        room.close()


def test_the_wait_is_answered_with_the_new_page(api, stranger, table, follow):
    reply = follow(stranger)
    api.do(table, "add_points", player=0, points=17)
    assert 'data-changes="2"' in reply.result(10).text and ">17<" in reply.result().text


def test_a_phones_own_tap_ends_its_wait_without_a_second_page(stranger, table, follow):
    reply = follow(stranger)
    stranger.get(f"/t/{table}/history")
    assert reply.result(10).status_code == 204


def test_an_invitation_renewed_during_the_wait_opens_no_page(client, stranger, table, follow):
    reply = follow(stranger)
    client.post(f"/t/{table}/renew")
    assert reply.result(10).status_code == 403


def test_without_a_change_the_phone_asks_again_and_with_no_room_it_polls(app, stranger, table, monkeypatch):
    def ask():
        reply = stranger.get(f"/t/{table}", headers={"After-Change": "1"})
        return reply.status_code, reply.headers.get("Retry-After")

    monkeypatch.setattr(live, "WAIT_SECONDS", 0)
    assert ask() == (204, None)
    app.extensions["referee"].hosting.waiting.close()
    assert ask() == (204, "1")


def test_a_count_that_is_no_number_is_refused(stranger, table):
    reply = stranger.get(f"/t/{table}", headers={"After-Change": "x"})
    assert reply.status_code == 422 and "After-Change: Must be a whole number." in reply.text
