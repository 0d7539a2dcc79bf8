"""Which seats have a phone, and who has finished entering final counts. Both are kept as ticks."""

from typing import Literal

from referee.tables.table import Table


def owns(tick: str) -> bool:
    """The others are a checklist's."""
    return tick.startswith(("seat ", "done "))


def taken(table: Table) -> list[int]:
    return [seat for seat in range(len(table.seats)) if f"seat {seat}" in table.ticks]


def moving(old: int | None, new: int | None) -> dict[str, bool]:
    """The ticks for a phone that changes seats."""
    return {f"seat {seat}": seat == new for seat in (old, new) if seat is not None}


def not_done(table: Table) -> list[int]:
    """Seats with a phone of their own that is still entering its counts."""
    return [seat for seat in taken(table) if _done(table, seat) not in table.ticks]


def next_step(
    table: Table, shown: int, seats: int, own: int | None
) -> tuple[Literal["next", "done", "wait", "score"], int]:
    """What a phone does after the counts of seat `shown`, and for whom. `seats` have counts to enter.

    Alone, it goes through them all. Among other phones it enters its own and those of seats without one,
    and whoever is done last scores.
    """
    others = [seat for seat in taken(table) if seat != own]
    if own is None or not others:
        return ("next", shown + 1) if shown + 1 < seats else ("score", shown)
    order = [own, *(seat for seat in range(seats) if seat != own and seat not in others)]
    busy = [seat for seat in not_done(table) if seat != own]
    if busy:
        return ("wait", busy[0]) if _done(table, own) in table.ticks else ("done", own)
    later = order[order.index(shown) + 1 :] if shown in order else []
    return ("next", later[0]) if later else ("score", shown)


def finishing(table: Table, seat: int) -> dict[str, bool]:
    """The ticks for a seat that is done."""
    earlier = [tick for tick in table.ticks if tick.startswith(f"done {seat} ")]
    return dict.fromkeys(earlier, False) | moving(None, seat) | {_done(table, seat): True}


def _done(table: Table, seat: int) -> str:
    """It names the latest question, so it lapses if play goes on and scoring begins anew."""
    return f"done {seat} at {table.state.asked}"
