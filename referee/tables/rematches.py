"""Playing again with the same choices. Every phone's Rematch leads to one game, until that is over too."""

from typing import Any

from referee.core.game import Mode
from referee.store.rows import TableRow
from referee.tables.service import Tables
from referee.tables.table import Actor, Table


def is_on(tables: Tables, old: Table) -> bool:
    earlier = _earlier(tables, old)
    return earlier is not None and not _is_over(earlier)


def start(tables: Tables, old: Table, actor: Actor, request: str | None) -> Table:
    """`request` is the form's own id, which serves once the shared one is used up."""
    earlier = _earlier(tables, old)
    name = request if earlier and _is_over(earlier) else _shared_request(old)
    mode: Mode = "pad" if old.row.mode == "pad" else "game"
    options = next_options(tables, old)
    return tables.start(old.game, options, actor, mode=mode, request=name, colours=old.colours, in_setup=True)


def next_options(tables: Tables, old: Table) -> dict[str, Any]:
    """The next game starts from how this one stands, and not from how it began."""
    names = [seat.name for seat in old.seats if not seat.rival]
    if old.challenger:
        # Its options are a friend's deal, and rest on the friend's box.
        return {"players": names}
    return {**old.setup, "players": names, **old.game.again(old.state, tables.boxes.box(old.game))}


def _shared_request(old: Table) -> str:
    return f"rematch-{old.id}"


def _earlier(tables: Tables, old: Table) -> TableRow | None:
    return tables.find("request", _shared_request(old))


def _is_over(row: TableRow) -> bool:
    return bool(row.deleted or row.result)
