import json
import shutil
import sqlite3
from contextlib import closing

from referee.store.database import FILE_NAME, Store
from referee.tables.seating import Seating
from referee.tables.service import Tables
from referee.web.games import registered
from tests.support.formats import FIXTURES


def test_format_1_gives_up_its_seats_among_the_ticks_and_keeps_dates_and_expansions(tmp_path):
    shutil.copy(FIXTURES / "format-1" / FILE_NAME, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        query = (
            "SELECT id, ended, json_extract(result, '$.variant') FROM tables WHERE ended AND deleted IS NULL"
        )
        finished = {table: (ended, bool(variant)) for table, ended, variant in old.execute(query)}
        ticks = json.dumps(["board", "seat 1 ab12", "done 1", "entering 0 cd34"])
        old.execute("UPDATE tables SET ticks = ?, updated = updated + 9999", [ticks])
    with closing(Store(tmp_path)) as store:
        tables = Tables(store, [screens.game for screens in registered()])
        listed = tables.summaries(finished=True)
        table = tables.get(listed[0].row.id)
    assert {each.row.id: (each.row.updated, each.result.expansion) for each in listed} == finished
    assert any(expansion for _, expansion in finished.values())
    assert (table.ticks, table.seating) == (
        ["board"],
        Seating(phones={"ab12": 1}, entering={"cd34": 0}, done=(1,)),
    )
    assert len(list(tmp_path.glob("referee-before-format_2-*.db"))) == 1
