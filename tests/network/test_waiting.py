import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.web.network.waiting import WaitingRoom

# Longer than any `result()` below waits, so that only a wake-up can end a wait in time.
LONG = 20


@pytest.fixture
def room():
    return WaitingRoom(most=2)


@pytest.fixture
def enter(room):
    """Puts a phone into the room, and returns once it is there."""
    with ThreadPoolExecutor() as pool:

        def enter(table, phone="phone"):
            inside = threading.Event()
            waiter = pool.submit(room.wait, table, phone, inside.set, LONG)
            assert inside.wait(10)
            return waiter

        yield enter
        room.close()


def test_a_change_wakes_only_its_own_table(room, enter):
    here, there = enter("a"), enter("b")
    room.wake("a")
    assert here.result(10) == "changed" and not there.done()


def test_a_change_just_before_the_wait_is_not_slept_through(room):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(room.wait, "a", "phone", lambda: True, LONG).result(10) == "changed"


def test_a_change_that_woke_nobody_is_found_when_the_time_is_up(room):
    assert room.wait("a", "phone", iter([False, True]).__next__, 0) == "changed"


def test_a_phone_released_does_not_hear_of_the_change_that_follows(room, enter):
    mover, other = enter("a", "Ada’s"), enter("a", "Bo’s")
    room.release("a", "Ada’s")
    room.wake("a")
    assert (mover.result(10), other.result(10)) == ("nothing new", "changed")


def test_a_full_room_lets_phones_only_look_until_one_leaves(room, enter):
    first, _ = enter("a"), enter("b")
    assert room.wait("c", "phone", lambda: False, 0) == "no room"
    assert room.wait("c", "phone", lambda: True, 0) == "changed"
    room.wake("a")
    first.result(10)
    assert room.wait("c", "phone", lambda: False, 0) == "nothing new"


def test_closing_releases_everyone_and_admits_nobody(room, enter):
    waiters = [enter("a"), enter("b")]
    room.close()
    assert [waiter.result(10) for waiter in waiters] == ["nothing new"] * 2
    assert room.wait("a", "phone", lambda: False, LONG) == "no room"
