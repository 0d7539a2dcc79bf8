import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Annotated

from pydantic import GetPydanticSchema, TypeAdapter

from referee.core.checking import checked
from referee.core.fields import Model


def test_two_requests_that_are_first_to_use_a_schema_build_it_once():
    both_inside, builders = threading.Barrier(2), []

    def schema(source, handler):
        builders.append(threading.current_thread())
        with suppress(threading.BrokenBarrierError):
            both_inside.wait(0.2)
        return handler(source)

    class Entry(Model):
        points: Annotated[int, GetPydanticSchema(schema)]

    adapter = TypeAdapter(Entry)
    with ThreadPoolExecutor(2) as pool:
        entries = list(pool.map(lambda points: checked(adapter, {"points": points}), (1, 2)))
    assert [entry.points for entry in entries] == [1, 2]
    assert len(builders) == 1
