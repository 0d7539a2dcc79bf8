"""Which seats have a phone, and who has finished entering final counts. Both are kept as ticks."""

from collections.abc import Mapping
from typing import Any, Literal

from referee.tables.table import Actor, Table

# A phone that loses its cookie sits down anew, so only the latest are remembered.
MOST_PHONES = 20

Step = Literal["next", "done", "wait", "score"]


def owns(tick: str) -> bool:
    """The others are a checklist's."""
    return tick.startswith(("seat ", "done ", "entering "))


def taken(table: Table) -> list[int]:
    return _marked(table, "seat")


def _marked(table: Table, *words: str) -> list[int]:
    marks = {tuple(tick.split()[:2]) for tick in table.ticks}
    return [seat for seat in range(len(table.seats)) if any((word, str(seat)) in marks for word in words)]


def sitting(table: Table, phone: str, seat: int | None) -> dict[str, bool]:
    """The ticks for a phone that takes a seat, or with None acts for everyone."""
    seated = [tick for tick in table.ticks if tick.startswith("seat ")]
    its_own = [tick for tick in table.ticks if owns(tick) and tick.endswith(f" {phone}")]
    left = dict.fromkeys(its_own + seated[: 1 - MOST_PHONES], False)
    return left | ({} if seat is None else {f"seat {seat} {phone}": True})


def finishing(seat: int) -> dict[str, bool]:
    return {f"done {seat}": True}


def ticks_after(table: Table, command: Mapping[str, Any], actor: Actor) -> list[str]:
    """Nobody is done when scoring begins anew, which it does by `finish` or by ending a turn or a phase."""
    kind = str(command.get("type"))
    if kind.startswith("end_") or (kind == "finish" and not command.get("confirmed")):
        return [tick for tick in table.ticks if not tick.startswith(("done ", "entering "))]
    if kind == "correct" and actor.seat is None:
        # The host is never asked for a seat, but its counts must be waited for too.
        others = [tick for tick in table.ticks if not tick.startswith("entering ")]
        return [*others, f"entering {command.get('player')} {actor.phone}"]
    return table.ticks


def not_done(table: Table) -> list[int]:
    """Seats with a phone of their own that is still entering its counts."""
    done = _marked(table, "done")
    return [seat for seat in taken(table) if seat not in done]


def next_step(table: Table, shown: int, seats: int, own: int | None) -> tuple[Step, int]:
    """What a phone does after the counts of seat `shown`, and for whom. `seats` have counts to enter.

    Without a seat, it goes through them all. With one, it enters its own and those of seats that have no
    phone, and whoever is done last scores.
    """
    if own is None:
        return ("next", shown + 1) if shown + 1 < seats else ("score", shown)
    done = _marked(table, "done")
    busy = [seat for seat in _marked(table, "seat", "entering") if seat != own and seat not in done]
    if busy and own in done:
        return "wait", busy[0]
    if busy:
        return ("done", own) if shown == own else ("next", own)
    phoneless = sorted(set(range(seats)) - {own, *taken(table)})
    later = [seat for seat in phoneless if seat > shown] if shown in phoneless else phoneless
    return ("next", later[0]) if later else ("score", shown)
