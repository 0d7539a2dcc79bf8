import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from referee.web.network import right_of_way
from referee.web.network.right_of_way import RightOfWay


@pytest.fixture
def send(monkeypatch):
    """Begins a request, which keeps its turn until it is let go."""
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 20)
    gate, sent = RightOfWay(), []

    def answer(request, redraw, fails):
        with gate.turn(waits=redraw):
            request.inside.set()
            request.let_go.wait(20)
            if fails:
                raise ZeroDivisionError

    def send(*, redraw=False, fails=False):
        sent.append(SimpleNamespace(inside=threading.Event(), let_go=threading.Event()))
        pool.submit(answer, sent[-1], redraw, fails)
        return sent[-1]

    with ThreadPoolExecutor(8) as pool:
        yield send
        for request in sent:
            request.let_go.set()


def enters(request):
    return request.inside.wait(10)


def waits(request):
    return not request.inside.wait(0.1)


@pytest.mark.parametrize("fails", [False, True])
def test_redraws_wait_for_a_tap_and_each_other_but_a_tap_waits_for_nothing(send, fails):
    tap = send(fails=fails)
    assert enters(tap)
    first = send(redraw=True)
    assert waits(first)
    second = send(redraw=True)
    tap.let_go.set()
    assert enters(first) and waits(second)
    tap = send()
    assert enters(tap)
    first.let_go.set()
    assert waits(second)
    tap.let_go.set()
    assert enters(second)


def test_a_redraw_does_not_wait_long_for_a_slow_request(send, monkeypatch):
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 0.01)
    assert enters(send())
    assert enters(send(redraw=True))
