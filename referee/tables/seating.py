"""Which seats have a phone, and who has finished entering final counts. Both are kept as ticks."""

from collections.abc import Mapping
from typing import Any, Literal

from referee.tables.table import Table

# A phone that loses its cookie sits down anew, so only the latest are remembered.
MOST_PHONES = 20

Step = Literal["next", "done", "wait", "score"]


def owns(tick: str) -> bool:
    """The others are a checklist's."""
    return tick.startswith(("seat ", "done "))


def taken(table: Table) -> list[int]:
    seats = {tick.split()[1] for tick in table.ticks if tick.startswith("seat ")}
    return [seat for seat in range(len(table.seats)) if str(seat) in seats]


def sitting(table: Table, phone: str, seat: int | None) -> dict[str, bool]:
    """The ticks for a phone that takes a seat, or with None acts for everyone."""
    seated = [tick for tick in table.ticks if tick.startswith("seat ")]
    left = [tick for tick in seated if tick.endswith(f" {phone}")] + seated[: 1 - MOST_PHONES]
    return dict.fromkeys(left, False) | ({} if seat is None else {f"seat {seat} {phone}": True})


def finishing(seat: int) -> dict[str, bool]:
    return {f"done {seat}": True}


def ticks_after(table: Table, command: Mapping[str, Any]) -> list[str]:
    """Nobody is done when scoring begins anew, which it does by `finish` or by ending a turn or a phase."""
    kind = str(command.get("type"))
    anew = kind.startswith("end_") or (kind == "finish" and not command.get("confirmed"))
    return [tick for tick in table.ticks if not (anew and tick.startswith("done "))]


def not_done(table: Table) -> list[int]:
    """Seats with a phone of their own that is still entering its counts."""
    return [seat for seat in taken(table) if f"done {seat}" not in table.ticks]


def next_step(table: Table, shown: int, seats: int, own: int | None) -> tuple[Step, int]:
    """What a phone does after the counts of seat `shown`, and for whom. `seats` have counts to enter.

    Without a seat, it goes through them all. With one, it enters its own and those of seats that have no
    phone, and whoever is done last scores.
    """
    if own is None:
        return ("next", shown + 1) if shown + 1 < seats else ("score", shown)
    busy = [seat for seat in not_done(table) if seat != own]
    if busy and f"done {own}" in table.ticks:
        return "wait", busy[0]
    if busy:
        return ("done", own) if shown == own else ("next", own)
    phoneless = [seat for seat in range(seats) if seat != own and seat not in taken(table)]
    later = [seat for seat in phoneless if seat > shown] if shown in phoneless else phoneless
    return ("next", later[0]) if later else ("score", shown)
