import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.tables.waiting import WaitingRoom

# Longer than any `result()` below waits, so that only a wake-up can end a wait in time.
LONG = 20


@pytest.fixture
def room():
    return WaitingRoom(most=2)


@pytest.fixture
def enter(room):
    """Puts a phone into the room, and returns once it is there."""
    with ThreadPoolExecutor() as pool:

        def enter(table):
            inside = threading.Event()
            waiter = pool.submit(room.wait, table, inside.set, LONG)
            assert inside.wait(10)
            return waiter

        yield enter
        room.close()


def test_a_change_wakes_only_its_own_table(room, enter):
    here, there = enter("a"), enter("b")
    room.wake("a")
    assert here.result(10) and not there.done()


def test_a_change_just_before_the_wait_is_not_slept_through(room):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(room.wait, "a", lambda: True, LONG).result(10)


def test_a_full_room_turns_phones_away_until_one_leaves(room, enter):
    first, _ = enter("a"), enter("b")
    assert not room.wait("c", lambda: True, 0)
    room.wake("a")
    first.result(10)
    assert room.wait("c", lambda: True, 0)


def test_closing_sends_everyone_home_and_admits_nobody(room, enter):
    waiters = [enter("a"), enter("b")]
    room.close()
    assert all(waiter.result(10) for waiter in waiters)
    assert not room.wait("a", lambda: True, 0)
