"""Places, with ties broken in order and then shared."""

from collections.abc import Sequence


def places(keys: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each key is a total and then its tie-breaks, higher being better. A shared first is 1, 1, 3."""
    return tuple(1 + sum(other > key for other in keys) for key in keys)


def tied_seats(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals) if totals.count(total) > 1)
