import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.web import right_of_way
from referee.web.right_of_way import REDRAW_SOURCE, RightOfWay


class Held:
    """An app whose requests stay inside until they are let go."""

    def __init__(self, pool):
        self.pool, self.sent, self.gate = pool, [], RightOfWay(self.app)

    def app(self, environ, _):
        environ["inside"].set()
        environ["let go"].wait(20)
        if environ["PATH_INFO"] == "/fails":
            raise ZeroDivisionError

    def send(self, path="/t/a", source=""):
        environ = {"REQUEST_METHOD": "GET", "PATH_INFO": path, "HTTP_HX_TRIGGER": source}
        self.sent.append(environ | {"inside": threading.Event(), "let go": threading.Event()})
        self.pool.submit(self.gate, self.sent[-1], None)
        return self.sent[-1]


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 20)
    with ThreadPoolExecutor(8) as pool:
        yield (held := Held(pool))
        for request in held.sent:
            request["let go"].set()


def enters(request):
    return request["inside"].wait(10)


def waits(request):
    return not request["inside"].wait(0.1)


@pytest.mark.parametrize("path", ["/t/a", "/fails"])
def test_redraws_wait_for_a_tap_and_each_other_but_a_tap_waits_for_nothing(held, path):
    tap = held.send(path)
    assert enters(tap)
    first = held.send(source=REDRAW_SOURCE)
    assert waits(first)
    second = held.send(source=REDRAW_SOURCE)
    tap["let go"].set()
    assert enters(first) and waits(second)
    tap = held.send()
    assert enters(tap)
    first["let go"].set()
    assert waits(second)
    tap["let go"].set()
    assert enters(second)


def test_a_phone_that_waits_for_changes_holds_up_no_redraw(held):
    assert enters(held.send("/t/a/changes"))
    assert enters(held.send(source=REDRAW_SOURCE))


def test_a_redraw_does_not_wait_long_for_a_slow_request(held, monkeypatch):
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 0.01)
    assert enters(held.send())
    assert enters(held.send(source=REDRAW_SOURCE))


def test_pages_have_the_element_that_marks_a_redraw(client):
    assert f'id="{REDRAW_SOURCE}"' in client.get("/").text
